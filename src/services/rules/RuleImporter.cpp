#include "services/rules/RuleImporter.h"

#include "core/Files.h"
#include "core/Literals.h"
#include "formats/RulePack.h"
#include "llm/Download.h"
#include "rules/srd/SrdRules.h"

#include <QCryptographicHash>
#include <QDir>

namespace lorewright {

namespace {

using Editions = QMap<RuleSource::Kind, SrdFiles>;

Result<RuleImport> convert(const Editions &editions)
{
    RuleImport import;
    for (auto edition = editions.begin(); edition != editions.end(); ++edition) {
        LW_TRY(import.sets.emplace_back(), readSrd(edition.value(), edition.key()));
    }
    return import;
}

/// People choose the repository, the folder around it, or one inside it.
QString folderOf(const QString &edition, const QString &chosen)
{
    const QStringList parts = QDir(chosen).absolutePath().split(u'/');
    const bool isInside2024 = parts.mid(parts.size() - 2).contains(u"2024"_s);
    QStringList candidates;
    for (const QString &start : {u"src/"_s, QString(), u"5e-database/src/"_s})
        candidates << start + edition + u"/en"_s << start + edition;
    if (isInside2024 == (edition == u"2024"))
        candidates << u"en"_s << u"."_s;
    for (const QString &candidate : std::as_const(candidates)) {
        if (const QDir folder(QDir(chosen).filePath(candidate));
            !folder.entryList({u"5e-SRD-*.json"_s}, QDir::Files).isEmpty())
            return folder.path();
    }
    return {};
}

} // namespace

SrdDownload::SrdDownload()
    : m_release(SrdRelease::pinned())
{
    if (const QString mirror = qEnvironmentVariable("LOREWRIGHT_SRD_MIRROR"); !mirror.isEmpty())
        m_release.address = QUrl(mirror.endsWith(u'/') ? mirror : mirror + u'/');
}

Result<RuleImport> SrdDownload::read(const Progress &progress) const
{
    QList<RemoteFile> files;
    for (const SrdRelease::File &file : m_release.files)
        files.append({m_release.address.resolved(QUrl(file.path)), file.sha256, file.size});
    LW_TRY(const QList<QByteArray> contents, download(files, progress));
    Editions editions;
    for (qsizetype at = 0; at < contents.size(); ++at)
        editions[m_release.files[at].edition].insert(m_release.files[at].name(), contents[at]);
    return convert(editions);
}

Result<RuleImport> SrdFolder::read(const Progress &progress) const
{
    if (!QFileInfo(m_path).isDir())
        return failure(aboutFile(m_path, {ErrorKind::Input, tr("There is no such folder.")}));
    const SrdRelease release = SrdRelease::pinned();
    Editions editions;
    QStringList differing;
    qint64 done = 0;
    for (const SrdRelease::File &file : release.files) {
        LW_CHECK(progress.advance(done++, release.files.size()));
        const QString edition = RuleSource{file.edition}.key();
        const QString folder = folderOf(edition, m_path);
        if (folder.isEmpty())
            continue;
        const QString path = QDir(folder).filePath(file.name());
        const Result<QByteArray> bytes = readFile(path);
        if (!bytes)
            return failure(aboutFile(QDir::cleanPath(path), bytes.error()));
        editions[file.edition].insert(file.name(), *bytes);
        // Git gives Windows its own line ends.
        if (QCryptographicHash::hash(QByteArray(*bytes).replace("\r\n", "\n"), QCryptographicHash::Sha256)
                .toHex()
            != file.sha256)
            differing.append(edition + u'/' + file.name());
    }
    if (editions.isEmpty())
        return failure(
            aboutFile(m_path, {ErrorKind::Input, tr("This is not a copy of the 5e-database, which has such "
                                                    "files as src/2014/en/5e-SRD-Spells.json.")}));
    LW_TRY(RuleImport import, convert(editions));
    if (!differing.isEmpty())
        import.notes.append(tr("These files are not those of the release that Lorewright knows, and were "
                               "read as they are: %1.")
                                .arg(differing.join(u", ")));
    return import;
}

Result<RuleImport> PackFile::read(const Progress &) const
{
    const Result<RuleSet> pack = readFile(m_path).and_then([this](const QByteArray &bytes) {
        return readRulePack(bytes, QFileInfo(m_path).completeBaseName());
    });
    if (!pack)
        return failure(aboutFile(m_path, pack.error()));
    return RuleImport{{*pack}};
}

} // namespace lorewright
