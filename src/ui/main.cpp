#include "services/Installation.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace lorewright;

int main(int argc, char *argv[])
{
    QApplication application(argc, argv);
    installation::setUp(application);
    QApplication::setApplicationDisplayName(QApplication::applicationName());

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

    QSettings preferences;
    DialogPrompts prompts(preferences);
    const Theme theme;
    MainWindow window(preferences, prompts, theme);
    if (parser.isSet(library))
        window.openLibrary(parser.value(library));
    else
        window.openUsualLibrary();
    window.show();
    window.takeFiles(parser.positionalArguments());
    return QApplication::exec();
}
