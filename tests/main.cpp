#include "support/Testing.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

int main(int argc, char *argv[])
{
    Application application(argc, argv);
    return lorewright::test::runRegisteredTests(application);
}
