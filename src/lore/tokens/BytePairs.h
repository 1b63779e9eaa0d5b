#pragma once

#include "core/JsonFwd.h"
#include "core/Result.h"

#include <QCoreApplication>
#include <QHash>

#include <array>
#include <vector>

namespace lorewright {

/// The vocabulary and the merges of a byte-level BPE model.
class BytePairs
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::BytePairs)

public:
    static Result<BytePairs> read(const Json &model);

    /// Appends the tokens of one word, in time n log n.
    void encode(const QByteArray &word, std::vector<int> &ids) const;

private:
    struct Merge {
        int rank = 0;
        int id = 0;
    };
    static constexpr int none = -1;

    std::array<int, 256> m_bytes{};
    QHash<std::pair<int, int>, Merge> m_merges;
    QHash<QByteArray, int> m_wholeWords; ///< Only where the model takes a known word without merging.
};

} // namespace lorewright
