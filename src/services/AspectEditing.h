#pragma once

#include "storage/Library.h"

namespace lorewright {

/// What an author does to aspects. Each call that takes no Change is one undo step.
class AspectEditing
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::AspectEditing)

public:
    explicit AspectEditing(Library &library)
        : m_library(library)
        , m_resources(library.resources())
    {}

    /// Returns the first.
    Result<ResourceId> add(const QList<ResourceAspect> &aspects);
    /// It may have a new name. If one children key has given way to another, the children go into that.
    /// `renamedFields`, from and to, are renamed in all its resources too.
    Result<ResourceId> update(ResourceId row, const ResourceAspect &aspect,
                              const QMap<QString, QString> &renamedFields = {});

    /// The aspect of that name. If there is none it is added, as the starter aspect if it is one of those.
    Result<ResourceId> ensure(Change &change, const QString &name) const;

private:
    Library &m_library;
    const ResourceStore &m_resources;
};

} // namespace lorewright
