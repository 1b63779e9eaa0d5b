#include "formats/bible/BibleHtml.h"

#include "bible/Names.h"
#include "core/Unicode.h"

#include <QRegularExpression>

namespace lorewright {

namespace {

constexpr auto style = uR"(:root { color-scheme: light dark; --accent: #5a4fcf; --quiet: #6b6b78; }
@media (prefers-color-scheme: dark) { :root { --accent: #aaa3f5; --quiet: #a0a0ad; } }
body { font: 17px/1.55 Georgia, serif; max-width: 44rem; margin: 3rem auto; padding: 0 1.2rem; overflow-wrap: break-word; }
h1, h2, h3, h4, h5, h6, dt, nav { font-family: system-ui, sans-serif; line-height: 1.3; }
h2 { margin-top: 3rem; padding-bottom: .3rem; border-bottom: 1px solid #8884; }
h3, h4, h5, h6 { margin: 1.8rem 0 .3rem; font-size: 1.05rem; }
h3 { font-size: 1.2rem; }
a { color: var(--accent); text-decoration: none; }
p { margin: .5rem 0; white-space: pre-line; }
nav p { font-size: .92rem; }
dl { display: grid; grid-template-columns: fit-content(11rem) 1fr; gap: .15rem 1rem; margin: .6rem 0; align-items: baseline; }
dt { color: var(--quiet); font-size: .85rem; }
dd, dd p, dd dl, dd ul { margin: 0; }
ul { padding-left: 1.2rem; margin: .6rem 0; }
.also { color: var(--quiet); font-style: italic; }
section section section { padding-left: 1.2rem; border-left: 2px solid #8883; })";

QString tag(QStringView name, const QString &inner)
{
    return u"<%1>%2</%1>\n"_s.arg(name, inner);
}

QString paragraphs(const QString &text)
{
    static const QRegularExpression blankLine(uR"(\R\s*\R)"_s);
    QString html;
    for (const QString &paragraph : text.trimmed().split(blankLine, Qt::SkipEmptyParts))
        html += tag(u"p", paragraph.toHtmlEscaped());
    return html;
}

QString valueHtml(const PropertyValue &value);

QString definitions(const Properties &properties, const QStringList &names)
{
    QString html;
    for (const QString &name : names) {
        if (const PropertyValue value = properties.value(name); !value.isBlank())
            html += tag(u"dt", captionOf(name).toHtmlEscaped()) + tag(u"dd", valueHtml(value));
    }
    return html.isEmpty() ? html : tag(u"dl", html);
}

QString valueHtml(const PropertyValue &value)
{
    constexpr qsizetype shortLine = 60;
    if (value.kind() == PropertyValue::Kind::Group)
        return definitions(value.fields(), value.fields().keys());
    if (value.kind() != PropertyValue::Kind::List
        || (value.texts().size() == value.items().size() && value.readable().size() <= shortLine))
        return paragraphs(value.readable());
    QString items;
    for (const PropertyValue &item : value.items())
        items += item.isBlank() ? QString() : tag(u"li", valueHtml(item));
    return tag(u"ul", items);
}

class PageWriter
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::BibleHtml)

public:
    PageWriter(const ElementLookUpTable &table, const PageOptions &options)
        : m_table(table)
        , m_scope(options.scope)
        , m_options(options)
    {}

    Result<QString> body()
    {
        LW_TRY(QList<ResourceAspect> aspects, m_table.aspects());
        aspects.removeIf([this](const ResourceAspect &each) {
            return m_options.omittedAspects.contains(each.name)
                   || (!m_scope.isRoot() && each.uri() != m_scope.aspect());
        });
        QString contents;
        for (const ResourceAspect &aspect : std::as_const(aspects)) {
            const ResourceUri top = m_scope.isResource() ? m_scope : aspect.uri();
            LW_TRY(const Element element, m_table.element(top));
            if (top.isAspect() && element.children.isEmpty())
                continue;
            QStringList links;
            for (const Element &child : element.childrenInOrder(keysAt(top, aspect))) {
                LW_TRY(const QString link, linkTo(top.child(child.id)));
                links.append(link);
            }
            LW_TRY(const QString own, linkTo(top));
            contents +=
                links.isEmpty() ? QString() : tag(u"p", u"<b>%1</b> %2"_s.arg(own, links.join(u" · ")));
            LW_CHECK(writeSection(aspect, top, element, 2));
        }
        return tag(u"nav", contents) + m_html;
    }

private:
    static QStringList keysAt(const ResourceUri &uri, const ResourceAspect &aspect)
    {
        return uri.isAspect() ? QStringList{QString()} : aspect.childrenKeys;
    }

    /// Numbers, since an id can give away a name that is secret.
    QString anchorOf(const ResourceUri &uri)
    {
        if (!m_anchors.contains(uri))
            m_anchors.insert(uri, u"r%1"_s.arg(m_anchors.size() + 1));
        return m_anchors[uri];
    }

    Result<QString> linkTo(const ResourceUri &uri)
    {
        LW_TRY(const QString name, m_table.publicName(uri));
        LW_TRY(const bool isOnPage, uri.isWithin(m_scope) ? m_table.contains(uri) : false);
        return isOnPage ? u"<a href=\"#%1\">%2</a>"_s.arg(anchorOf(uri), name.toHtmlEscaped())
                        : name.toHtmlEscaped();
    }

    Result<> writeSection(const ResourceAspect &aspect, const ResourceUri &uri, const Element &element,
                          int level)
    {
        constexpr int deepestHeading = 6;
        const Properties shown = aspect.withoutSecrets(element.properties);
        m_html +=
            u"<section id=\"%1\">\n"_s.arg(anchorOf(uri))
            + tag(u"h%1"_s.arg(std::min(level, deepestHeading)), readableName(uri, shown).toHtmlEscaped());
        if (uri.isAspect())
            m_html += paragraphs(aspect.description.value_or(QString()));
        else
            writeProperties(aspect, uri, shown);
        QString relations;
        for (const auto &[target, descriptions] : element.relations.asKeyValueRange()) {
            if (!m_options.hasRelations || m_options.omittedAspects.contains(target.aspect().id()))
                continue;
            LW_TRY(const QString link, linkTo(target));
            const QString said = PropertyValue(descriptions).readable().toHtmlEscaped();
            relations += said.isEmpty() ? QString() : tag(u"li", link + u": "_s + said);
        }
        m_html += relations.isEmpty() ? QString() : tag(u"ul", relations);
        for (const Element &child : element.childrenInOrder(keysAt(uri, aspect)))
            LW_CHECK(writeSection(aspect, uri.child(child.id), child, level + 1));
        m_html += u"</section>\n";
        return {};
    }

    void writeProperties(const ResourceAspect &aspect, const ResourceUri &uri, Properties shown)
    {
        shown.remove(DirectiveElement{.uri = uri, .properties = shown}.namingProperty());
        if (const QStringList aliases = aliasesOf(shown); !aliases.isEmpty()) {
            m_html += u"<p class=\"also\">%1</p>\n"_s.arg(
                tr("Also known as %1").arg(aliases.join(u", ")).toHtmlEscaped());
            shown.remove(property::aliases);
        }
        for (const QString &prose : {QString(property::description), u"summary"_s, u"text"_s}) {
            if (shown.value(prose).kind() == PropertyValue::Kind::Text)
                m_html += paragraphs(shown.take(prose).text());
        }
        m_html += definitions(shown, aspect.inReadingOrder(shown.keys()));
    }

    const ElementLookUpTable &m_table;
    ResourceUri m_scope;
    const PageOptions &m_options;
    QHash<ResourceUri, QString> m_anchors;
    QString m_html;
};

} // namespace

Result<QByteArray> bibleAsHtml(const ElementLookUpTable &table, const PageOptions &options)
{
    const QString &title = options.title;
    LW_CHECK(table.get(options.scope));
    LW_TRY(const QString body, PageWriter(table, options).body());
    const QString head =
        u"<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"_s
        + tag(u"title", title.toHtmlEscaped()) + tag(u"style", QString::fromUtf16(style));
    return unicode::toUtf8(
        u"<!DOCTYPE html>\n"_s
        + tag(u"html", tag(u"head", head) + tag(u"body", tag(u"h1", title.toHtmlEscaped()) + body)));
}

} // namespace lorewright
