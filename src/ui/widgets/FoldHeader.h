#pragma once

#include <QAbstractButton>

namespace lorewright {

/// The row that folds a section open and shut. While shut, it sums up what is set inside.
class FoldHeader : public QAbstractButton
{
    Q_OBJECT

public:
    explicit FoldHeader(QWidget *parent = nullptr);

    void setBody(QWidget *body);
    const QString &summary() const { return m_summary; }
    void setSummary(const QString &summary);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_summary;
};

} // namespace lorewright
