#pragma once

#include <QByteArray>
#include <QString>

#include <span>

namespace lorewright::test {

/// Feeds any bytes to one of the readers. Returns what it did wrong, short of crashing; usually nothing.
struct FuzzedReader {
    const char *name;
    QString (*run)(const QByteArray &bytes);
};

std::span<const FuzzedReader> fuzzedReaders();

} // namespace lorewright::test
