#pragma once

#include "rules/RuleCatalogue.h"
#include "storage/TextIndex.h"

#include <map>

namespace lorewright {

class Library;

/// The rules that count, and what has been read of their index. It holds for one revision of them.
class RuleCorpus
{
public:
    using Places = std::vector<TextIndex::Occurrence>;

    static Result<RuleCorpus> load(const Library &library);

    const RuleCatalogue &catalogue() const { return m_catalogue; }
    /// Those with this titleKey().
    QList<RuleId> titled(const QString &key) const { return m_byTitle.values(key); }
    QStringList titleKeys() const { return m_byTitle.uniqueKeys(); }
    /// These two are sorted.
    const QStringList &words() const { return m_words; }
    const QStringList &titleWords() const { return m_titleWords; }
    bool hasWord(const QString &word) const { return std::ranges::binary_search(m_words, word); }
    /// Whether some form of the word is indexed.
    bool knows(const QString &word) const;
    /// Where these stems start, one after the other. Sorted, and only in rules that count.
    Result<Places> placesOf(const Library &library, const QStringList &stems);
    double meanLength() const { return m_meanLength; }

private:
    Result<const Places *> placesOf(const Library &library, const QString &stem);

    RuleCatalogue m_catalogue;
    QMultiHash<QString, RuleId> m_byTitle;
    QStringList m_words;
    QStringList m_titleWords;
    QMultiHash<QString, QString> m_forms; ///< By stem.
    std::map<QString, Places> m_places;   ///< By stem. It cannot outgrow the index.
    double m_meanLength = 1;
};

} // namespace lorewright
