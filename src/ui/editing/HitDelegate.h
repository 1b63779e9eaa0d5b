#pragma once

#include "analysis/Replacement.h"
#include "analysis/WordDifferences.h"
#include "ui/widgets/FlatDelegate.h"

namespace lorewright {

/// The text around a hit on one line: what is before it, what goes, what comes, and what is after it.
QList<TextRun> contextOf(const TextHit &hit);

/// Paints that into a row of an unsorted list.
class HitDelegate final : public FlatDelegate
{
public:
    HitDelegate(std::function<TextHit(int row)> hitAt, QObject *parent)
        : FlatDelegate(9, Color::Selection, parent)
        , m_hitAt(std::move(hitAt))
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

private:
    std::function<TextHit(int row)> m_hitAt;
};

} // namespace lorewright
