#include "ui/bible/ResourcePicker.h"

#include "ui/bible/ShownName.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/RowsView.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace lorewright {

ResourcePicker::ResourcePicker(QWidget *parent)
    : QWidget(parent)
    , m_words(new QLineEdit(this))
    , m_list(new RowsView(this))
{
    m_words->setObjectName("pickerWords");
    m_words->setPlaceholderText(tr("Type part of a name"));
    m_words->setAccessibleName(tr("Part of a name"));
    m_words->installEventFilter(this);
    setFocusProxy(m_words);
    setFocusPolicy(Qt::StrongFocus); // Or a label's underlined letter would do nothing.
    m_list->setObjectName("pickerMatches");
    m_list->setProperty("look", u"boxed"_s);
    m_list->setAccessibleName(tr("Matches"));
    m_list->setFocusPolicy(Qt::ClickFocus);
    m_list->setUp({{}}, [this](int row, int, int role) -> QVariant {
        const ResourceLabel &match = m_matches[row];
        if (role == Qt::DisplayRole)
            return shownName(match.uri, match.name);
        if (role == FlatDelegate::NoteRole)
            return match.uri.isAspect() ? tr("The whole aspect") : match.uri.parent().text();
        return role == Qt::ToolTipRole ? match.uri.text() : QVariant();
    });
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_words);
    layout->addWidget(m_list);
    connect(m_words, &QLineEdit::textEdited, this, &ResourcePicker::search);
    connect(m_list, &RowsView::currentRowChanged, this, &ResourcePicker::chosenChanged);
    connect(m_list, &RowsView::rowActivated, this, &ResourcePicker::confirm);
}

void ResourcePicker::setUp(Workspace &workspace, std::function<bool(const ResourceUri &)> accepts)
{
    m_workspace = &workspace;
    m_accepts = std::move(accepts);
    search();
}

ResourceLabel ResourcePicker::chosen() const
{
    return m_matches.value(m_list->currentRow());
}

void ResourcePicker::search()
{
    constexpr qint64 mostMatches = 100;
    m_searching = true;
    m_workspace->lookUp(
        m_job, this,
        [words = m_words->text()](const Library &library, const Progress &) {
            return library.resources().search(words, mostMatches);
        },
        [this](Result<QList<ResourceLabel>> found) {
            m_searching = false;
            m_list->setRowCount(0);
            m_matches = m_workspace->shown(std::move(found));
            m_matches.removeIf([this](const ResourceLabel &match) { return !m_accepts(match.uri); });
            m_list->setRowCount(int(m_matches.size()));
            if (!m_words->text().isEmpty())
                m_list->setCurrentRow(0);
            emit chosenChanged();
            if (std::exchange(m_confirmWhenFound, false))
                confirm();
        });
}

void ResourcePicker::confirm()
{
    m_confirmWhenFound = m_searching;
    if (m_searching || !chosen().row.isValid())
        return;
    m_words->setText(chosen().name);
    emit confirmed();
}

bool ResourcePicker::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        m_list->setCurrentRow(std::max(
            0, std::min(m_list->currentRow() + (key == Qt::Key_Up ? -1 : 1), int(m_matches.size()) - 1)));
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        confirm();
    else
        return false;
    return true;
}

} // namespace lorewright
