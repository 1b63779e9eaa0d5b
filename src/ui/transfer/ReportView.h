#pragma once

#include "formats/Report.h"

#include <QPlainTextEdit>

namespace lorewright {

struct ReportSection {
    QString heading;
    QStringList lines;
    bool isProblem = false;

    static ReportSection of(const QString &heading, const Report &report);
};

/// Shows what an import repaired or an export loses, as text that can be selected.
class ReportView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit ReportView(QWidget *parent = nullptr);

    /// Of a very long section it shows only the start.
    void setSections(QList<ReportSection> sections);
    /// Puts all of it on the clipboard.
    void copyAll() const;

private:
    QList<ReportSection> m_sections;
};

/// Opens a window with a report. It deletes itself.
void showReportDialog(QWidget *parent, const QString &title, const QString &summary,
                      const QList<ReportSection> &sections);

} // namespace lorewright
