#include "formats/text/MarkdownSections.h"

#include "core/Limits.h"
#include "core/Unicode.h"
#include "formats/text/MarkdownText.h"
#include "formats/text/Yaml.h"
#include "lore/keys/KeyList.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>

namespace lorewright::markdown {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::MarkdownSections)
};

/// Authors also write lore in YAML, so only a block with keys is taken for settings.
std::optional<Block> settingsBlock(QByteArrayView body)
{
    const auto block = leadingFence(body);
    if (!block || (block->info != "yaml" && block->info != "yml"))
        return std::nullopt;
    const QByteArray lines =
        '\n'
        + block->inside.first(std::min<qsizetype>(block->inside.size(), limits::yamlBytes)).toByteArray();
    const auto isThere = [&](const char *name) { return lines.contains('\n' + QByteArray(name) + ':'); };
    return std::ranges::any_of(std::array{"keys", "key", "keywords", "aliases"}, isThere) ? block
                                                                                          : std::nullopt;
}

QStringList typedKeys(QString list)
{
    list = list.trimmed();
    if (list.startsWith(u'[') && list.endsWith(u']') && !list.startsWith(u"[["))
        list = list.sliced(1).chopped(1);
    QStringList keys = splitKeys(list, KeySeparators::Comma);
    std::ranges::transform(keys, keys.begin(), withoutMarkup);
    return keys;
}

/// The lines such as "Keys: a, b" among the labelled lines at the top of a body, with any bullets under them.
struct TypedKeys {
    explicit TypedKeys(QByteArrayView body)
        : rest(withoutBlankLinesAround(body))
    {
        static const QRegularExpression labelled(
            uR"(\A(?:[-*] )?([*_]{0,2})([\p{L} ]{1,24})(?::\1|\1:)(.*)\z)"_s);
        static const QRegularExpression bullet(uR"(\A\s*[-*+] (.*)\z)"_s);
        static const QStringList primary = {u"keys"_s, u"keywords"_s, u"aliases"_s, u"triggers"_s};
        const char *listed = nullptr;
        while (!rest.isEmpty()) {
            QByteArrayView after = rest;
            const QByteArrayView bytes = takeLine(after);
            const QString line = bytes.size() > limits::yamlBytes ? QString() : unicode::fromUtf8(bytes);
            const auto label = labelled.match(line);
            const QString name = label.captured(2).toLower();
            if (primary.contains(name) || name == u"secondary keys") {
                const char *member = name == u"secondary keys" ? "secondary_keys" : "keys";
                add(member, label.captured(3));
                listed = label.captured(3).trimmed().isEmpty() ? member : nullptr;
            } else if (const auto item = bullet.match(line); listed && item.hasMatch()) {
                add(listed, item.captured(1));
            } else if (label.hasMatch()) {
                otherLines.append(bytes).append('\n');
                listed = nullptr;
            } else {
                break;
            }
            rest = after;
        }
    }

    void add(const char *member, const QString &list)
    {
        settings.emplace(member, Json::array());
        for (const QString &key : typedKeys(list))
            settings[member].push_back(json::fromText(key));
    }

    Json settings = Json::object();
    QByteArray otherLines;
    QByteArrayView rest;
};

bool startsWithKeys(QByteArrayView body)
{
    return settingsBlock(body) || (body.contains(':') && TypedKeys(body).settings.contains("keys"));
}

/// Which of a file's headings are its entries.
class Outline
{
public:
    explicit Outline(QByteArrayView body)
    {
        Section previous;
        forEachSection(body, deepestHeading, [&](const Section &section) {
            if (section.level > 0)
                note(section, std::exchange(previous, section));
        });
        hasTitle = m_firstLevel == 1 && m_levels[1].count == 1 && !m_levels[1].hasKeys && nextUsed(1) > 0;
        const int highest = nextUsed(int(hasTitle));
        const auto keyed = std::ranges::find_if(m_levels, &Level::hasKeys);
        entryLevel = keyed == m_levels.end() ? highest : int(keyed - m_levels.begin());
        // A heading with nothing but headings under it is a group, unless those are the same in each, such as
        // "History".
        while (keyed == m_levels.end() && m_levels[size_t(entryLevel)].hasGroups
               && !m_levels[size_t(nextUsed(entryLevel))].repeats)
            entryLevel = nextUsed(entryLevel);
        entryCount = m_levels[size_t(entryLevel)].count;
        isGuess = keyed == m_levels.end() && nextUsed(highest) > 0;
    }

    int entryLevel = 0;
    qint64 entryCount = 0;
    bool hasTitle = false; ///< A lone heading over all the others.
    bool isGuess = false;

private:
    struct Level {
        qint64 count = 0;
        bool hasKeys = false;
        bool hasGroups = false;
        bool repeats = false;
        QSet<QByteArrayView> titles;
    };

    void note(const Section &section, const Section &previous)
    {
        if (m_firstLevel == 0)
            m_firstLevel = section.level;
        if (previous.level > 0 && previous.level < section.level && previous.body.trimmed().isEmpty())
            m_levels[size_t(previous.level)].hasGroups = true;
        Level &level = m_levels[size_t(section.level)];
        ++level.count;
        level.hasKeys = level.hasKeys || startsWithKeys(section.body);
        // The first few tell.
        if (constexpr qsizetype sample = 20; level.count <= sample) {
            level.titles.insert(section.title);
            level.repeats = 4 * level.titles.size() < 3 * level.count;
        }
    }

    /// The next deeper level that has headings, or zero.
    int nextUsed(int level) const
    {
        const auto found = std::find_if(m_levels.begin() + level + 1, m_levels.end(),
                                        [](const Level &each) { return each.count > 0; });
        return found == m_levels.end() ? 0 : int(found - m_levels.begin());
    }

    std::array<Level, deepestHeading + 1> m_levels;
    int m_firstLevel = 0;
};

class SectionReader
{
public:
    SectionReader(QByteArrayView file, const Outline &outline)
        : m_counted(file.begin())
        , m_entryLevel(outline.entryLevel)
        , m_awaitsTitle(outline.hasTitle)
    {}

    Result<> take(const Section &section)
    {
        const QByteArrayView text = withoutBlankLinesAround(section.body);
        if (std::max(section.title.size(),
                     introduction.size() + (section.level == 0 || m_awaitsTitle ? text.size() : 0))
            > limits::textBytes)
            return failure(limits::textTooLong());
        const QString title = withoutMarkup(unicode::fromUtf8(section.title));
        if (section.level == 0 || std::exchange(m_awaitsTitle, false)) {
            name = title;
            introduction += (introduction.isEmpty() || text.isEmpty() ? "" : "\n\n") + text.toByteArray();
            return {};
        }
        if (section.level < m_entryLevel) {
            m_group = unicode::excerpt(title, 200);
            if (text.isEmpty())
                return {};
        }
        LW_TRY(Json item, read(title, text));
        if (section.level == m_entryLevel && !m_group.isEmpty())
            item.emplace("under_heading", json::fromText(m_group));
        entries.push_back(std::move(item));
        return {};
    }

    QString name;
    QByteArray introduction;
    Json entries = Json::array();

private:
    Result<Json> read(const QString &title, QByteArrayView body)
    {
        if (const auto block = settingsBlock(body)) {
            m_line +=
                std::count(std::exchange(m_counted, block->inside.begin()), block->inside.begin(), '\n');
            auto settings = yaml::parse(block->inside, m_line);
            if (!settings)
                return failure(ErrorKind::Input, settings.error().message);
            if (settings->is_object())
                return asItem(std::move(*settings), title, block->rest);
        } else if (TypedKeys typed(body); typed.settings.contains("keys")) {
            return asItem(std::move(typed.settings), title, typed.otherLines.append(typed.rest));
        }
        return asItem(Json::object(), title, body);
    }

    const char *m_counted; ///< How far lines have been counted.
    qsizetype m_line = 1;
    int m_entryLevel;
    bool m_awaitsTitle;
    QString m_group;
};

} // namespace

qsizetype countKeyedSections(QByteArrayView text)
{
    qsizetype count = 0;
    forEachSection(text, deepestHeading, [&](const Section &section) {
        count += int(section.level > 0 && startsWithKeys(section.body));
    });
    return count;
}

Result<> readSections(QByteArrayView file, QByteArrayView body, Json &book, Report &report)
{
    const Outline outline(body);
    if (outline.entryCount > limits::entriesPerBook)
        return failure(limits::tooManyEntries());
    if (outline.isGuess) {
        report.append(
            {ReportItem::Code::Guessed, Text::tr("The “%1” headings were taken for the entries, with any "
                                                 "higher ones that have text. To choose others, put a line "
                                                 "“Keys: …” under one of them.")
                                            .arg(QString(outline.entryLevel, u'#'))});
    }
    SectionReader reader(file, outline);
    Result<> outcome;
    forEachSection(body, outline.entryLevel, [&](const Section &section) {
        outcome = outcome.and_then([&] { return reader.take(section); });
    });
    LW_CHECK(outcome);

    if (!reader.name.isEmpty() && json::member(book, "name").is_null())
        book["name"] = json::fromText(reader.name);
    if (!reader.introduction.isEmpty()) {
        QStringList parts = {json::toText(json::member(book, "description")).value_or(QString()),
                             unicode::fromUtf8(reader.introduction)};
        parts.removeAll(QString());
        book["description"] = json::fromText(parts.join(u"\n\n"));
    }
    book["entries"] = std::move(reader.entries);
    return {};
}

Result<Json> asItem(Json settings, const QString &title, QByteArrayView body)
{
    const QByteArrayView content = contentOf(body);
    if (content.size() > limits::textBytes)
        return failure(limits::textTooLong());
    if (json::member(settings, "title").is_null())
        settings["title"] = json::fromText(title);
    if (!content.isEmpty()) {
        if (settings.contains("content"))
            settings.emplace("content_property", Json(settings["content"]));
        settings["content"] = json::fromText(unicode::fromUtf8(content));
    }
    return settings;
}

} // namespace lorewright::markdown
