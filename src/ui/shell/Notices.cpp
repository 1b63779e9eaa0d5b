#include "ui/shell/Notices.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>
#include <QToolButton>

namespace lorewright {

namespace {

using namespace std::chrono_literals;

void announce(Banner *banner)
{
    banner->show();
    QAccessibleEvent alert(banner, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

/// The left and right end of the widest stretch that has nothing in it.
std::pair<int, int> widestGapIn(const QStatusBar &bar)
{
    QList<QWidget *> items = bar.findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    items.removeIf([](const QWidget *item) { return !item->isVisible(); });
    std::ranges::sort(items, {}, &QWidget::x);
    std::pair<int, int> widest;
    int from = 0;
    for (const QWidget *item : std::as_const(items)) {
        if (item->x() - from > widest.second - widest.first)
            widest = {from, item->x()};
        from = item->x() + item->width();
    }
    return widest;
}

} // namespace

Notices::Notices(QBoxLayout *banners, QWidget *stage, QStatusBar *statusBar, QObject *parent)
    : QObject(parent)
    , m_banners(banners)
    , m_stage(stage)
    , m_statusBar(statusBar)
{
    stage->installEventFilter(this);
    statusBar->installEventFilter(this);
    m_toastTimer.setInterval(8s);
    connect(&m_toastTimer, &QTimer::timeout, this, [this] {
        if (!m_toast || !m_toast->underMouse())
            dismissToast();
    });
}

void Notices::showProblem(const Notice &notice, const QString &topic)
{
    dismissProblem(topic);
    auto *banner = new Banner(notice, Banner::Look::Problem, m_banners->parentWidget());
    m_banners->addWidget(banner);
    m_problems.insert(topic, banner);
    announce(banner);
}

void Notices::dismissProblem(const QString &topic)
{
    if (const QPointer<Banner> banner = m_problems.take(topic))
        banner->dismiss();
}

void Notices::showError(const Error &error)
{
    if (error.kind != ErrorKind::Cancelled)
        showProblem({error.message});
}

void Notices::showToast(const Notice &notice)
{
    dismissToast();
    m_toast = new Banner(notice, Banner::Look::Toast, m_stage->window());
    placeToast();
    announce(m_toast);
    m_toastTimer.start();
}

void Notices::dismissToast()
{
    m_toastTimer.stop();
    if (const QPointer<Banner> toast = std::exchange(m_toast, nullptr))
        toast->dismiss();
}

void Notices::dismissAll()
{
    dismissToast();
    while (!m_problems.isEmpty())
        dismissProblem(QString(*m_problems.keyBegin()));
    for (const QPointer<QWidget> &task : std::exchange(m_tasks, {}))
        delete task;
}

void Notices::placeToast()
{
    if (!m_toast)
        return;
    constexpr int margin = 14;
    constexpr int widest = 720;
    m_toast->ensurePolished();
    // A label that wraps would rather be narrow, so the width is worked out from the text.
    const int wanted =
        m_toast->minimumSizeHint().width() + m_toast->fontMetrics().horizontalAdvance(m_toast->text());
    const int width = std::min({wanted, widest, m_stage->width() - 2 * margin});
    const int height = m_toast->heightForWidth(width);
    // It lies over the empty part of the status bar, and so hides little of the page. If that is too narrow,
    // it may hide a label there, but no button.
    const QWidget *window = m_stage->window();
    QRect area((window->width() - width) / 2, window->height() - height - 1, width, height);
    const auto isUnder = [&](const QWidget *button) {
        return button->isVisible() && area.intersects({button->mapTo(window, QPoint()), button->size()});
    };
    if (const auto [from, to] = widestGapIn(*m_statusBar); to - from >= width)
        area.moveLeft(std::clamp(area.left(), from, to - width));
    else if (std::ranges::any_of(m_statusBar->findChildren<QAbstractButton *>(), isUnder))
        area.translate(0, -m_statusBar->height());
    m_toast->setGeometry(area);
}

bool Notices::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        placeToast();
    else if (event->type() == QEvent::LayoutRequest && watched == m_statusBar && m_toast)
        QMetaObject::invokeMethod(this, &Notices::placeToast, Qt::QueuedConnection);
    return QObject::eventFilter(watched, event);
}

Notices::Task Notices::startTask(const QString &label, const JobHandle &job)
{
    constexpr int steps = 100;
    auto *row = new QWidget(m_statusBar);
    auto *text = new QLabel(row);
    text->setTextFormat(Qt::PlainText);
    text->setText(label);
    auto *bar = new QProgressBar(row);
    bar->setRange(0, steps);
    bar->setTextVisible(false);
    bar->setFixedWidth(160);
    bar->setAccessibleName(label);
    auto *cancel = new QToolButton(row);
    cancel->setObjectName("cancelTask");
    cancel->setText(tr("Cancel"));
    cancel->setProperty("look", u"link"_s);

    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget *widget : std::initializer_list<QWidget *>{text, bar, cancel})
        layout->addWidget(widget);
    m_statusBar->addWidget(row);

    m_tasks.removeAll(nullptr);
    m_tasks.append(row);
    connect(cancel, &QToolButton::clicked, this, [handle = job]() mutable { handle.request_stop(); });

    return {[bar](double fraction) { bar->setValue(int(fraction * steps)); }, [row] { row->deleteLater(); }};
}

void Notices::escape()
{
    for (qsizetype at = m_tasks.size() - 1; at >= 0; --at) {
        if (auto *cancel = m_tasks[at] ? m_tasks[at]->findChild<QToolButton *>() : nullptr;
            cancel && cancel->isVisible())
            return cancel->click();
    }
    dismissToast();
}

Notices::Task Notices::startUninterruptibleTask(const QString &label)
{
    const Task task = startTask(label, {});
    m_tasks.last()->findChild<QProgressBar *>()->setMaximum(0);
    m_tasks.last()->findChild<QToolButton *>()->hide();
    return task;
}

} // namespace lorewright
