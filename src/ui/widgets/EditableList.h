#pragma once

#include <QWidget>

#include <functional>

class QBoxLayout;
class QLineEdit;
class QToolButton;

namespace lorewright {

/// A short list whose items are rows of controls, with buttons to add and remove them. A row is a widget with
/// a `Value`, value() and setValue().
class EditableList : public QWidget
{
    Q_OBJECT

public:
    explicit EditableList(QWidget *parent = nullptr);

    void setUp(const QString &addText, std::function<QWidget *()> makeRow);
    /// With a menu, it is the owner who adds.
    QToolButton *addButton() const { return m_add; }

    template<class Row>
    QList<typename Row::Value> values() const
    {
        QList<typename Row::Value> all;
        for (const QWidget *row : m_rows)
            all.append(static_cast<const Row *>(row)->value());
        return all;
    }

    template<class Row>
    void setValues(const QList<typename Row::Value> &all)
    {
        const QSignalBlocker quiet(this);
        setCount(all.size());
        for (qsizetype at = 0; at < all.size(); ++at)
            static_cast<Row *>(m_rows[at])->setValue(all[at]);
    }

signals:
    void edited();

private:
    void setCount(qsizetype count);
    void appendRow();
    void removeRow(QWidget *row);

    QBoxLayout *m_layout;
    QToolButton *m_add;
    std::function<QWidget *()> m_makeRow;
    QList<QWidget *> m_rows;
};

/// Leaves the cursor where it is if the text is the same.
void showText(QLineEdit *edit, const QString &text);

} // namespace lorewright
