#include "formats/cards/ZipArchive.h"

#include "core/Limits.h"
#include "core/Unicode.h"
#include "formats/cards/Unpacking.h"

#include <QDateTime>
#include <QtEndian>

#include <zip.h>

namespace lorewright {

namespace {

using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

Error describe(zip_error_t *error)
{
    const int code = zip_error_code_zip(error);
    if (code == ZIP_ER_NOPASSWD || code == ZIP_ER_ENCRNOTSUPP || code == ZIP_ER_WRONGPASSWD)
        return {ErrorKind::Input, ZipArchive::tr("The archive is encrypted.")};
    return {ErrorKind::Input, ZipArchive::tr("The archive is damaged or incomplete: %1.")
                                  .arg(QString::fromLocal8Bit(zip_error_strerror(error)))};
}

/// The last record says how long the directory is and how far from the start it lies.
qsizetype startOfArchive(QByteArrayView bytes)
{
    constexpr qsizetype recordSize = 22;
    const qsizetype record = bytes.startsWith("PK") || bytes.size() < recordSize
                                 ? -1
                                 : bytes.lastIndexOf("PK\5\6", bytes.size() - recordSize);
    if (record < 0)
        return 0;
    const qint64 size = qFromLittleEndian<quint32>(bytes.data() + record + 12);
    const qint64 offset = qFromLittleEndian<quint32>(bytes.data() + record + 16);
    return std::max<qint64>(0, record - size - offset);
}

/// `source` can be read again once the archive has been closed.
Result<zip_t *> openArchive(QByteArrayView bytes, Source &source)
{
    zip_error_t error;
    zip_error_init(&error);
    const auto finish = qScopeGuard([&] { zip_error_fini(&error); });
    source.reset(zip_source_buffer_create(bytes.isEmpty() ? nullptr : bytes.data(),
                                          zip_uint64_t(bytes.size()), 0, &error));
    zip_t *archive =
        source ? zip_open_from_source(source.get(), bytes.isEmpty() ? ZIP_TRUNCATE : 0, &error) : nullptr;
    if (!archive)
        return failure(describe(&error));
    zip_source_keep(source.get());
    return archive;
}

bool put(zip_t *archive, const QString &name, const QByteArray &bytes)
{
    Source source(zip_source_buffer(archive, bytes.constData(), zip_uint64_t(bytes.size()), 0),
                  zip_source_free);
    const zip_int64_t index = source ? zip_file_add(archive, name.toUtf8().constData(), source.get(),
                                                    ZIP_FL_OVERWRITE | ZIP_FL_ENC_UTF_8)
                                     : -1;
    if (index < 0)
        return false;
    std::ignore = source.release(); // The archive has it now.
    // A fixed time, so that the same card gives the same file.
    return zip_file_set_mtime(archive, zip_uint64_t(index), QDate(2000, 1, 1).startOfDay().toSecsSinceEpoch(),
                              0)
           == 0;
}

} // namespace

Result<ZipArchive> ZipArchive::open(const QByteArray &bytes)
{
    ZipArchive archive;
    archive.m_bytes = bytes;
    archive.m_start = startOfArchive(bytes);
    Source source(nullptr, zip_source_free);
    LW_TRY(zip_t * opened, openArchive(QByteArrayView(archive.m_bytes).sliced(archive.m_start), source));
    archive.m_zip.reset(opened, zip_discard);

    zip_uint64_t room = limits::fileBytes;
    for (zip_int64_t index = 0; index < zip_get_num_entries(opened, 0); ++index) {
        zip_stat_t member;
        if (zip_stat_index(opened, zip_uint64_t(index), 0, &member) != 0)
            return failure(describe(zip_get_error(opened)));
        if (member.size > room)
            return failure(limits::unpacksTooLarge());
        room -= member.size;
        archive.m_names.append(unicode::fromUtf8(member.name));
    }
    return archive;
}

Result<QByteArray> ZipArchive::read(const QString &name) const
{
    const qsizetype index = m_names.indexOf(name);
    if (index < 0)
        return failure(ErrorKind::Input, tr("The archive has no “%1”.").arg(unicode::excerpt(name)));
    return unpackWithinLimit([&]() -> Result<UnpackedStream> {
        zip_file_t *opened = zip_fopen_index(m_zip.get(), zip_uint64_t(index), 0);
        if (!opened)
            return failure(describe(zip_get_error(m_zip.get())));
        return [file = std::shared_ptr<zip_file_t>(opened, zip_fclose)](
                   std::span<char> buffer) -> Result<qsizetype> {
            const zip_int64_t count = zip_fread(file.get(), buffer.data(), buffer.size());
            if (count < 0)
                return failure(describe(zip_file_get_error(file.get())));
            return count;
        };
    });
}

Result<QByteArray> ZipArchive::rewritten(const QMap<QString, QByteArray> &members,
                                         const QStringList &removed) const
{
    Source source(nullptr, zip_source_free);
    LW_TRY(zip_t * archive, openArchive(QByteArrayView(m_bytes).sliced(m_start), source));
    bool fine = true;
    for (const QString &name : removed)
        fine = fine
               && (!m_names.contains(name) || zip_delete(archive, zip_uint64_t(m_names.indexOf(name))) == 0);
    for (const auto &[name, bytes] : members.asKeyValueRange())
        fine = fine && put(archive, name, bytes);
    if (!fine || zip_close(archive) != 0) {
        const Error error = describe(zip_get_error(archive));
        zip_discard(archive);
        return failure(error);
    }

    zip_stat_t written;
    if (zip_source_stat(source.get(), &written) != 0 || zip_source_open(source.get()) != 0)
        return failure(describe(zip_source_error(source.get())));
    QByteArray bytes(qsizetype(written.size), Qt::Uninitialized);
    const zip_int64_t count = zip_source_read(source.get(), bytes.data(), written.size);
    zip_source_close(source.get());
    if (count != bytes.size())
        return failure(describe(zip_source_error(source.get())));
    return bytes;
}

} // namespace lorewright
