#pragma once

#include "services/Worker.h"
#include "ui/widgets/Banner.h"

#include <QHash>
#include <QTimer>

class QBoxLayout;
class QStatusBar;

namespace lorewright {

/// How the window speaks: banners for problems, a toast for what went well, and progress for long work.
class Notices : public QObject
{
    Q_OBJECT

public:
    /// Banners go into `banners`, and toasts float at the foot of `stage`.
    Notices(QBoxLayout *banners, QWidget *stage, QStatusBar *statusBar, QObject *parent);

    /// Stays until it is closed, or replaced by another on the same topic.
    void showProblem(const Notice &notice, const QString &topic = {});
    void dismissProblem(const QString &topic);
    void showError(const Error &error);

    void showToast(const Notice &notice);
    void dismissToast();
    void dismissAll();

    /// A progress bar with Cancel, which goes when finish() is called.
    struct Task {
        Progress::Listener report;
        std::function<void()> finish;
    };
    Task startTask(const QString &label, const JobHandle &job);
    /// The same without Cancel, for work that cannot say how far it is.
    Task startUninterruptibleTask(const QString &label);

    /// Cancels the newest task that has a Cancel; with none, it closes the toast.
    void escape();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void placeToast();

    QBoxLayout *m_banners;
    QWidget *m_stage;
    QStatusBar *m_statusBar;
    QHash<QString, QPointer<Banner>> m_problems;
    QList<QPointer<QWidget>> m_tasks;
    QPointer<Banner> m_toast;
    QTimer m_toastTimer;
};

} // namespace lorewright
