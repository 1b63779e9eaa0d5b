#include "agent/authoring/KeySuggestions.h"

#include "analysis/WordForms.h"
#include "core/Literals.h"

#include <QRegularExpression>

namespace lorewright {

namespace {

bool isName(const QString &text)
{
    return !text.isEmpty() && text.front().isUpper();
}

QString withoutArticle(QString text)
{
    static const QRegularExpression article(uR"(^(the|an?)\s+)"_s, QRegularExpression::CaseInsensitiveOption);
    return text.remove(article);
}

QString pluralOf(const QString &word)
{
    static const QRegularExpression hisses(u"(x|z|ch|sh|ss)$"_s);
    static const QRegularExpression consonantAndY(u"[^aeiou]y$"_s);
    if (word.contains(hisses))
        return word + u"es"_s;
    if (word.endsWith(u's') || word.endsWith(u"ing") || word.endsWith(u"ed") || word.back() < u'a'
        || word.back() > u'z')
        return {};
    if (word.endsWith(u"man") && !word.endsWith(u"human"))
        return word.chopped(3) + u"men"_s;
    return word.contains(consonantAndY) ? word.chopped(1) + u"ies"_s : word + u's';
}

/// What the content calls the subject: longer forms of its name, and what it is "known as".
QStringList namesIn(const QString &content, const QStringList &subject)
{
    static const QString run = uR"(\p{Lu}[\p{L}-]+(?: \p{Lu}[\p{L}-]+){0,3})"_s;
    static const QRegularExpression capitals(run);
    static const QRegularExpression alias(
        uR"((?:known as|called|nicknamed|goes by|calls? (?:him|her|it|them)) ["“']?(?:[Tt]he )?(%1))"_s.arg(
            run));
    QStringList names;
    for (const QRegularExpressionMatch &match : alias.globalMatch(content))
        names.append(match.captured(1));
    for (const QRegularExpressionMatch &match : capitals.globalMatch(content)) {
        QStringList words = match.captured().split(u' ');
        while (!words.isEmpty() && isEverydayWord(words.first()) && !subject.contains(words.join(u' ')))
            words.removeFirst();
        if (std::ranges::any_of(subject, [&](const QString &name) { return words.contains(name); }))
            names.append(words.join(u' '));
    }
    return names;
}

} // namespace

QStringList newKeysAmong(const QStringList &candidates, const Entry &entry)
{
    QStringList keys;
    for (const QString &candidate : candidates) {
        const QString key = candidate.simplified();
        if (key.size() > 1 && key.count(u' ') < 5 && !key.contains(u',') && !key.startsWith(u'/')
            && !isEverydayWord(key) && !(keys + entry.keys.value()).contains(key, Qt::CaseInsensitive))
            keys.append(key);
    }
    return keys;
}

QStringList suggestKeysFromText(const Entry &entry)
{
    static const QRegularExpression aside(uR"(\s*[,(:–—].*)"_s);
    const QString &content = entry.content.value();
    const QString title = withoutArticle(QString(entry.title.value()).remove(aside).trimmed());
    QStringList subject = entry.keys.value();
    subject.removeIf([](const QString &key) {
        return key.trimmed().isEmpty() || key.contains(u'/') || key.contains(u'{');
    });
    // A title has a capital and a key often none, whatever they are, so the content says which is a name.
    for (QString &key : subject) {
        if (const qsizetype at = content.indexOf(key, 0, Qt::CaseInsensitive);
            at >= 0 && !content.contains(key))
            key = content.sliced(at, key.size());
    }
    const bool isCommon = content.contains(title.toLower()) || subject.contains(title.toLower());
    subject.append(isCommon ? title.toLower() : title);
    for (const QString &word : title.split(u' ')) {
        if (title.contains(u' ') && isName(word) && !content.contains(word.toLower())
            && content.count(word) > content.count(title))
            subject.append(word);
    }
    subject.removeAll(QString());
    subject += namesIn(content, subject);

    QStringList forms;
    for (const QString &key : std::as_const(subject)) {
        if (!isName(key))
            forms.append(pluralOf(key));
        else if (!key.contains(u' ') && !hasApostrophe(key))
            forms.append(key + (content.contains(u'’') ? u"’s"_s : u"'s"_s));
    }
    return newKeysAmong(subject + forms, entry);
}

} // namespace lorewright
