#include "llm/bert/Safetensors.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Limits.h"
#include "core/Literals.h"

#include <QFloat16>
#include <QtEndian>

#include <bit>
#include <numeric>

namespace lorewright {

namespace {

QList<qint64> integersIn(const Json &list)
{
    QList<qint64> all;
    for (const Json &item : list)
        all.append(json::toInteger(item).value_or(-1));
    return all;
}

} // namespace

Result<std::unique_ptr<Safetensors>> Safetensors::open(const QString &path)
{
    auto tensors = std::make_unique<Safetensors>();
    QFile &file = tensors->m_file;
    file.setFileName(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(ErrorKind::Input, file.errorString());
    const auto damaged = failure(ErrorKind::Input, tr("This is not a whole safetensors file."));
    constexpr qint64 lengthSize = 8;
    const uchar *bytes = file.size() > lengthSize ? file.map(0, file.size()) : nullptr;
    const qint64 headerSize = bytes ? qFromLittleEndian<qint64>(bytes) : -1;
    if (headerSize < 0 || headerSize > std::min(file.size() - lengthSize, limits::textBytes))
        return damaged;

    const QByteArrayView rest(bytes + lengthSize, file.size() - lengthSize);
    const Result<Json> header = json::parse(rest.first(headerSize).toByteArray());
    if (!header || !header->is_object())
        return damaged;
    const QByteArrayView data = rest.sliced(headerSize);
    for (const auto &[name, tensor] : header->items()) {
        if (name == "__metadata__")
            continue;
        const QList<qint64> span = integersIn(json::member(tensor, "data_offsets"));
        if (span.size() != 2 || span[0] < 0 || span[1] < span[0] || span[1] > data.size())
            return damaged;
        tensors->m_tensors.insert(QString::fromStdString(name),
                                  {json::toText(json::member(tensor, "dtype")).value_or(QString()),
                                   integersIn(json::member(tensor, "shape")),
                                   data.sliced(span[0], span[1] - span[0])});
    }
    return tensors;
}

Result<const float *> Safetensors::floats(const QString &name, const QList<qint64> &shape)
{
    const Tensor tensor = m_tensors.value(name);
    const qint64 count = std::accumulate(shape.begin(), shape.end(), qint64(1), std::multiplies());
    const bool isHalf = tensor.type == u"F16";
    if (tensor.shape != shape || (!isHalf && tensor.type != u"F32")
        || tensor.bytes.size() != count * (isHalf ? 2 : 4))
        return failure(ErrorKind::Input, tr("The tensor “%1” is missing, or is not the 16-bit or 32-bit "
                                            "numbers that the configuration describes.")
                                             .arg(name));

    const char *bytes = tensor.bytes.data();
    if (!isHalf && std::endian::native == std::endian::little && quintptr(bytes) % alignof(float) == 0)
        return reinterpret_cast<const float *>(bytes);
    std::vector<float> &numbers = m_converted.emplace_back(size_t(count));
    for (size_t at = 0; at < numbers.size(); ++at)
        numbers[at] = isHalf ? float(qFromLittleEndian<qfloat16>(bytes + 2 * at))
                             : qFromLittleEndian<float>(bytes + 4 * at);
    return numbers.data();
}

} // namespace lorewright
