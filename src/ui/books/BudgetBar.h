#pragma once

#include "lore/scan/ScanResult.h"

#include <QWidget>

namespace lorewright {

/// The token budget as a bar, with one segment for each activated entry, and a stub where it ran out.
class BudgetBar : public QWidget
{
    Q_OBJECT

public:
    struct Segment {
        EntryLabel entry;
        qint64 tokens = 0;
        bool cut = false; ///< The entry that did not fit.
    };

    using QWidget::QWidget;

    const QList<Segment> &segments() const { return m_segments; }
    void setResult(const ScanResult &result);
    void setHighlighted(EntryId entry);

    QSize sizeHint() const override { return {120, 16}; }
    QSize minimumSizeHint() const override { return {60, 16}; }

signals:
    void entryClicked(const lorewright::EntryLabel &entry);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    const Segment *segmentAt(double x) const;
    double widthOf(const Segment &segment) const
    {
        return double(segment.tokens) * width() / double(m_scale);
    }

    QList<Segment> m_segments;
    qint64 m_scale = 1; ///< The tokens that the whole bar stands for.
    EntryId m_highlighted;
};

} // namespace lorewright
