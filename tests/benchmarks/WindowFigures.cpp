#include "benchmarks/Timing.h"
#include "benchmarks/Workload.h"
#include "formats/ChatFile.h"
#include "services/Bench.h"
#include "storage/Backups.h"
#include "ui/Studio.h"
#include "ui/books/ChatEditor.h"

#include <QFile>
#include <QLineEdit>
#include <QRegularExpression>

namespace lorewright::test {

namespace {

using Condition = std::function<bool()>;

void print(const char *what, double value, const char *unit, double stall = 0)
{
    std::printf("%s\t%f\t%s\t%f\n", what, value, unit, stall);
}

/// A number that Linux keeps for this process.
double counter(const QString &file, const QString &name)
{
    QFile counters(u"/proc/self/"_s + file);
    if (!counters.open(QIODevice::ReadOnly))
        return 0;
    return QRegularExpression(name + uR"(:\s*(\d+))"_s)
        .match(QString::fromLatin1(counters.readAll()))
        .captured(1)
        .toDouble();
}

void printMemory(const char *what)
{
    print(what, counter(u"status"_s, u"VmRSS"_s) * 1024 / 1e6, "MB");
}

/// Holds once a view has been painted while a condition held.
class Drawn : public QObject
{
public:
    Drawn(const QAbstractItemView &view, Condition condition)
        : m_condition(std::move(condition))
    {
        view.viewport()->installEventFilter(this);
    }

    bool operator()() const { return m_isDrawn; }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        m_isDrawn |= event->type() == QEvent::Paint && m_condition();
        return false;
    }

private:
    Condition m_condition;
    bool m_isDrawn = false;
};

class Steps
{
public:
    explicit Steps(const Workload &workload)
        : m_workload(workload)
    {
        must(Bench{Workload::settings()}.save(*m_studio.library.library));
        m_studio.restart();
        m_studio.window->setGeometry(0, 0, 1600, 1000);
        waitUntilIdle();
    }

    void run()
    {
        printMemory("Memory, idle with no big book");
        importAndOpen();
        printMemory("Memory, idle with the book open");
        scan();
        printMemory("Memory after the scans");
        filter();
        edit();
        m_studio.window.reset();
        QFile::remove(m_workload.libraryPath());
        m_studio.library.sql("VACUUM INTO '" + m_workload.libraryPath().replace(u'\'', u"''"_s).toStdString()
                             + "'");
    }

private:
    int count() const { return m_list->visibleCount(); }

    void untilDrawn(const char *what, const std::function<void()> &start, const Condition &condition,
                    const char *view = "entryList") const
    {
        const Drawn drawn(*m_studio.find<QAbstractItemView>(view), condition);
        const WindowTiming timing = timeInWindow(start, std::ref(drawn));
        print(what, timing.milliseconds, "ms", timing.longestStall);
    }

    void importAndOpen()
    {
        m_list = &m_studio.entries();
        untilDrawn(
            "Import until shown", [&] { m_studio.window->takeFiles({m_workload.bookPath()}); },
            [&] { return count() > 1; });
        m_all = count();
        // The window then forgets the big book.
        untilDrawn("Leave the book", [&] { m_studio.openBook(u"Coast"_s); }, [&] { return count() == 1; });
        untilDrawn("Open the book", [&] { m_studio.openBook(u"book"_s); }, [&] { return count() == m_all; });
    }

    void scan() const
    {
        const QList<Message> chat = must(readChatFile(m_workload.chatPath()));
        auto *editor = m_studio.find<ChatEditor>();
        const auto scanUpTo = [&](qsizetype length) {
            bool isNew = false;
            const QObject step;
            QObject::connect(m_list, &EntryListModel::dataChanged, &step, [&] { isNew = true; });
            const Drawn drawn(*m_studio.find<QAbstractItemView>("reasons"), [&] { return isNew; });
            editor->setChat(chat.first(length));
            emit editor->edited();
            waitUntil(std::ref(drawn));
        };
        std::vector<double> times;
        const auto scanAll = [&] {
            for (qsizetype number = 1; number <= Workload::scans; ++number)
                times.push_back(millisecondsFor([&] { scanUpTo(number * Workload::messagesBetweenScans); }));
        };
        const double stall = timeInWindow(scanAll, [] { return true; }).longestStall;
        print("Ten more messages until the bench shows them", median(times), "ms", stall);
    }

    void filter() const
    {
        const auto key = std::ranges::find_if(m_list->entries(), [](const EntrySummary &entry) {
                             return QRegularExpression(uR"(^\w+$)"_s).match(entry.keys.value(0)).hasMatch();
                         })->keys.first();
        auto *field = m_studio.find<QLineEdit>("filter");
        untilDrawn("Filter", [&] { field->setText(key); }, [&] { return count() < m_all; });
        untilDrawn("Clear the filter", [&] { field->clear(); }, [&] { return count() == m_all; });
    }

    void edit() const
    {
        untilDrawn("Add an entry", [&] { m_studio.trigger("entry.new"); }, [&] { return count() > m_all; });
        m_studio.typeInto("content", u"A lamp."_s);
        m_studio.say(u"Who lit the zyzzyva?"_s);
        m_studio.typeInto("keys", u"zyzzyv"_s);
        waitUntilIdle();
        untilDrawn(
            "Edit of a key until the test bench shows it", [&] { m_studio.type(u"a"_s); },
            [&] { return m_studio.column("reasons", 0).contains(u"zyzzyva"); }, "reasons");

        // The daily backup and the tidying after an import are no part of one edit.
        waitUntil([&] { return !Backups(m_studio.library.path).list().isEmpty(); });
        waitUntilIdle();
        const EntryId id = m_list->entries().at(m_all / 2).id;
        m_studio.list().select({id});
        m_studio.find("title")->setFocus();
        m_studio.press(Qt::Key_End);
        m_studio.trigger("library.save");
        waitUntilIdle();
        // The bytes count twice: for the write-ahead log, and for the file.
        const auto checkpoint = [&] { m_studio.library.sql("PRAGMA wal_checkpoint(TRUNCATE)"); };
        checkpoint();
        const double before = counter(u"io"_s, u"wchar"_s);
        const WindowTiming timing =
            timeInWindow([&] { m_studio.type(u"!"_s); },
                         [&] { return m_studio.library.entry(id).title.value().endsWith(u'!'); });
        checkpoint();
        print("Bytes written for one edit", (counter(u"io"_s, u"wchar"_s) - before) / 1e3, "kB");
        print("Edit of a title until stored, with its pause", timing.milliseconds, "ms", timing.longestStall);
    }

    const Workload &m_workload;
    Studio m_studio{lettered(1), Studio::Models::Untested};
    const EntryListModel *m_list = nullptr;
    int m_all = 0;
};

} // namespace

void runWindowSteps(const Workload &workload)
{
    Steps(workload).run();
}

void runStart(const Workload &workload, qint64 startedAt)
{
    QSettings preferences(workload.folder + u"/start.ini"_s, QSettings::IniFormat);
    DialogPrompts prompts(preferences);
    const Theme theme;
    MainWindow window(preferences, prompts, theme);
    window.openLibrary(workload.libraryPath());
    window.resize(1600, 1000);
    window.show();
    const auto *list = window.findChild<EntryListView *>();
    const Drawn drawn(*list, [list] { return list->model()->rowCount() > 1; });
    bool hasAnswered = false;
    const auto ask = [&] {
        waitUntil(std::ref(drawn));
        QTimer::singleShot(0, &window, [&] { hasAnswered = true; });
    };
    const auto soFar = double(QDateTime::currentMSecsSinceEpoch() - startedAt);
    const WindowTiming timing = timeInWindow(ask, [&] { return hasAnswered; });
    print("Start until it takes input", soFar + timing.milliseconds, "ms");
}

} // namespace lorewright::test
