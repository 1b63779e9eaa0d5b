#pragma once

#include "core/Result.h"

#include <QByteArray>

#include <functional>

/// A PNG as its chunks. Going through an image library would encode the pixels anew.

namespace lorewright::png {

inline constexpr QByteArrayView signature = "\x89PNG\r\n\x1A\n";

struct Chunk {
    QByteArrayView whole; ///< With its length, type and checksum.

    QByteArrayView type() const { return whole.sliced(4, 4); }
    /// In lower case. Empty unless it is a text chunk.
    QByteArray keyword() const;
    /// Of a text chunk, unpacked if it is compressed.
    Result<QByteArray> text() const;
};

/// Visits the chunks before IEND, and returns the rest of the file, from IEND on.
Result<QByteArrayView> forEachChunk(QByteArrayView file, const std::function<void(const Chunk &)> &visit);

QByteArray textChunk(const QByteArray &keyword, const QByteArray &text);

/// A picture of one colour.
QByteArray plainImage(int width, int height, quint32 rgb);

} // namespace lorewright::png
