#pragma once

#include "services/Worker.h"
#include "storage/Library.h"

namespace lorewright {

/// A Worker with its own connection to a library, which its jobs get as their first argument.
class LibraryWorker
{
public:
    LibraryWorker(const QString &name, QString path, QString clientId)
        : m_path(std::move(path))
        , m_clientId(std::move(clientId))
        , m_worker(name)
    {}

    ~LibraryWorker()
    {
        m_worker.shutDown([this] {
            if (m_last && open())
                m_last(*m_library);
            m_library.reset();
        });
    }

    Q_DISABLE_COPY_MOVE(LibraryWorker)

    template<class Work, class Done>
    void run(QObject *context, Work work, Done done, const JobHandle &handle = {},
             Progress::Listener onProgress = {})
    {
        m_worker.run(context, withLibrary(std::move(work)), std::move(done), handle, std::move(onProgress));
    }

    template<class Work, class Done>
    void runLatest(JobHandle &latest, QObject *context, Work work, Done done)
    {
        m_worker.runLatest(latest, context, withLibrary(std::move(work)), std::move(done));
    }

    /// Gives the worker a job that runs when it is destroyed, after all others have been cancelled.
    void finishWith(std::function<void(Library &)> last) { m_last = std::move(last); }

private:
    Result<> open()
    {
        if (!m_library) {
            LW_TRY(m_library, Library::open(m_path, {.clientId = m_clientId, .create = false}));
        }
        return {};
    }

    template<class Work>
    auto withLibrary(Work work)
    {
        return [this, work = std::move(work)](
                   const Progress &progress) -> std::invoke_result_t<Work, Library &, const Progress &> {
            LW_CHECK(open());
            return work(*m_library, progress);
        };
    }

    QString m_path;
    QString m_clientId;
    std::unique_ptr<Library> m_library; ///< Only the worker's thread touches it.
    std::function<void(Library &)> m_last;
    Worker m_worker;
};

} // namespace lorewright
