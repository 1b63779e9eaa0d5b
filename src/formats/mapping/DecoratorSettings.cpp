#include "formats/mapping/DecoratorSettings.h"

#include "core/Unicode.h"
#include "lore/keys/KeyList.h"

#include <QSet>
#include <QStringTokenizer>

#include <cmath>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::DecoratorSettings)
};

class DecoratorReader
{
public:
    explicit DecoratorReader(Entry &entry)
        : m_entry(entry)
    {}

    /// Returns whether the model has a place for it.
    bool apply(QStringView name, QStringView value)
    {
        return name == u"activate" || name == u"dont_activate" || applyPlacement(name, value)
               || applyKeys(name, value) || applyNumber(name, value) || applySwitch(name);
    }

private:
    bool applyPlacement(QStringView name, QStringView value)
    {
        bool isNumber = false;
        if (const int depth = value.toInt(&isNumber); name == u"end" || (name == u"depth" && isNumber)) {
            m_entry.depth = name == u"end" ? 0 : depth;
            if (!m_positionGiven)
                m_entry.position = Position::AtDepth;
            return true;
        }
        if (name == u"position" && (value == u"before_desc" || value == u"after_desc")) {
            m_entry.position = value == u"before_desc" ? Position::BeforeCharacter : Position::AfterCharacter;
            m_positionGiven = true;
            return true;
        }
        const qsizetype role = QStringList{u"system"_s, u"user"_s, u"assistant"_s}.indexOf(value);
        if (name != u"role" || role < 0)
            return false;
        m_entry.role = Role(role);
        return true;
    }

    bool applyKeys(QStringView name, QStringView value)
    {
        SecondaryLogic logic = SecondaryLogic::AndAny;
        if (name == u"exclude_keys")
            logic = SecondaryLogic::NotAny;
        else if (name == u"exclude_keys_all")
            logic = SecondaryLogic::NotAll;
        else if (name != u"additional_keys")
            return false;
        const QStringList keys = splitKeys(value, KeySeparators::Comma);
        // An export has the keys both in their field and in the line.
        if (!m_entry.secondaryKeys.value().isEmpty())
            return m_entry.secondaryKeys == keys && m_entry.secondaryLogic == logic
                   && m_entry.selective.value();
        m_entry.secondaryKeys = keys;
        m_entry.secondaryLogic = logic;
        m_entry.selective = true;
        return true;
    }

    bool applyNumber(QStringView name, QStringView value)
    {
        bool isNumber = false;
        if (const double chance = value.toDouble(&isNumber);
            name == u"probability" && isNumber && std::isfinite(chance)) {
            m_entry.probability = chance;
            m_entry.useProbability = true;
            return true;
        }
        const int count = value.toInt(&isNumber);
        if (!isNumber || (name != u"scan_depth" && name != u"activate_only_after"))
            return false;
        (name == u"scan_depth" ? m_entry.scanDepth : m_entry.delay) = count;
        return true;
    }

    bool applySwitch(QStringView name)
    {
        if (name == u"match_full_word" || name == u"match_partial_word") {
            if (!std::exchange(m_wordsGiven, true))
                m_entry.matchWholeWords = name == u"match_full_word";
        } else if (name == u"unrecursive") {
            m_entry.preventRecursion = true;
        } else if (name == u"no_recursive_search") {
            m_entry.excludeRecursion = true;
        } else {
            return false;
        }
        return true;
    }

    Entry &m_entry;
    bool m_positionGiven = false;
    bool m_wordsGiven = false;
};

} // namespace

void readDecorators(ItemReader &source)
{
    const QString content = source.entry.content.value();
    DecoratorReader reader(source.entry);
    QSet<QStringView> seen;
    bool wantsFallback = false;
    for (const QStringView whole : QStringView(content).tokenize(u'\n')) {
        if (!whole.startsWith(u"@@"))
            break;
        const bool isFallback = whole.startsWith(u"@@@");
        if (isFallback && !wantsFallback)
            continue;
        const QStringView line = unicode::trimmed(whole.sliced(isFallback ? 3 : 2));
        const qsizetype space = line.indexOf(u' ');
        const QStringView name = space < 0 ? line : line.first(space);
        const bool repeated = seen.contains(name);
        seen.insert(name);
        wantsFallback = repeated || !reader.apply(name, unicode::trimmed(line.sliced(name.size())));
        if (wantsFallback) {
            source.note(ReportItem::Code::NotCarried,
                        Text::tr("The line “%1” stays in its content, but has no effect here.")
                            .arg(unicode::excerpt(whole)));
        }
    }
}

} // namespace lorewright
