#pragma once

#include "core/Json.h"
#include "core/Progress.h"
#include "formats/Report.h"

#include <QCoreApplication>

namespace lorewright {

/// A file that has been recognised by its content, taken out of its container and parsed, for a BookFormat to
/// read.
struct SourceFile {
    Q_DECLARE_TR_FUNCTIONS(lorewright::SourceFile)

public:
    QString format;
    Json document;
    Report report;
    QByteArray picture; ///< This and the container are for a card; see CharacterCard.
    QByteArray container;

    /// The name counts only for a Markdown note, which has no mark of its own and is titled by it.
    static Result<SourceFile> parse(const QByteArray &bytes, const QString &fileName = {});
    /// A folder is read as Markdown notes. The error gives only the cause.
    static Result<SourceFile> read(const QString &path, const Progress &progress);
    /// Whether a file that could not be read never was a book, as against being a damaged one.
    static bool isJustAnImageOrSheet(const QString &path);
};

} // namespace lorewright
