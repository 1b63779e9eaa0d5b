#pragma once

#include "analysis/BookComparison.h"
#include "analysis/WordDifferences.h"

#include <QTextEdit>

namespace lorewright {

/// Struck through or underlined, so that it does not rest on colour alone.
QTextCharFormat formatOf(TextRun::Kind kind);

/// Shows how fields changed, word by word.
class DifferenceView : public QTextEdit
{
    Q_OBJECT

public:
    /// For two views side by side, each can show just one of the texts.
    enum class Side { Both, Before, After };

    struct Section {
        QString heading;
        QList<FieldDifference> fields;

        static Section plain(const QString &heading, const QString &text)
        {
            return {heading, {{{}, {}, text, text}}};
        }
    };

    explicit DifferenceView(QWidget *parent = nullptr);

    void setSections(const QList<Section> &sections, Side side = Side::Both);

protected:
    void changeEvent(QEvent *event) override;

private:
    void write();
    void writeField(QTextCursor &cursor, const FieldDifference &field) const;

    QList<Section> m_sections;
    Side m_side = Side::Both;
};

} // namespace lorewright
