#include "fuzz/Readers.h"

#include <QByteArrayView>

#include <algorithm>
#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size)
{
    using namespace lorewright::test;
    static const auto reader = std::ranges::find_if(fuzzedReaders(), [](const FuzzedReader &each) {
        return QByteArrayView(each.name) == LOREWRIGHT_FUZZED_READER;
    });
    if (const QString fault = reader->run(QByteArrayView(data, qsizetype(size)).toByteArray());
        !fault.isEmpty())
        qFatal("%s", qUtf8Printable(fault));
    return 0;
}
