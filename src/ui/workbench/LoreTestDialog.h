#pragma once

#include "ui/shell/Workspace.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class LoreTestDialog;
}

/// Names a lore test, and chooses the entries that its chat must and must not activate.
class LoreTestDialog : public QDialog
{
    Q_OBJECT

public:
    /// A test without a name is new, and starts with the expectations that `result` meets.
    LoreTestDialog(Workspace &workspace, std::shared_ptr<const CompiledBook> book, LoreTest test,
                   const ScanResult &result, QWidget *parent);
    ~LoreTestDialog() override;

    /// What the test bench has now, without a name or expectations.
    static LoreTest fromBench(const Bench &bench);

private:
    enum Column { Must = 1, MustNot };

    struct Row {
        EntryId id;
        QString name;
        std::optional<bool> fires;
    };

    void listEntries(const ScanResult &result);
    void validate();
    void save();

    std::unique_ptr<Ui::LoreTestDialog> m_ui;
    Workspace &m_workspace;
    std::shared_ptr<const CompiledBook> m_book;
    LoreTest m_test;
    QList<Row> m_rows;
};

} // namespace lorewright
