#include "support/Bibles.h"

#include "bible/OperationJson.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "services/BibleTransfer.h"
#include "services/ResourceEditing.h"

namespace lorewright::test {

ResourceUri uri(const char *text)
{
    return must(ResourceUri::parse(QString::fromUtf8(text)));
}

Batch operations(const QByteArray &json)
{
    return must(json::parse(json).and_then(readOperations));
}

Saltmere::Saltmere()
{
    must(BibleTransfer(*library).importProject(dataPath(u"novelrag/saltmere"_s)));
}

Result<BibleOutcome> Saltmere::apply(const QByteArray &json) const
{
    LW_TRY(const Batch batch, json::parse(json).and_then(readOperations));
    return ResourceEditing(*library).apply(batch);
}

QStringList Saltmere::idsIn(const char *text, const QString &key) const
{
    QStringList ids;
    for (const DirectiveElement &child : must(library->resources().children(at(text).row, key)))
        ids.append(child.uri.id());
    return ids;
}

} // namespace lorewright::test
