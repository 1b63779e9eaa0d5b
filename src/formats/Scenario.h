#pragma once

#include "analysis/ScanSetup.h"
#include "core/JsonFwd.h"
#include "core/Result.h"
#include "formats/Report.h"

#include <QDir>

namespace lorewright {

/// Books, settings and a series of chat moments; docs/command-line.md describes the file.
struct Scenario {
    struct Use {
        qsizetype book = 0; ///< An index into `books`. One book can be attached twice.
        Attachment attachment;
    };

    ScanSettings settings;
    Participants participants;
    QList<Book> books;
    QList<Use> uses;
    QList<Turn> turns;
    QList<double> fixedRolls; ///< What every draw returns: one for each turn, or none for real chance.
    Report report;            ///< What reading the books had to repair.

    /// Book files are looked for relative to `folder`.
    static Result<Scenario> fromJson(const Json &document, const QDir &folder);
    static Result<Scenario> read(const QString &path);

    /// Replaces the settings of the scenario's profile with those that `object` gives.
    Result<> applySettings(const Json &object);

    ScanSetup setUp() const;
    std::unique_ptr<Scanner> compile() const { return setUp().scanner(); }
    Dice diceFor(qsizetype turn) const;
};

/// Reads any file that can be imported, and under `classic` also a book in that profile's own shape.
Result<Book> readBookToScan(const QString &path, Profile profile, Report &report);

} // namespace lorewright
