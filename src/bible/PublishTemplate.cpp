#include "bible/PublishTemplate.h"

#include "bible/Names.h"

#include <QRegularExpression>

namespace lorewright {

namespace {

const QRegularExpression &placeholder()
{
    static const QRegularExpression pattern(uR"((?<!\{)\{([^{}"\n]+)\}(?!\}))"_s);
    return pattern;
}

/// Nothing if the line has placeholders and all of them are blank.
std::optional<QString> fillIn(const QString &line, const std::function<QString(const QString &)> &valueOf)
{
    QString filled;
    qsizetype done = 0;
    bool saysSomething = false;
    for (const QRegularExpressionMatch &match : placeholder().globalMatch(line)) {
        const QString value = valueOf(match.captured(1).trimmed());
        saysSomething |= !value.trimmed().isEmpty();
        filled += line.sliced(done, match.capturedStart() - done) + value;
        done = match.capturedEnd();
    }
    return done == 0 || saysSomething ? std::optional(filled + line.sliced(done)) : std::nullopt;
}

Result<QString> relationLines(const ElementLookUpTable &table, const Relations &relations,
                              const QStringList &omittedAspects)
{
    QStringList lines;
    for (const auto &[target, descriptions] : relations.asKeyValueRange()) {
        const PropertyValue said(descriptions);
        if (said.isBlank() || omittedAspects.contains(target.aspect().id()))
            continue;
        LW_TRY(const QString name, table.publicName(target));
        lines.append(name + u": "_s + said.readable());
    }
    return lines.join(u'\n');
}

} // namespace

QStringList PublishTemplate::namedProperties() const
{
    QStringList names;
    for (const QRegularExpressionMatch &match : placeholder().globalMatch(text)) {
        const QString name = match.captured(1).trimmed();
        names << name << name.section(u'.', 0, 0);
    }
    names.removeDuplicates();
    return names;
}

bool PublishTemplate::hasProperty(const QString &name) const
{
    const QStringList named = namedProperties();
    return !omittedProperties.contains(name) && (named.contains(name) || named.contains(u"properties"));
}

bool PublishTemplate::hasRelationsTo(const QString &aspect) const
{
    return !omittedAspects.contains(aspect) && namedProperties().contains(u"relations");
}

void PublishTemplate::setProperty(const QString &name, bool isIn)
{
    omittedProperties.removeAll(name);
    if (!isIn)
        omittedProperties.append(name);
    else if (!hasProperty(name))
        text += u"\n%1: {%2}"_s.arg(captionOf(name), name);
}

void PublishTemplate::setRelationsTo(const QString &aspect, bool isIn, const QStringList &allAspects)
{
    if (isIn && !namedProperties().contains(u"relations")) {
        text += u"\n{relations}";
        omittedAspects = allAspects;
    }
    omittedAspects.removeAll(aspect);
    if (!isIn)
        omittedAspects.append(aspect);
}

void PublishTemplate::renameProperties(const QMap<QString, QString> &renamed)
{
    for (QString &omitted : omittedProperties)
        omitted = renamed.value(omitted, omitted);
    const QString before = text;
    for (const QRegularExpressionMatch &match : placeholder().globalMatch(before)) {
        const QString whole = match.captured(1).trimmed();
        const QString name = renamed.contains(whole) ? whole : whole.section(u'.', 0, 0);
        if (renamed.contains(name) && name != property::name)
            text.replace(match.capturedStart(1) + text.size() - before.size(), match.capturedLength(1),
                         renamed[name] + whole.sliced(name.size()));
    }
}

Result<PublishedText> PublishTemplate::render(const ElementLookUpTable &table,
                                              const DirectiveElement &element) const
{
    LW_TRY(const ResourceAspect aspect, table.aspectOf(element.uri));
    DirectiveElement shown = element;
    shown.properties = aspect.withoutSecrets(element.properties);
    PublishedText published = {readableName(element.uri, shown.properties)};
    published.keys = QStringList{published.title} + aliasesOf(shown.properties);
    published.keys.removeDuplicates();

    const QStringList taken = namedProperties() << shown.namingProperty() << property::aliases;
    for (const QString &omitted : omittedProperties)
        shown.properties.remove(omitted);
    QStringList rest;
    for (const QString &name : aspect.inReadingOrder(shown.properties.keys())) {
        if (const PropertyValue value = shown.properties.value(name);
            !taken.contains(name) && !value.isBlank())
            rest.append(captionOf(name) + u": "_s + value.readable().trimmed());
    }
    LW_TRY(const QString relations, taken.contains(u"relations")
                                        ? relationLines(table, element.relations, omittedAspects)
                                        : QString());
    const bool needsParent = taken.contains(u"parent") && element.uri.parent().isResource();
    LW_TRY(const QString parent, needsParent ? table.publicName(element.uri.parent()) : QString());

    const auto valueOf = [&](const QString &name) {
        if (name == property::name)
            return published.title;
        if (name == u"properties" || name == u"relations")
            return name == u"relations" ? relations : rest.join(u'\n');
        if (shown.properties.contains(name))
            return shown.properties.value(name).readable();
        return name == u"parent" ? parent : PropertyValue(shown.properties).at(name.split(u'.')).readable();
    };
    QStringList lines;
    for (const QString &line : text.split(u'\n')) {
        if (const auto filled = fillIn(line, valueOf))
            lines.append(*filled);
    }
    published.content = lines.join(u'\n');
    return published;
}

} // namespace lorewright
