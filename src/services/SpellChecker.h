#pragma once

#include "core/Result.h"
#include "lore/Book.h"
#include "lore/keys/SearchText.h"

#include <QCoreApplication>
#include <QMap>
#include <QSet>

#include <memory>
#include <mutex>

class Hunspell;

namespace lorewright {

/// Hunspell with one dictionary, which it loads when it is first asked. Any thread may use it.
class SpellChecker
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::SpellChecker)

public:
    /// The installed dictionaries by language, such as "en_US", each with its path without a suffix.
    static QMap<QString, QString> dictionaries();
    /// Where a user can put more.
    static QString ownFolder();
    /// The words of a book's titles and keys, in lower case.
    static QSet<QString> namesIn(const Book &book);

    explicit SpellChecker(QString dictionary);
    ~SpellChecker();
    Q_DISABLE_COPY_MOVE(SpellChecker)

    /// `known` are further words, in lower case; their plurals and possessives pass too. Macros,
    /// abbreviations and words in another script are not checked.
    Result<QList<Span>> misspellings(const QString &text, const QSet<QString> &known);
    /// Those among `names` that are nearly the word come first.
    QStringList suggestions(const QString &word, const QSet<QString> &names);

private:
    Result<> load();
    std::string encoded(const QString &word) const;
    bool isChecked(QStringView word) const;

    std::mutex m_mutex;
    QString m_dictionary;
    std::unique_ptr<Hunspell> m_hunspell;
    bool m_isUtf8 = true;
    QChar::Script m_script = QChar::Script_Latin;
};

} // namespace lorewright
