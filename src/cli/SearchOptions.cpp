#include "cli/SearchOptions.h"

#include <QDeadlineTimer>
#include <QSettings>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::SearchOptions)
};

} // namespace

QCommandLineOption limitOption(int usual)
{
    return {u"limit"_s, Text::tr("List at most this many; the default is %1.").arg(usual), Text::tr("N"),
            QString::number(usual)};
}

Result<qsizetype> limitOf(const Invocation &call)
{
    constexpr qint64 most = 1000;
    const qint64 limit = call.options().value(u"limit"_s).toLongLong();
    if (limit <= 0 || limit > most)
        return failure(ErrorKind::Input, Text::tr("--limit must be a number from 1 to %1.").arg(most));
    return limit;
}

QCommandLineOption wordsOnlyOption()
{
    return {u"words-only"_s, Text::tr("Do not search by meaning.")};
}

EmbedderSettings storedEmbedder()
{
    return EmbedderSettings::load(QSettings());
}

std::unique_ptr<LibrarySearch> searchIn(const Library &library)
{
    return storedEmbedder().makeSearch(library.path());
}

void noteMeaningProblem(Invocation &call, const std::optional<Error> &problem)
{
    if (!problem)
        return;
    const QString note = Text::tr("Only words were searched. %1").arg(problem->message);
    call.note(problem->kind == ErrorKind::NotFound
                  ? Text::tr("%1 The verb “index” brings it up to date.").arg(note)
                  : note);
}

Progress notingProgress(Invocation &call, const QString &label)
{
    return Progress({}, [&call, label, quiet = QDeadlineTimer(std::chrono::seconds(1)),
                         noted = std::make_shared<int>(0)](double done) {
        if (const auto tenths = int(done * 10); tenths > *noted && quiet.hasExpired())
            call.note(Text::tr("%1: %2%").arg(label, QString::number(10 * (*noted = tenths))));
    });
}

} // namespace lorewright
