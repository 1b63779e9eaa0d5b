#include "cli/CommandLine.h"
#include "services/Installation.h"

#include <QCoreApplication>
#include <QTextStream>

int main(int argc, char *argv[])
{
    QCoreApplication application(argc, argv);
    lorewright::installation::setUp(application);
    QTextStream out(stdout);
    QTextStream err(stderr);
    return lorewright::runCommandLine(QCoreApplication::arguments(), out, err);
}
