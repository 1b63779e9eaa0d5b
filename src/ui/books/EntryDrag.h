#pragma once

#include "core/Id.h"

#include <QMimeData>

namespace lorewright {

/// Entries that are being dragged. Ids mean nothing in another library, so other programs cannot read it.
class EntryDrag : public QMimeData
{
    Q_OBJECT

public:
    EntryDrag(BookId from, QList<EntryId> dragged)
        : book(from)
        , entries(std::move(dragged))
    {
        setData(mimeType(), {});
    }

    static QString mimeType() { return QStringLiteral("application/x-lorewright-entry-drag"); }
    static const EntryDrag *in(const QMimeData *data) { return qobject_cast<const EntryDrag *>(data); }

    const BookId book;
    const QList<EntryId> entries;
};

} // namespace lorewright
