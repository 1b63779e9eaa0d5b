// The system's Qt is not built for ThreadSanitizer, which would therefore take every job for a race.
// The linker routes our calls through these functions, which show it where Qt hands work to another thread.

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
    // Either thread may be the last to let go of the call, and so the one to destroy it.
    class Handover final : public QtPrivate::QSlotObjectBase
    {
    public:
        explicit Handover(QSlotObjectBase *call)
            : QSlotObjectBase(&perform)
            , m_call(call)
        {}

    private:
        static void perform(int operation, QSlotObjectBase *base, QObject *target, void **arguments, bool *)
        {
            auto *self = static_cast<Handover *>(base);
            __tsan_acquire(self);
            if (operation == Call) {
                self->m_call->call(target, arguments);
                __tsan_release(self);
            } else if (operation == Destroy) {
                self->m_call->destroyIfLastRef();
                delete self;
            }
        }

        QSlotObjectBase *m_call;
    };
    auto *handedOver = new Handover(call);
    __tsan_release(handedOver);
    return __real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
        receiver, handedOver, type, result);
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
