#include "services/Installation.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>

using namespace lorewright;

namespace {

/// Returns when the window and its library are closed, and says whether to start again.
bool showWindow(const std::optional<QString> &library, const QStringList &files)
{
    QSettings preferences;
    DialogPrompts prompts(preferences);
    const Theme theme;
    MainWindow window(preferences, prompts, theme);
    // A library among the files takes the usual one's place, as when a file manager starts the program.
    if (library)
        window.openLibrary(*library);
    else if (!files.value(0).endsWith(u".lorewright", Qt::CaseInsensitive))
        window.openUsualLibrary();
    window.show();
    window.takeFiles(files);
    QApplication::exec();
    return window.wantsRestart();
}

} // namespace

int main(int argc, char *argv[])
{
    QApplication application(argc, argv);
    installation::setUp(application);
    QApplication::setApplicationDisplayName(QApplication::applicationName());
    QApplication::setDesktopFileName(u"org.lorewright.Lorewright"_s);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QCoreApplication::translate("main", "A studio for lore that a language model reads."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption library(
        u"library"_s,
        QCoreApplication::translate("main", "Open this library, and create it if it is missing."),
        QCoreApplication::translate("main", "FILE"));
    parser.addOption(library);
    parser.addPositionalArgument(u"FILE"_s, QCoreApplication::translate("main", "Book files to import."),
                                 u"[FILE...]"_s);
    parser.process(application);

    if (showWindow(parser.isSet(library) ? std::optional(parser.value(library)) : std::nullopt,
                   parser.positionalArguments()))
        QProcess::startDetached(QApplication::applicationFilePath(), {});
    return 0;
}
