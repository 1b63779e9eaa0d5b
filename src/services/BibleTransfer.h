#pragma once

#include "formats/bible/BibleHtml.h"
#include "formats/bible/NovelRagProject.h"
#include "storage/Library.h"

namespace lorewright {

struct BibleImportOptions {
    bool readsOutside = false; ///< See novelrag::ReadOptions.
    bool replaces = false;     ///< A resource takes the place of one that has its URI.
};

struct BibleImport {
    /// What kept it from changing anything, and needs the option of that name.
    enum class Obstacle { None, ReadsOutside, Replaces };

    Obstacle obstacle = Obstacle::None;
    QString message; ///< What was imported, or else the obstacle.
    qsizetype aspects = 0;
    qsizetype resources = 0;
    QStringList notes;
    ResourceId first; ///< Where to look.
};

/// Moves the bible between the library and files. An import is one undo step, and all of it happens or none.
class BibleTransfer
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::BibleTransfer)

public:
    explicit BibleTransfer(Library &library)
        : m_library(library)
        , m_resources(library.resources())
    {}

    static constexpr QLatin1StringView outline{"outline"};

    static bool isManuscript(const QString &path);

    /// The resources join those of aspects that the bible has already.
    Result<BibleImport> importProject(const QString &path, const BibleImportOptions &options = {},
                                      const Progress &progress = {});
    /// Adds a resource for each chapter at the end of that aspect.
    Result<BibleImport> importManuscript(const QString &path, const QString &aspectName = outline,
                                         const Progress &progress = {});

    struct Exported {
        qsizetype resources = 0;
        QStringList notes;
    };
    /// With the secrets, which stay marked.
    Result<Exported> exportProject(const QString &folder, const novelrag::WriteOptions &options = {},
                                   const Progress &progress = {}) const;
    /// Without a title it has the file's name.
    Result<Exported> exportPage(const QString &path, PageOptions options) const;

private:
    /// `clashes` gets the URIs that are taken.
    Result<Batch> joining(const AspectContents &incoming, bool replaces, QStringList &clashes) const;
    Result<QStringList> missingTargetsOf(const Bible &bible) const;

    Library &m_library;
    const ResourceStore &m_resources;
};

} // namespace lorewright
