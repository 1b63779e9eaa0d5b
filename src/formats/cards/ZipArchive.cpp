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

/// Returns the new member's index, or a negative number.
zip_int64_t add(zip_t *archive, const QString &name, zip_source_t *data)
{
    const zip_int64_t index =
        data ? zip_file_add(archive, name.toUtf8().constData(), data, ZIP_FL_OVERWRITE | ZIP_FL_ENC_UTF_8)
             : -1;
    if (index < 0)
        zip_source_free(data);
    return index;
}

bool put(zip_t *archive, const QString &name, const QByteArray &bytes)
{
    const zip_int64_t index =
        add(archive, name, zip_source_buffer(archive, bytes.constData(), zip_uint64_t(bytes.size()), 0));
    // A fixed time, so that the same card gives the same file.
    const time_t time = QDate(2000, 1, 1).startOfDay().toSecsSinceEpoch();
    return index >= 0 && zip_file_set_mtime(archive, zip_uint64_t(index), time, 0) == 0;
}

bool copy(zip_t *archive, const QString &name, zip_t *from, zip_uint64_t index)
{
#if LIBZIP_VERSION_MAJOR > 1 || LIBZIP_VERSION_MINOR >= 10
    zip_source_t *data = zip_source_zip_file(archive, from, index, ZIP_FL_COMPRESSED, 0, -1, nullptr);
#else
    zip_source_t *data = zip_source_zip(archive, from, index, 0, 0, -1);
#endif
    zip_stat_t member;
    const zip_int64_t added = add(archive, name, data);
    return added >= 0 && zip_stat_index(from, index, 0, &member) == 0
           && (member.comp_method != ZIP_CM_STORE
               || zip_set_file_compression(archive, zip_uint64_t(added), ZIP_CM_STORE, 0) == 0);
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
    // A new archive, because libzip 1.7 can free a buffer that it does not own when it changes one in place.
    LW_TRY(zip_t * archive, openArchive({}, source));
    bool fine = true;
    for (qsizetype index = 0; fine && index < m_names.size(); ++index) {
        if (const QString &name = m_names[index]; members.contains(name))
            fine = put(archive, name, {}); // It keeps its place.
        else if (!removed.contains(name))
            fine = copy(archive, name, m_zip.get(), zip_uint64_t(index));
    }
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
