#pragma once

#include "bible/ResourceAspect.h"
#include "core/Progress.h"

namespace lorewright::novelrag {

struct ReadOptions {
    bool readsOutside = false; ///< Without it, a path that leaves the folder is an ErrorKind::Conflict.
};

struct Project {
    Bible bible;
    QStringList notes; ///< What the author should know about the files.
};

/// Whether `path` is a project's folder, or a YAML file that could be its configuration or its list of
/// aspects.
bool isProject(const QString &path);
/// An error names the file, and the line if there is one.
Result<Project> readProject(const QString &path, const ReadOptions &options = {},
                            const Progress &progress = {});

struct WriteOptions {
    bool oldRelationsKey = false; ///< "relations" in place of "relationships".
    bool replacesOther =
        false; ///< For BibleTransfer, which otherwise refuses a folder that holds another project.
};

/// Writes nothing outside the folder, and leaves a configuration that is there as it is. Returns notes.
Result<QStringList> writeProject(const Bible &bible, const QString &folder, const WriteOptions &options = {},
                                 const Progress &progress = {});

} // namespace lorewright::novelrag
