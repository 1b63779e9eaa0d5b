// The system's Qt is not built for ThreadSanitizer, which would therefore take every job for a race.
// The linker routes our calls through these functions, which show it where Qt hands work to another thread.

#include <QCoreApplication>
#include <QRunnable>
#include <QThread>
#include <QThreadPool>

// The runtime and the linker choose these names.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {

void __tsan_acquire(void *address);
void __tsan_release(void *address);

bool __real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
    QObject *, QtPrivate::QSlotObjectBase *, Qt::ConnectionType, void *);
void __real__ZN11QThreadPool5startEP9QRunnablei(QThreadPool *, QRunnable *, int);
void __real__ZN7QThread5startENS_8PriorityE(QThread *, QThread::Priority);
bool __real__ZN7QThread4waitE14QDeadlineTimer(QThread *, QDeadlineTimer);

bool __wrap__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
    QObject *receiver, QtPrivate::QSlotObjectBase *call, Qt::ConnectionType type, void *result)
{
    // Qt calls this before it delivers any event.
    [[maybe_unused]] static const bool isListening =
        QInternal::registerCallback(QInternal::EventNotifyCallback, [](void **data) {
            if (static_cast<QEvent *>(data[1])->type() == QEvent::MetaCall)
                __tsan_acquire(data[0]);
            return false;
        });
    __tsan_release(receiver);
    return __real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
        receiver, call, type, result);
}

void __wrap__ZN11QThreadPool5startEP9QRunnablei(QThreadPool *pool, QRunnable *work, int priority)
{
    class Handover final : public QRunnable
    {
    public:
        QRunnable *work = nullptr;

        void run() override
        {
            __tsan_acquire(this);
            work->run();
            delete work;
        }
    };
    auto *handedOver = new Handover;
    handedOver->work = work;
    __tsan_release(handedOver);
    __real__ZN11QThreadPool5startEP9QRunnablei(pool, handedOver, priority);
}

void __wrap__ZN7QThread5startENS_8PriorityE(QThread *thread, QThread::Priority priority)
{
    QObject::connect(thread, &QThread::finished, [thread] { __tsan_release(thread); });
    __real__ZN7QThread5startENS_8PriorityE(thread, priority);
}

bool __wrap__ZN7QThread4waitE14QDeadlineTimer(QThread *thread, QDeadlineTimer deadline)
{
    const bool hasEnded = __real__ZN7QThread4waitE14QDeadlineTimer(thread, deadline);
    if (hasEnded)
        __tsan_acquire(thread);
    return hasEnded;
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
