#pragma once

#include "bible/ProjectNotes.h"
#include "core/Result.h"
#include "formats/text/YamlTree.h"

#include <QCoreApplication>
#include <QDir>

namespace lorewright::novelrag {

// The members of a project's configuration that Lorewright keeps. The others can hold API keys.
inline constexpr QLatin1StringView aspectFileKey("resource_config");
inline constexpr QLatin1StringView resourceFolderKey("default_resource_dir");
inline constexpr QLatin1StringView backlogFileKey("backlog_path");
inline constexpr QLatin1StringView languageKey = project_key::language;
inline constexpr QLatin1StringView beliefsKey = project_key::beliefs;
/// Among Bible::settings, the content of the backlog's file.
inline constexpr QLatin1StringView backlogKey = project_key::backlog;

inline constexpr QLatin1StringView usualAspectFile("aspect.yml");

/// The folder of a NovelRAG project.
class ProjectFiles
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ProjectFiles)

public:
    explicit ProjectFiles(const QString &folder)
        : m_folder(QDir(folder).absolutePath())
    {}

    /// Of a path as a project has it, which may have been written on Windows.
    QString absolutePath(const QString &path) const;
    bool exists(const QString &path) const { return QFileInfo::exists(absolutePath(path)); }
    /// Also after following links.
    bool isInside(const QString &path) const;
    /// The name of the file that configures the project; empty if there is none.
    QString configFile() const;

    Result<QByteArray> read(const QString &path) const;
    /// Its errors, like those of read(), name the file.
    Result<yaml::Node> readYaml(const QString &path) const;
    /// Puts the file, and a line if that is not 0, in front of a cause.
    static Error fault(const QString &path, qsizetype line, const QString &cause);

private:
    QDir m_folder;
};

} // namespace lorewright::novelrag
