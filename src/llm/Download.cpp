#include "llm/Download.h"

#include "llm/HttpClient.h"

#include <QCoreApplication>
#include <QCryptographicHash>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Download)
};

} // namespace

Result<QList<QByteArray>> download(const QList<RemoteFile> &files, const Progress &progress)
{
    qint64 total = 0;
    for (const RemoteFile &file : files)
        total += file.size;

    HttpClient http;
    QList<QByteArray> contents;
    qint64 done = 0;
    for (const RemoteFile &file : files) {
        const auto altered = failure(
            ErrorKind::System, Text::tr("%1 from %2 is not the file that was expected: its checksum differs.")
                                   .arg(file.url.fileName(), serverName(file.url)));
        QByteArray &content = contents.emplace_back();
        content.reserve(file.size);
        LW_TRY(const HttpReply reply,
               http.send({file.url}, progress, [&](const QByteArray &bytes) -> Result<> {
                   if (content.append(bytes).size() > file.size)
                       return altered;
                   return progress.advance(done += bytes.size(), total);
               }));
        if (!reply.isSuccess())
            return failure(ErrorKind::System, Text::tr("%1 does not give out %2 (HTTP status %3).")
                                                  .arg(serverName(file.url), file.url.fileName(),
                                                       QString::number(reply.status)));
        if (QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex() != file.sha256)
            return altered;
    }
    return contents;
}

} // namespace lorewright
