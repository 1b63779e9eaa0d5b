#pragma once

#include "bible/Operation.h"
#include "core/JsonFwd.h"

namespace lorewright {

class ObjectReader;
class ResourceStore;

/// An operation as a small model can write it: by URIs, with no indexes, and with every value a text.
struct ResourceEdit {
    enum class Action { Create, Update, Delete, Move };

    Action action = Action::Update;
    QString uri;
    QList<std::pair<QString, QString>> properties;
    QString to;
    std::optional<int> position; ///< From 1.

    static Json schema();
    void read(ObjectReader &object);
    Result<Batch> toBatch(const ResourceStore &bible) const;
};

} // namespace lorewright
