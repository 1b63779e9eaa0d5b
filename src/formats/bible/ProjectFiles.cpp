#include "formats/bible/ProjectFiles.h"

#include "core/Files.h"
#include "core/Limits.h"
#include "formats/bible/YamlValues.h"
#include "formats/text/MarkdownText.h"

#include <QRegularExpression>

namespace lorewright::novelrag {

namespace {

/// The part of the path that exists is made canonical, and the rest follows it.
QString resolved(const QString &path)
{
    const QFileInfo file(path);
    if (file.exists() || file.isRoot())
        return file.canonicalFilePath();
    return file.isSymLink() ? file.symLinkTarget() : QDir(resolved(file.path())).filePath(file.fileName());
}

} // namespace

QString ProjectFiles::absolutePath(const QString &path) const
{
    return QDir::cleanPath(m_folder.absoluteFilePath(QString(path).replace(u'\\', u'/')));
}

bool ProjectFiles::isInside(const QString &path) const
{
    static const QRegularExpression drive(uR"(\A[A-Za-z]:)"_s);
    const QString folder = resolved(m_folder.absolutePath());
    const bool isFromAnotherSystem = path.contains(drive) && QDir::isRelativePath(path);
    return !isFromAnotherSystem
           && resolved(absolutePath(path)).startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

QString ProjectFiles::configFile() const
{
    for (const QString &usual : {u"config.yml"_s, u"config.yaml"_s}) {
        if (exists(usual))
            return usual;
    }
    constexpr qint64 largestConfig = 64 * limits::kibibyte;
    for (const QFileInfo &file : m_folder.entryInfoList({u"*.yml"_s, u"*.yaml"_s}, QDir::Files, QDir::Name)) {
        if (file.size() > largestConfig || file.fileName() == usualAspectFile)
            continue;
        const auto members = yaml::membersOf(readYaml(file.fileName()).value_or(yaml::Node()));
        if (members.contains(aspectFileKey) || members.contains(beliefsKey)
            || members.contains(u"chat_llm"_s))
            return file.fileName();
    }
    return {};
}

Error ProjectFiles::fault(const QString &path, qsizetype line, const QString &cause)
{
    const QString name = QDir::toNativeSeparators(QDir::cleanPath(path));
    return {ErrorKind::Input, line > 0 ? tr("%1, line %2: %3").arg(name, QString::number(line), cause)
                                       : tr("%1: %2").arg(name, cause)};
}

Result<QByteArray> ProjectFiles::read(const QString &path) const
{
    if (QFileInfo(absolutePath(path)).size() > limits::yamlFileBytes)
        return failure(fault(path, 0,
                             tr("The file is larger than the limit of %1 MiB.")
                                 .arg(limits::yamlFileBytes / limits::mebibyte)));
    const Result<QByteArray> bytes = readFile(absolutePath(path));
    if (!bytes)
        return failure(fault(path, 0, bytes.error().message));
    return markdown::withUnixLineEnds(decodeText(*bytes).utf8);
}

Result<yaml::Node> ProjectFiles::readYaml(const QString &path) const
{
    LW_TRY(const QByteArray text, read(path));
    auto document = yaml::parseTree(text, 1, limits::textBytes);
    if (!document)
        return failure(fault(path, 0, document.error().message));
    if (document->hasSuccessor)
        return failure(fault(path, 0,
                             tr("More follows the first YAML document. Look for a line “---”, or one with "
                                "too little indent.")));
    return std::move(document->root);
}

} // namespace lorewright::novelrag
