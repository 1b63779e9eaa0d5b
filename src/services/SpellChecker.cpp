#include "services/SpellChecker.h"

#include "analysis/WordForms.h"
#include "core/Files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <hunspell/hunspell.hxx>

namespace lorewright {

namespace {

/// Hunspell counts the users of a shared table without a lock, as its objects come and go.
std::mutex hunspellLifetimes;

bool isKnown(const QString &word, const QSet<QString> &known)
{
    // Names such as Kel'Thas are known by their parts.
    const QStringList parts = word.toLower().split(u'\'');
    return known.contains(word.toLower()) || std::ranges::all_of(parts, [&](const QString &part) {
               return part == u"s" || known.contains(part)
                      || std::ranges::any_of(singularsOf(part), [&](const QString &singular) {
                             return known.contains(singular);
                         });
           });
}

} // namespace

QString SpellChecker::ownFolder()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation))
        .filePath(u"dictionaries"_s);
}

QMap<QString, QString> SpellChecker::dictionaries()
{
    QStringList folders = {ownFolder(),
                           QDir(QCoreApplication::applicationDirPath()).filePath(u"dictionaries"_s)};
    folders += qEnvironmentVariable("DICPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders += QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, u"hunspell"_s,
                                         QStandardPaths::LocateDirectory);
    QMap<QString, QString> found;
    for (const QString &folder : std::as_const(folders)) {
        for (const QFileInfo &file : QDir(folder).entryInfoList({u"*.dic"_s}, QDir::Files)) {
            if (const QString path = file.dir().filePath(file.completeBaseName());
                QFileInfo::exists(path + u".aff"_s) && !found.contains(file.completeBaseName()))
                found.insert(file.completeBaseName(), path);
        }
    }
    return found;
}

QSet<QString> SpellChecker::namesIn(const Book &book)
{
    QSet<QString> names;
    const auto add = [&names](const QString &text) {
        forEachWord(text, [&](Span word) { names.insert(text.mid(word.start, word.length).toLower()); });
    };
    add(book.info.name);
    for (const Entry &entry : book.entries) {
        add(entry.title.value());
        std::ranges::for_each(entry.keys.value(), add);
        std::ranges::for_each(entry.secondaryKeys.value(), add);
    }
    return names;
}

SpellChecker::SpellChecker(QString dictionary)
    : m_dictionary(std::move(dictionary))
{}

SpellChecker::~SpellChecker()
{
    const std::lock_guard lock(hunspellLifetimes);
    m_hunspell.reset();
}

Result<> SpellChecker::load()
{
    if (m_hunspell)
        return {};
    const QString words = m_dictionary + u".dic"_s;
    QFile file(words);
    if (!file.open(QIODevice::ReadOnly))
        return failure(aboutFile(words, {ErrorKind::Input, tr("The dictionary cannot be read.")}));
    const std::lock_guard lock(hunspellLifetimes);
    auto hunspell = std::make_unique<Hunspell>(QFile::encodeName(m_dictionary + u".aff"_s).constData(),
                                               QFile::encodeName(words).constData());
    const std::string &encoding = hunspell->get_dict_encoding();
    m_isUtf8 = encoding == "UTF-8";
    if (!m_isUtf8 && encoding != "ISO8859-1")
        return failure(
            aboutFile(words, {ErrorKind::Input,
                              tr("The dictionary is in %1. Lorewright needs one in UTF-8 or ISO 8859-1.")
                                  .arg(QString::fromStdString(encoding))}));
    // A word from the middle tells the script; the start of the list has numbers and abbreviations.
    file.seek(file.size() / 2);
    file.readLine();
    const QString sample = m_isUtf8 ? QString::fromUtf8(file.readLine()) : QString();
    m_script = !sample.isEmpty() && sample.front().isLetter() ? sample.front().script() : QChar::Script_Latin;
    m_hunspell = std::move(hunspell);
    return {};
}

std::string SpellChecker::encoded(const QString &word) const
{
    return (m_isUtf8 ? word.toUtf8() : word.toLatin1()).toStdString();
}

bool SpellChecker::isChecked(QStringView word) const
{
    return word.size() > 1 && word.front().script() == m_script
           && std::ranges::none_of(word, [](QChar c) { return c.isDigit() || c == u'_'; })
           && std::ranges::any_of(word, [](QChar c) { return !c.isUpper(); });
}

Result<QList<Span>> SpellChecker::misspellings(const QString &text, const QSet<QString> &known)
{
    static const QRegularExpression token(
        uR"(\{\{[^{}]*\}\}|^@@.*|\bhttps?://\S+|</?\w+>|([\p{L}\p{M}\d_]+(?:['’][\p{L}\p{M}]+)*))"_s,
        QRegularExpression::MultilineOption);
    const std::scoped_lock lock(m_mutex);
    LW_CHECK(load());
    QList<Span> spans;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        const QString word = match.captured(1).replace(u'’', u'\'');
        if (isChecked(word) && !m_hunspell->spell(encoded(word)) && !isKnown(word, known))
            spans.append({match.capturedStart(), match.capturedLength()});
    }
    return spans;
}

QStringList SpellChecker::suggestions(const QString &word, const QSet<QString> &names)
{
    constexpr qsizetype most = 6;
    QStringList found;
    if (QString name = nearestText(word, names.values()); !name.isEmpty())
        found.append(word.front().isUpper() ? name.replace(0, 1, name.front().toUpper()) : name);
    const std::scoped_lock lock(m_mutex);
    for (const std::string &each : load() ? m_hunspell->suggest(encoded(word)) : std::vector<std::string>())
        found.append(m_isUtf8 ? QString::fromStdString(each) : QString::fromLatin1(each));
    found.removeDuplicates();
    return found.mid(0, most);
}

} // namespace lorewright
