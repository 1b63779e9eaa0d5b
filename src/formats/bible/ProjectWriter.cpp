#include "core/Files.h"
#include "core/Json.h"
#include "formats/bible/NovelRagProject.h"
#include "formats/bible/ProjectFiles.h"
#include "formats/bible/YamlValues.h"

#include <QSet>

namespace lorewright::novelrag {

namespace {

class ProjectWriter
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ProjectWriter)

public:
    ProjectWriter(const Bible &bible, const QString &folder)
        : m_bible(bible)
        , m_files(folder)
        , m_settings(bible.settings)
    {}

    Result<QStringList> write(const WriteOptions &options, const Progress &progress)
    {
        LW_TRY(const QString relationsKey, chooseRelationsKey(options));
        const QString configFile = m_files.configFile();
        followExistingConfig(configFile);
        const QString aspectFile = claim(m_settings.value(aspectFileKey).readable(), usualAspectFile);
        const auto earlier = yaml::membersOf(m_files.readYaml(aspectFile).value_or(yaml::Node()));
        addBacklog(!configFile.isEmpty());

        Properties aspects;
        for (auto [aspect, elements] : m_bible.aspects) {
            LW_CHECK(progress.advance(aspects.size(), m_bible.aspects.size()));
            aspect.path = pathFor(aspect, yaml::membersOf(earlier.value(aspect.name)).value(u"path"_s).text);
            aspects.insert(aspect.name, aspect.toFields());
            PropertyList list;
            for (const Element &element : std::as_const(elements))
                list.append(element.toFields(relationsKey, aspect.childrenKeys));
            if (!list.isEmpty() || m_files.exists(aspect.path))
                addYaml(aspect.path, list);
        }
        addYaml(aspectFile, aspects);
        addConfig(configFile, aspectFile);
        LW_CHECK(flush());
        return m_notes;
    }

private:
    Result<QString> chooseRelationsKey(const WriteOptions &options)
    {
        bool currentIsTaken = std::ranges::any_of(m_bible.aspects, [](const AspectContents &each) {
            return each.aspect.childrenKeys.contains(relations_key::current);
        });
        ResourceUri takesOld;
        m_bible.forEach([&](const ResourceUri &uri, const Element &element) {
            currentIsTaken |= element.properties.contains(relations_key::current);
            takesOld = element.properties.contains(relations_key::old) ? uri : takesOld;
        });
        if (!currentIsTaken && !options.oldRelationsKey)
            return relations_key::current;
        if (!takesOld.isRoot())
            return failure(
                ErrorKind::Input,
                tr("The relations must be written as “relations”, but %1 has a property of that name.")
                    .arg(takesOld.text()));
        if (!options.oldRelationsKey)
            m_notes.append(tr("The relations are written in the older form, because the bible uses "
                              "“relationships” for something else."));
        return relations_key::old;
    }

    /// NovelRAG finds the files through the configuration that stays.
    void followExistingConfig(const QString &configFile)
    {
        if (configFile.isEmpty())
            return;
        const auto config = yaml::membersOf(m_files.readYaml(configFile).value_or(yaml::Node()));
        for (const QString name : {aspectFileKey, resourceFolderKey, backlogFileKey})
            m_settings.insert(name, config.value(name).text);
        m_taken.insert(keyOf(configFile));
    }

    /// Some file systems ignore case.
    QString keyOf(const QString &path) const { return m_files.absolutePath(path).toCaseFolded(); }

    bool isUsable(const QString &path) const
    {
        return !path.isEmpty() && QDir::isRelativePath(path) && m_files.isInside(path)
               && !m_taken.contains(keyOf(path));
    }

    QString claim(const QString &wanted, const QString &fallback)
    {
        QString path = isUsable(wanted) ? wanted : fallback;
        m_taken.insert(keyOf(path));
        return path;
    }

    /// `earlier` is the file that the aspect has in the project that is being written over.
    QString pathFor(const ResourceAspect &aspect, const QString &earlier)
    {
        if (isUsable(earlier))
            return claim(earlier, {});
        const auto isFree = [this](const QString &path) { return isUsable(path) && !m_files.exists(path); };
        if (isFree(aspect.path))
            return claim(aspect.path, {});
        const QString folder = m_settings.value(resourceFolderKey).readable();
        const QString stem =
            (isUsable(folder + u"/any"_s) ? folder : u"."_s) + u'/' + safeFileName(aspect.name);
        QString path = stem + u".yml"_s;
        for (int number = 0; !isFree(path) || path == u"./config.yml"; ++number)
            path = stem + u"_%1.yml"_s.arg(number);
        if (!aspect.path.isEmpty())
            m_notes.append(
                tr("The aspect “%1” is written to %2, because %3 is outside the folder or is taken.")
                    .arg(aspect.name, path, aspect.path));
        return claim(path, {});
    }

    void addYaml(const QString &path, const PropertyValue &value)
    {
        m_output.append({path, yaml::writeBlock(value.toJson())});
    }

    /// A file that is there is the backlog's only if the folder's own configuration says so.
    void addBacklog(bool isConfigured)
    {
        if (!m_settings.contains(backlogKey))
            return;
        QString path = m_settings.value(backlogFileKey).readable();
        if (isConfigured && !isUsable(path)) {
            m_notes.append(tr("The backlog is not written, because the folder’s configuration has no file "
                              "for it in the folder."));
            return;
        }
        for (int number = 0; !isConfigured && (!isUsable(path) || m_files.exists(path)); ++number)
            path = u"backlog_%1.json"_s.arg(number);
        claim(path, {});
        m_settings.insert(backlogFileKey, path);
        m_output.append({path, json::indented(m_settings.take(backlogKey).toJson(), 4)});
    }

    void addConfig(const QString &existing, const QString &aspectFile)
    {
        Properties config;
        for (const QString name :
             {aspectFileKey, resourceFolderKey, backlogFileKey, languageKey, beliefsKey}) {
            if (m_bible.settings.contains(name) || (name == backlogFileKey && m_settings.contains(name)))
                config.insert(name, name == aspectFileKey ? aspectFile : m_settings.value(name));
        }
        if (!existing.isEmpty())
            m_notes.append(tr("%1 is left as it was, since it may hold API keys.").arg(existing));
        else if (!config.isEmpty())
            addYaml(u"config.yml"_s, config);
    }

    /// Nothing is written before all has been put together.
    Result<> flush() const
    {
        for (const auto &[path, bytes] : m_output) {
            if (!m_files.isInside(path))
                return failure(
                    ProjectFiles::fault(path, 0, tr("It is a link that leads out of the folder.")));
        }
        for (const auto &[path, bytes] : m_output) {
            const QFileInfo file(m_files.absolutePath(path));
            if (!QDir().mkpath(file.path()))
                return failure(aboutFile(file.path(), {ErrorKind::Input, tr("The folder cannot be made.")}));
            LW_CHECK(writeFile(file.filePath(), bytes));
        }
        return {};
    }

    const Bible &m_bible;
    ProjectFiles m_files;
    Properties m_settings;
    QSet<QString> m_taken;
    QList<std::pair<QString, QByteArray>> m_output;
    QStringList m_notes;
};

} // namespace

Result<QStringList> writeProject(const Bible &bible, const QString &folder, const WriteOptions &options,
                                 const Progress &progress)
{
    if (folder.isEmpty() || QFileInfo(folder).isFile())
        return failure(aboutFile(folder, {ErrorKind::Input, ProjectWriter::tr("A project needs a folder.")}));
    return ProjectWriter(bible, folder).write(options, progress);
}

} // namespace lorewright::novelrag
