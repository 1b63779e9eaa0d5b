#pragma once

#include "rules/Rule.h"

#include <QUrl>

namespace lorewright {

/// The state of the 5e-database repository that Lorewright installs.
struct SrdRelease {
    struct File {
        RuleSource::Kind edition;
        QString path;      ///< In the repository.
        QByteArray sha256; ///< In hex.
        qint64 size = 0;

        QString name() const { return path.section(u'/', -1); }
    };

    QUrl address; ///< Ends in a slash.
    QList<File> files;

    static SrdRelease pinned();
};

/// The notices that must be shown where these sources are used. They are legal texts, and so not translated.
QString attributionFor(const QList<RuleSource> &sources);

} // namespace lorewright
