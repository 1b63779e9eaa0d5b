#pragma once

#include "llm/Embedder.h"

#include <QByteArray>

namespace lorewright {

/// An embedding with a byte for each dimension. It takes a quarter of the room and of the time to compare,
/// and moves a cosine by some 0.001.
class PackedVector
{
public:
    static QByteArray pack(const Embedding &vector);
    static qsizetype sizeFor(size_t dimensions);

    explicit PackedVector(QByteArrayView bytes)
        : m_bytes(bytes)
    {}

    /// Both have the same size.
    float cosine(PackedVector other) const;
    /// Padded with zeros.
    Embedding unpack() const;

private:
    float scale() const;

    QByteArrayView m_bytes; ///< The scale, and then the values in whole blocks.
};

} // namespace lorewright
