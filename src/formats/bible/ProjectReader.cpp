#include "core/Json.h"
#include "core/JsonReader.h"
#include "formats/bible/NovelRagProject.h"
#include "formats/bible/ProjectFiles.h"
#include "formats/bible/YamlValues.h"

namespace lorewright::novelrag {

namespace {

using Kind = yaml::Node::Kind;

class ProjectReader
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ProjectReader)

public:
    ProjectReader(const QString &folder, const ReadOptions &options)
        : m_files(folder)
        , m_options(options)
    {}

    /// `givenFile` may be empty, the configuration, or the list of aspects.
    Result<Project> read(const QString &givenFile, const Progress &progress)
    {
        LW_TRY(const yaml::Node given, givenFile.isEmpty() ? yaml::Node() : m_files.readYaml(givenFile));
        const bool givenListsAspects =
            std::ranges::any_of(
                given.items, [](const yaml::Node &item) { return yaml::membersOf(item).contains(u"path"_s); })
            && !yaml::membersOf(given).contains(aspectFileKey);
        LW_CHECK(readConfig(givenFile.isEmpty() || givenListsAspects ? m_files.configFile() : givenFile));
        const QString aspectFile = givenListsAspects ? givenFile : setting(aspectFileKey, usualAspectFile);
        if (!m_files.exists(aspectFile))
            return failure(
                ProjectFiles::fault(m_files.absolutePath(aspectFile), 0,
                                    tr("The folder has no such file, so it is not a NovelRAG project.")));
        LW_TRY(const yaml::Node aspects, readYaml(aspectFile));
        if (aspects.kind != Kind::Map && aspects.kind != Kind::Null)
            return failure(
                ProjectFiles::fault(aspectFile, aspects.line, tr("It must be a map from names to aspects.")));
        for (const yaml::Node &aspect : yaml::membersOf(aspects)) {
            LW_CHECK(progress.advance(m_project.bible.aspects.size(), aspects.items.size()));
            LW_CHECK(readAspect(aspectFile, aspect));
        }
        LW_CHECK(readBacklog());
        return std::move(m_project);
    }

private:
    QString setting(const QString &name, const QString &fallback = {}) const
    {
        const QString value = m_project.bible.settings.value(name).readable();
        return value.isEmpty() ? fallback : value;
    }

    Result<> checkInside(const QString &path) const
    {
        if (m_options.readsOutside || m_files.isInside(path))
            return {};
        return failure(ErrorKind::Conflict,
                       tr("The project refers to %1, which is outside its folder.").arg(path));
    }

    Result<yaml::Node> readYaml(const QString &path)
    {
        LW_CHECK(checkInside(path));
        LW_TRY(yaml::Node root, m_files.readYaml(path));
        // PyYAML would drop the first of the two without a word.
        if (const QList<yaml::Node> repeated = yaml::repeatedMembers(root); !repeated.isEmpty())
            return failure(
                ProjectFiles::fault(path, repeated.first().line,
                                    tr("“%1” is there twice. Remove one, or look for a missing dash.")
                                        .arg(repeated.first().name)));
        return root;
    }

    Result<> readConfig(const QString &path)
    {
        if (path.isEmpty())
            return {};
        LW_TRY(const yaml::Node config, m_files.readYaml(path));
        if (config.kind != Kind::Map && config.kind != Kind::Null)
            return failure(ProjectFiles::fault(
                path, config.line,
                tr("It is neither a configuration nor a list of aspects. Choose the project’s folder.")));
        auto members = yaml::membersOf(config);
        if (!members.contains(languageKey) && members.contains(u"template_lang"_s))
            members.insert(languageKey, members.value(u"template_lang"_s));
        for (const QString name :
             {aspectFileKey, resourceFolderKey, backlogFileKey, languageKey, beliefsKey}) {
            if (const yaml::Node member = members.value(name); member.kind != Kind::Null)
                m_project.bible.settings.insert(name, member.isScalar() ? PropertyValue(member.text)
                                                                        : yaml::valueOf(member));
        }
        return {};
    }

    Result<> readBacklog()
    {
        const QString path = setting(backlogFileKey);
        if (path.isEmpty() || !m_files.exists(path))
            return {};
        LW_CHECK(checkInside(path));
        LW_TRY(const QByteArray text, m_files.read(path));
        json::Repairs repairs;
        const Result<Json> items =
            text.trimmed().isEmpty() ? Json::array() : json::parseTolerantly(text, repairs);
        if (!items || !items->is_array())
            return failure(ProjectFiles::fault(
                path, 0, items ? tr("The backlog must be a list.") : items.error().message));
        m_project.bible.settings.insert(backlogKey, PropertyValue::fromJson(*items));
        return {};
    }

    Result<> readAspect(const QString &aspectFile, const yaml::Node &node)
    {
        const auto aspect = ResourceAspect::fromFields(node.name, yaml::valueOf(node).fields());
        if (!aspect || aspect->path.isEmpty())
            return failure(ProjectFiles::fault(aspectFile, node.line,
                                               aspect ? tr("The aspect “%1” has no path.").arg(node.name)
                                                      : aspect.error().message));
        AspectContents &contents = m_project.bible.aspects.emplace_back(AspectContents{*aspect});
        LW_CHECK(checkInside(aspect->path));
        if (!m_files.exists(aspect->path)) {
            m_project.notes.append(
                tr("The aspect “%1” is empty, because there is no file %2.").arg(aspect->name, aspect->path));
            return {};
        }
        LW_TRY(const yaml::Node list, readYaml(aspect->path));
        QHash<QString, qsizetype> ids;
        LW_TRY(contents.elements, readList(*aspect, list, aspect->uri(), ids));
        return {};
    }

    /// `ids` are those of the parent's children so far, with their lines.
    Result<QList<Element>> readList(const ResourceAspect &aspect, const yaml::Node &list,
                                    const ResourceUri &parent, QHash<QString, qsizetype> &ids) const
    {
        const auto fault = [&](const yaml::Node &node, const QString &cause) {
            return failure(
                ProjectFiles::fault(aspect.path, node.line, tr("In %1: %2").arg(parent.text(), cause)));
        };
        if (list.kind != Kind::List && list.kind != Kind::Null)
            return fault(list, parent.isAspect()
                                   ? tr("The file must be a list of resources.")
                                   : tr("“%1” holds children, so it must be a list.").arg(list.name));
        QList<Element> elements;
        for (const yaml::Node &item : list.items) {
            const auto members = yaml::membersOf(item);
            Properties fields;
            for (const yaml::Node &member : members) {
                // An id is taken as it is written, so that 007 and no are what they seem.
                if (!aspect.childrenKeys.contains(member.name))
                    fields.insert(member.name, member.name == u"id" && member.isScalar()
                                                   ? PropertyValue(member.text)
                                                   : yaml::valueOf(member));
            }
            auto element = Element::fromFields(fields);
            if (!element)
                return fault(item, element.error().message);
            if (ids.contains(element->id))
                return fault(item, tr("The id “%1” is there twice; see also line %2.")
                                       .arg(element->id, QString::number(ids[element->id])));
            ids.insert(element->id, item.line);
            QHash<QString, qsizetype> inner;
            for (const QString &key : aspect.childrenKeys) {
                LW_TRY(QList<Element> children,
                       readList(aspect, members.value(key), parent.child(element->id), inner));
                if (!children.isEmpty())
                    element->children.insert(key, children);
            }
            elements.append(std::move(*element));
        }
        return elements;
    }

    ProjectFiles m_files;
    ReadOptions m_options;
    Project m_project;
};

} // namespace

bool isProject(const QString &path)
{
    const QFileInfo file(path);
    if (!file.isDir())
        return QStringList{u"yml"_s, u"yaml"_s}.contains(file.suffix(), Qt::CaseInsensitive)
               && ProjectFiles(file.path()).exists(usualAspectFile);
    const ProjectFiles files(path);
    return files.exists(usualAspectFile)
           || yaml::membersOf(files.readYaml(files.configFile()).value_or(yaml::Node()))
                  .contains(aspectFileKey);
}

Result<Project> readProject(const QString &path, const ReadOptions &options, const Progress &progress)
{
    const QFileInfo given(path);
    if (!given.exists())
        return failure(ProjectFiles::fault(path, 0, ProjectReader::tr("There is no such folder or file.")));
    return ProjectReader(given.isDir() ? path : given.path(), options)
        .read(given.isDir() ? QString() : given.fileName(), progress);
}

} // namespace lorewright::novelrag
