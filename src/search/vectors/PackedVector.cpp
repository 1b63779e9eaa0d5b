#include "search/vectors/PackedVector.h"

#include <QtEndian>

#include <cmath>

namespace lorewright {

namespace {

/// With a fixed count, compilers turn the inner loop into vector instructions.
constexpr qsizetype block = 64;
constexpr qsizetype scaleSize = sizeof(float);

} // namespace

qsizetype PackedVector::sizeFor(size_t dimensions)
{
    return scaleSize + (qsizetype(dimensions) + block - 1) / block * block;
}

QByteArray PackedVector::pack(const Embedding &vector)
{
    float largest = std::numeric_limits<float>::min();
    for (const float value : vector)
        largest = std::max(largest, std::abs(value));
    QByteArray bytes(sizeFor(vector.size()), 0);
    qToLittleEndian(largest / 127, bytes.data());
    std::ranges::transform(vector, bytes.begin() + scaleSize,
                           [&](float value) { return char(std::lround(value / largest * 127)); });
    return bytes;
}

float PackedVector::scale() const
{
    return qFromLittleEndian<float>(m_bytes.data());
}

float PackedVector::cosine(PackedVector other) const
{
    const auto *mine = reinterpret_cast<const qint8 *>(m_bytes.data());
    const auto *theirs = reinterpret_cast<const qint8 *>(other.m_bytes.data());
    int sum = 0;
    for (qsizetype start = scaleSize; start < m_bytes.size(); start += block) {
        for (qsizetype at = 0; at < block; ++at)
            sum += qint16(mine[start + at]) * qint16(theirs[start + at]);
    }
    return float(sum) * scale() * other.scale();
}

Embedding PackedVector::unpack() const
{
    Embedding vector;
    for (const char value : m_bytes.sliced(scaleSize))
        vector.push_back(float(qint8(value)) * scale());
    return vector;
}

} // namespace lorewright
