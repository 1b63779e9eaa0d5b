#pragma once

#include "core/Progress.h"

#include <QUrl>

namespace lorewright {

struct RemoteFile {
    QUrl url;
    QByteArray sha256; ///< In hex.
    qint64 size = 0;
};

/// The content of each, and nothing unless every one is whole and has its checksum.
Result<QList<QByteArray>> download(const QList<RemoteFile> &files, const Progress &progress);

} // namespace lorewright
