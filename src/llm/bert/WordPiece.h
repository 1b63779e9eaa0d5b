#pragma once

#include "core/JsonFwd.h"
#include "core/Result.h"

#include <QCoreApplication>
#include <QHash>

#include <vector>

namespace lorewright {

/// BERT's tokenizer.
class WordPiece
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::WordPiece)

public:
    /// From a tokenizer.json.
    static Result<WordPiece> fromJson(const Json &file);

    /// Without the marks of start and end.
    std::vector<int> encode(const QString &text) const;
    /// With them, and cut to `most` in all.
    std::vector<int> encodeInput(const QString &text, size_t most) const;
    int highestId() const { return m_highest; }

private:
    QString normalized(const QString &text) const;
    void encodePlain(const QString &text, std::vector<int> &ids) const;
    void encodeWord(QStringView word, std::vector<int> &ids) const;

    QHash<QString, int> m_firstPieces;
    QHash<QString, int> m_laterPieces;
    QList<std::pair<QString, int>> m_specials;
    int m_unknown = 0;
    int m_start = 0;
    int m_end = 0;
    int m_highest = 0;
    bool m_lowersCase = true;
    bool m_stripsAccents = true;
};

} // namespace lorewright
