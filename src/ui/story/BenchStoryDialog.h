#pragma once

#include <QDialog>

namespace lorewright {

class BenchRunner;

/// Sets the test bench's story. It does not block, and each change is scanned at once. It deletes itself.
class BenchStoryDialog : public QDialog
{
    Q_OBJECT

public:
    BenchStoryDialog(BenchRunner &bench, QWidget *parent);
};

} // namespace lorewright
