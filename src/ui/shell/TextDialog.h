#pragma once

#include <QString>

class QWidget;

namespace lorewright {

/// Opens a window with a text to read and copy, such as an import report.
void showTextDialog(QWidget *parent, const QString &title, const QString &text);

} // namespace lorewright
