#pragma once

#include "core/JsonFwd.h"
#include "core/Result.h"
#include "formats/Report.h"
#include "lore/scan/ScanSettings.h"

#include <QCoreApplication>

namespace lorewright {

/// How an installation of SillyTavern scans, from its settings.json. Nothing else in that file is read.
struct InstalledSettings {
    Q_DECLARE_TR_FUNCTIONS(lorewright::InstalledSettings)

public:
    SillyTavernSettings scan;
    QStringList globalBooks; ///< The names of the books that are active in every chat.
    QString worldsFolder;    ///< Where it has its books; empty if that is not beside the file.
    Report report;

    static bool recognises(const Json &document);
    static Result<InstalledSettings> fromJson(const Json &document);
    /// The error names the file.
    static Result<InstalledSettings> read(const QString &path);
};

} // namespace lorewright
