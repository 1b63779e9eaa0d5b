#include "support/Terminal.h"

#include "core/JsonReader.h"

#include <QProcess>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace lorewright::test {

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
    // AddressSanitizer reserves terabytes of address space.
#if defined(Q_OS_LINUX) && !defined(LOREWRIGHT_SANITIZE)
    if (memoryCap > 0) {
        process.setChildProcessModifier([cap = rlim_t(memoryCap)] {
            const rlimit limit = {cap, cap};
            setrlimit(RLIMIT_AS, &limit);
        });
    }
#endif
    process.start(QCoreApplication::applicationDirPath() + u"/lorewright-cli"_s,
                  QProcess::splitCommand(u"--library %1.lorewright %2"_s.arg(library, arguments)));
    process.waitForFinished(-1);
    const auto text = [](const QByteArray &bytes) { return QString::fromUtf8(bytes).remove(u'\r'); };
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            text(process.readAllStandardOutput()), text(process.readAllStandardError())};
}

} // namespace lorewright::test
