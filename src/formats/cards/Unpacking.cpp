#include "formats/cards/Unpacking.h"

#include "core/Limits.h"

#include <QCoreApplication>

#define ZLIB_CONST
#include <zlib.h>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Unpacking)
};

/// Returns the stream's size, and keeps it in `bytes` if that is at most `kept`.
Result<qint64> drain(const std::function<Result<UnpackedStream>()> &open, qint64 kept, QByteArray &bytes)
{
    LW_TRY(const UnpackedStream stream, open());
    std::vector<char> buffer(64 * limits::kibibyte);
    for (qint64 size = 0; size <= limits::fileBytes;) {
        LW_TRY(const qsizetype count, stream(buffer));
        if (count == 0)
            return size;
        size += count;
        if (size <= kept)
            bytes.append(buffer.data(), count);
    }
    return failure(limits::unpacksTooLarge());
}

class Inflater
{
public:
    explicit Inflater(QByteArrayView compressed)
    {
        m_stream.next_in = reinterpret_cast<const Bytef *>(compressed.data());
        m_stream.avail_in = uInt(compressed.size());
        m_status = inflateInit(&m_stream);
    }

    ~Inflater() { inflateEnd(&m_stream); }
    Q_DISABLE_COPY_MOVE(Inflater)

    Result<qsizetype> read(std::span<char> buffer)
    {
        m_stream.next_out = reinterpret_cast<Bytef *>(buffer.data());
        m_stream.avail_out = uInt(buffer.size());
        while (m_status == Z_OK && m_stream.avail_out > 0)
            m_status = inflate(&m_stream, Z_NO_FLUSH);
        if (m_status != Z_OK && m_status != Z_STREAM_END)
            return failure(ErrorKind::Input, Text::tr("Its compressed data is damaged."));
        return qsizetype(buffer.size() - m_stream.avail_out);
    }

private:
    z_stream m_stream = {};
    int m_status = Z_OK;
};

} // namespace

Result<QByteArray> unpackWithinLimit(const std::function<Result<UnpackedStream>()> &open)
{
    constexpr qint64 small = 8 * limits::mebibyte;
    QByteArray bytes;
    LW_TRY(const qint64 size, drain(open, small, bytes));
    if (size > small) {
        bytes.clear();
        bytes.reserve(size);
        LW_CHECK(drain(open, size, bytes));
    }
    return bytes;
}

Result<QByteArray> inflated(QByteArrayView compressed)
{
    return unpackWithinLimit([compressed]() -> Result<UnpackedStream> {
        return [inflater = std::make_shared<Inflater>(compressed)](std::span<char> buffer) {
            return inflater->read(buffer);
        };
    });
}

} // namespace lorewright
