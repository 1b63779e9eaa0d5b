#pragma once

#include "ui/widgets/Banner.h"

class QLabel;
class QVBoxLayout;

namespace lorewright {

/// A short list of things to go to, each with a text that wraps and a few commands.
class LinkList : public QWidget
{
    Q_OBJECT

public:
    struct Item {
        Notice::Choice title;
        QString note;
        QString text;
        QList<Notice::Choice> choices = {};
        bool warns = false;
    };

    explicit LinkList(QWidget *parent = nullptr);

    /// Of many it shows the first, and the rest on request. `footer` is shown below them, such as what to do
    /// if there are none.
    void setItems(const QList<Item> &items, const QString &footer = {});
    const QList<Item> &items() const { return m_items; }

private:
    class Row;

    void showItems();

    QList<Item> m_items;
    qsizetype m_shown = 0;
    QList<Row *> m_rows;
    QVBoxLayout *m_layout;
    QLabel *m_footer;
    QVBoxLayout *m_more;
};

} // namespace lorewright
