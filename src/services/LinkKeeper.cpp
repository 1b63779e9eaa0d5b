#include "services/LinkKeeper.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace lorewright {

namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds pause = 700ms;

bool looksAlike(const LinkStatus &a, const LinkStatus &b)
{
    return a.link == b.link && a.name == b.name && a.state == b.state && a.open == b.open
           && a.error.value_or(Error()).message == b.error.value_or(Error()).message;
}

} // namespace

class LinkKeeper::Rounds
{
public:
    Result<View> run(Library &library)
    {
        View view = {.folders = WatchedFolders::load(library).folders};
        LW_TRY(view.statuses, syncChanged(library));
        LW_TRY(view.offers, m_offers.find(library));
        return view;
    }

    Result<QMap<BookId, LinkStatus>> syncChanged(Library &library)
    {
        LW_TRY(const QList<Link> links, library.links().list());
        QMap<BookId, LinkStatus> statuses;
        for (const Link &link : links) {
            Seen &seen = m_seen[link.book];
            // Both are taken first, so that a change during the sync brings about another.
            const FileStamp stamp = FileStamp::of(link.path);
            LW_TRY(const qint64 position, library.log().position());
            LW_TRY(const bool edited, library.log().touches(link.book, seen.position));
            const bool retries = seen.status.error && seen.nextTry.hasExpired();
            seen.status.taken = seen.status.written = 0;
            if (edited || retries || stamp != seen.stamp || link != seen.status.link) {
                const auto status = Linking(library).sync(link.book);
                if (!status)
                    continue; // The book or its link has just gone.
                seen = {*status, stamp, position, QDeadlineTimer(5s)};
            }
            seen.position = position;
            statuses.insert(link.book, seen.status);
        }
        return statuses;
    }

private:
    struct Seen {
        LinkStatus status;
        FileStamp stamp;
        qint64 position = 0;
        QDeadlineTimer nextTry;
    };

    QHash<BookId, Seen> m_seen;
    OfferFinder m_offers;
};

LinkKeeper::LinkKeeper(LibrarySession &session)
    : m_session(session)
    , m_rounds(std::make_shared<Rounds>())
    , m_worker(u"links"_s, session.library().path(), session.library().clientId())
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] { refresh({}, {}); });
    m_timer.start(0);
}

LinkKeeper::~LinkKeeper()
{
    m_worker.finishWith(
        [rounds = m_rounds](Library &library) { std::ignore = rounds->syncChanged(library); });
}

const LinkStatus *LinkKeeper::statusOf(BookId book) const
{
    const auto found = m_view.statuses.constFind(book);
    return found == m_view.statuses.constEnd() ? nullptr : &*found;
}

void LinkKeeper::refresh(std::function<void(Library &)> work, std::function<void(const Result<> &)> done)
{
    m_timer.stop();
    ++m_running;
    m_requests += int(bool(done));
    QElapsedTimer clock;
    clock.start();
    m_worker.run(
        this,
        [rounds = m_rounds, work = std::move(work)](Library &library,
                                                    const Progress &) -> Result<std::optional<View>> {
            if (work)
                work(library);
            // If the library cannot be read now, the next round shows it.
            auto view = rounds->run(library);
            return view ? std::optional(std::move(*view)) : std::nullopt;
        },
        [this, clock, done = std::move(done)](Result<std::optional<View>> view) {
            // A huge book must not keep a core busy for as long as the author types.
            if (--m_running == 0)
                m_timer.start(std::clamp(std::chrono::milliseconds(2 * clock.elapsed()), pause, 20 * pause));
            m_requests -= int(bool(done));
            m_session.noticeOtherWriters();
            if (view && *view)
                show(std::move(**view));
            if (done)
                done(view ? Result<>() : failure(view.error()));
        });
}

void LinkKeeper::show(View view)
{
    const bool same = view.folders == m_view.folders && view.offers == m_view.offers
                      && std::ranges::equal(view.statuses.values(), m_view.statuses.values(), looksAlike);
    m_view = std::move(view);
    if (!same)
        emit changed();
    for (const LinkStatus &status : m_view.statuses.values()) {
        if (status.taken > 0)
            emit tookChanges(status);
    }
}

} // namespace lorewright
