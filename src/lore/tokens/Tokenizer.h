#pragma once

#include "core/Result.h"
#include "lore/tokens/BytePairs.h"
#include "lore/tokens/PreTokenizer.h"

#include <QCoreApplication>

#include <memory>

namespace lorewright {

/// A byte-level BPE tokenizer from a Hugging Face `tokenizer.json`. Immutable, so threads can share it.
class Tokenizer
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Tokenizer)

public:
    /// Refuses a file with any part that it would not follow exactly. The error names the file.
    static Result<std::shared_ptr<const Tokenizer>> load(const QString &path);

    /// The file's name, or its folder's if that is just "tokenizer.json".
    const QString &name() const { return m_name; }
    /// Without the tokens that a model puts around a whole prompt.
    std::vector<int> encode(const QString &text) const;

private:
    struct AddedToken {
        QString text;
        int id = 0;
        bool isNormalized = false;
        bool stripsLeft = false;
        bool stripsRight = false;
    };

    Result<> read(const Json &file);
    Result<> readNormalizer(const Json &normalizer);
    const AddedToken *addedTokenAt(QStringView rest, bool isNormalized) const;
    void encode(QStringView text, bool isNormalized, std::vector<int> &ids) const;
    void encodeBetweenAdded(QStringView text, bool isNormalized, std::vector<int> &ids) const;

    QString m_name;
    QHash<QChar, QList<AddedToken>> m_added; ///< By their first character, the longest first.
    QList<QString::NormalizationForm> m_forms;
    PreTokenizer m_splitter;
    BytePairs m_pairs;
};

} // namespace lorewright
