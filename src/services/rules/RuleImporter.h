#pragma once

#include "core/Progress.h"
#include "rules/srd/SrdRelease.h"

namespace lorewright {

struct RuleImport {
    QList<RuleSet> sets;
    QStringList notes = {};
};

/// A place that rules come from. It only reads; RuleEditing::install() stores what it gives, all or nothing.
class RuleImporter
{
public:
    RuleImporter() = default;
    virtual ~RuleImporter() = default;
    Q_DISABLE_COPY_MOVE(RuleImporter)

    virtual Result<RuleImport> read(const Progress &progress) const = 0;
};

/// Fetches a release of the 5e-database. Every file must have its checksum.
class SrdDownload final : public RuleImporter
{
public:
    /// The pinned release, from the mirror that LOREWRIGHT_SRD_MIRROR names if it is set.
    SrdDownload();
    explicit SrdDownload(SrdRelease release)
        : m_release(std::move(release))
    {}

    const SrdRelease &release() const { return m_release; }
    Result<RuleImport> read(const Progress &progress) const override;

private:
    SrdRelease m_release;
};

/// Reads the editions that a copy of the 5e-database has. It may be of another release, which is noted.
class SrdFolder final : public RuleImporter
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::RuleImporter)

public:
    explicit SrdFolder(QString path)
        : m_path(std::move(path))
    {}

    Result<RuleImport> read(const Progress &progress) const override;

private:
    QString m_path;
};

/// See readRulePack().
class PackFile final : public RuleImporter
{
public:
    explicit PackFile(QString path)
        : m_path(std::move(path))
    {}

    Result<RuleImport> read(const Progress &progress) const override;

private:
    QString m_path;
};

} // namespace lorewright
