#pragma once

#include "core/Result.h"

#include <QCoreApplication>

namespace lorewright {

/// The path that identifies a resource: "/" for the whole bible, "/aspect", or "/aspect/id/id".
class ResourceUri
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ResourceUri)

public:
    /// The root.
    ResourceUri() = default;

    static Result<ResourceUri> parse(const QString &text);
    /// An id, or an aspect's name, is not empty and has no slash.
    static Result<> checkId(const QString &id);

    QString text() const { return isRoot() ? u"/"_s : m_path; }
    /// 0 for the root, and 1 for an aspect.
    qsizetype depth() const { return m_path.count(u'/'); }
    bool isRoot() const { return m_path.isEmpty(); }
    bool isAspect() const { return depth() == 1; }
    bool isResource() const { return depth() > 1; }

    /// The last segment.
    QString id() const { return m_path.sliced(m_path.lastIndexOf(u'/') + 1); }
    ResourceUri aspect() const { return ResourceUri(m_path.section(u'/', 0, 1)); }
    /// The root is its own parent.
    ResourceUri parent() const { return ResourceUri(m_path.left(m_path.lastIndexOf(u'/'))); }
    /// `id` must pass checkId().
    ResourceUri child(const QString &id) const { return ResourceUri(m_path + u'/' + id); }

    /// Whether it is `other`, or lies inside it.
    bool isWithin(const ResourceUri &other) const;
    /// What it becomes when `from`, which it is within, becomes `to`.
    ResourceUri rebased(const ResourceUri &from, const ResourceUri &to) const;

    bool operator==(const ResourceUri &) const = default;
    bool operator<(const ResourceUri &other) const { return m_path < other.m_path; }
    friend size_t qHash(const ResourceUri &uri, size_t seed = 0) { return ::qHash(uri.m_path, seed); }

private:
    explicit ResourceUri(QString path)
        : m_path(std::move(path))
    {}

    QString m_path;
};

} // namespace lorewright
