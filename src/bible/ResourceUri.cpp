#include "bible/ResourceUri.h"

#include "core/Unicode.h"

namespace lorewright {

Result<ResourceUri> ResourceUri::parse(const QString &text)
{
    if (!text.startsWith(u'/') || text.contains(u"//"))
        return failure(ErrorKind::Input,
                       tr("“%1” is not a URI such as /character/ilse.").arg(unicode::excerpt(text)));
    return ResourceUri(text.endsWith(u'/') ? text.chopped(1) : text);
}

Result<> ResourceUri::checkId(const QString &id)
{
    if (id.isEmpty())
        return failure(ErrorKind::Input, tr("The id is empty."));
    if (id.contains(u'/'))
        return failure(ErrorKind::Input,
                       tr("“%1” cannot be part of a URI, because it has a slash.").arg(unicode::excerpt(id)));
    return {};
}

bool ResourceUri::isWithin(const ResourceUri &other) const
{
    const qsizetype length = other.m_path.size();
    return m_path.startsWith(other.m_path) && (m_path.size() == length || m_path[length] == u'/');
}

ResourceUri ResourceUri::rebased(const ResourceUri &from, const ResourceUri &to) const
{
    return ResourceUri(to.m_path + m_path.sliced(from.m_path.size()));
}

} // namespace lorewright
