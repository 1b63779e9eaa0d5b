#include "bible/Names.h"

#include "core/Unicode.h"
#include "core/Wording.h"

#include <QRegularExpression>
#include <QSet>

namespace lorewright {

namespace {

constexpr qsizetype wordsInHead = 3;

bool isWordCharacter(char32_t c)
{
    return QChar::isLetterOrNumber(c) || QChar::isMark(c);
}

bool joins(char32_t left, char32_t right)
{
    return isWordCharacter(left) && isWordCharacter(right) && !unicode::isUnspacedScript(left)
           && !unicode::isUnspacedScript(right);
}

/// In a script without spaces each character is a word.
QStringList wordsIn(const QString &text)
{
    QStringList words;
    char32_t previous = 0;
    for (const char32_t c : text.toStdU32String()) {
        if (isWordCharacter(c)) {
            if (!joins(previous, c))
                words.emplace_back();
            words.last() += QChar::fromUcs4(c);
        }
        previous = c;
    }
    return words;
}

/// It keeps all offsets.
QString withPlainSigns(QString text)
{
    return text.replace(u'’', u'\'').replace(QChar::Nbsp, u' ');
}

bool startsWithArticle(const QString &name)
{
    return name.startsWith(u"The ");
}

} // namespace

QString idFromName(const QString &name)
{
    constexpr qsizetype longest = 48;
    static const QRegularExpression apostrophes(u"['’]"_s);
    static const QRegularExpression others(uR"([^\p{L}\p{M}\p{N}]+)"_s);
    QString id;
    for (const QString &word : name.toLower().remove(apostrophes).split(others, Qt::SkipEmptyParts)) {
        if (!id.isEmpty() && id.size() + word.size() >= longest)
            break;
        id += id.isEmpty() ? word : u'_' + word;
    }
    return id.isEmpty() ? u"unnamed"_s : id;
}

QString numberedId(const QString &id, int number)
{
    return number == 1 ? id : id + u'_' + QString::number(number);
}

bool idFollowsName(const QString &id, const QString &name)
{
    const QString made = idFromName(name);
    return id == name || id == made || id == numberedId(made, id.section(u'_', -1).toInt());
}

QString nameFromId(const QString &id)
{
    return captionOf(id);
}

QString readableName(const ResourceUri &uri, const Properties &properties)
{
    const DirectiveElement element = {.uri = uri, .properties = properties};
    const bool isNamed = uri.isResource() && !properties.value(element.namingProperty()).isBlank();
    return isNamed ? element.displayName() : nameFromId(uri.id());
}

QString foldedForSearch(const QString &text)
{
    QString folded = withPlainSigns(text).normalized(QString::NormalizationForm_D).toCaseFolded();
    folded.removeIf([](QChar c) { return c >= u'\u0300' && c <= u'\u036F'; });
    return folded;
}

QStringList aliasesOf(const Properties &properties)
{
    const PropertyValue value = properties.value(property::aliases);
    // People also write them on one line.
    QStringList aliases =
        value.kind() == PropertyValue::Kind::Text ? value.text().split(u',') : value.texts();
    for (QString &alias : aliases)
        alias = alias.simplified();
    aliases.removeAll(QString());
    return aliases;
}

QStringList namesOf(const Properties &properties)
{
    QStringList names = aliasesOf(properties);
    names.prepend(properties.value(property::name).text().simplified());
    names.removeIf([](const QString &name) { return headOfName(name).isEmpty(); });
    names.removeDuplicates();
    return names;
}

QList<qsizetype> occurrencesOf(const QString &name, const QString &text)
{
    QList<qsizetype> starts;
    if (name.isEmpty())
        return starts;
    const QString wanted = withPlainSigns(name);
    const QString plain = withPlainSigns(text);
    const QChar first = wanted.front();
    const QChar otherFirst = startsWithArticle(wanted) ? first.toLower() : first.toUpper();
    const QStringView rest = QStringView(wanted).sliced(1);
    for (qsizetype at = plain.indexOf(rest, 1); at > 0; at = plain.indexOf(rest, at + 1)) {
        const qsizetype start = at - 1;
        const qsizetype end = start + wanted.size();
        const auto isEdge = [&](qsizetype offset) {
            return !joins(unicode::codePointBefore(plain, offset), unicode::codePointAt(plain, offset));
        };
        if ((plain[start] == first || plain[start] == otherFirst) && isEdge(start) && isEdge(end)
            && (starts.isEmpty() || starts.last() + wanted.size() <= start))
            starts.append(start);
    }
    return starts;
}

QString inCaseOf(const QString &replacement, const QString &name, QStringView found)
{
    if (found.isEmpty() || name.startsWith(found.front()))
        return replacement;
    if (found.front().isUpper())
        return capitalized(replacement);
    return startsWithArticle(replacement) ? u't' + replacement.sliced(1) : replacement;
}

QString headOfName(const QString &name)
{
    return wordsIn(name.toCaseFolded()).mid(0, wordsInHead).join(u' ');
}

QStringList possibleHeadsIn(const QString &text)
{
    const QStringList words = wordsIn(text.toCaseFolded());
    QSet<QString> heads;
    for (qsizetype first = 0; first < words.size(); ++first) {
        for (qsizetype count = 1; count <= wordsInHead; ++count)
            heads.insert(words.mid(first, count).join(u' '));
    }
    return heads.values();
}

QStringList certainPartsOf(const QString &name)
{
    QStringList words = wordsIn(name.front().isUpper() || name.front().isLower() ? name.sliced(1) : name);
    std::ranges::stable_sort(words, std::greater(), &QString::size);
    return words;
}

} // namespace lorewright
