#include "support/Terminal.h"

#include "core/JsonReader.h"

#include <QProcess>

#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace lorewright::test {

namespace {

QStringList commandLine(const QString &arguments, const QString &library)
{
    return QStringList{QCoreApplication::applicationDirPath() + u"/lorewright-cli"_s}
           + QProcess::splitCommand(u"--library %1.lorewright %2"_s.arg(library, arguments));
}

} // namespace

Json Terminal::Outcome::json() const
{
    return must(json::parse(out.toUtf8()));
}

Terminal::Terminal()
{
    folder.write(u"coast.json"_s, R"({"entries": {
        "0": {"uid": 0, "comment": "Harbor", "key": ["harbor"], "content": "{{char}} keeps the bell.", "order": 1, "position": 0},
        "1": {"uid": 1, "comment": "Bell", "key": ["bell"], "content": "It rings.", "order": 2, "position": 1, "disable": true}}})");
}

Terminal::Outcome Terminal::run(const QString &arguments, const QString &library) const
{
    QProcess process;
    process.setWorkingDirectory(folder.path({}));
#ifdef Q_OS_LINUX
    process.setChildProcessModifier([this] {
        const auto cap = [](auto resource, qint64 bytes) {
            const rlimit limit = {rlim_t(bytes), rlim_t(bytes)};
            if (bytes > 0)
                setrlimit(resource, &limit);
        };
#ifndef LOREWRIGHT_SANITIZE // A sanitizer reserves terabytes of address space.
        cap(RLIMIT_AS, memoryCap);
#endif
        cap(RLIMIT_FSIZE, fileSizeCap);
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        if (obeysPermissions)
            prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    });
#endif
    const QStringList words = commandLine(arguments, library);
    process.start(words.first(), words.sliced(1));
    process.waitForFinished(-1);
    const auto text = [](const QByteArray &bytes) { return QString::fromUtf8(bytes).remove(u'\r'); };
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            text(process.readAllStandardOutput()), text(process.readAllStandardError())};
}

int Terminal::runBesideThreads(const QString &arguments, const QString &library) const
{
#ifdef Q_OS_LINUX
    QByteArrayList words;
    for (const QString &word : commandLine(arguments, library))
        words.append(word.toLocal8Bit());
    std::vector<char *> pointers(size_t(words.size()) + 1);
    std::ranges::transform(words, pointers.begin(), [](QByteArray &word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, folder.path({}).toLocal8Bit().constData());
    pid_t child = 0;
    const int error = posix_spawn(&child, pointers.front(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    int status = 0;
    const bool hasEnded = error == 0 && TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) == child;
    return hasEnded && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
#else
    return run(arguments, library).code;
#endif
}

} // namespace lorewright::test
