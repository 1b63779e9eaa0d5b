#include "support/Testing.h"

#include "services/Installation.h"

#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <map>

namespace lorewright::test {
namespace {

auto &registry()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

bool registerTest(const char *name, std::function<std::unique_ptr<QObject>()> create)
{
    return registry().emplace(QLatin1StringView(name), std::move(create)).second;
}

int runRegisteredTests(QCoreApplication &application)
{
    const QTemporaryDir home;
    for (const char *variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, QFile::encodeName(home.path()));
    QStandardPaths::setTestModeEnabled(true);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    installation::setUp(application);

    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = arguments.value(1).startsWith(u"Test") ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registry().contains(wanted))
        qFatal("No test is registered as %s", qUtf8Printable(wanted));
    int failures = 0;
    for (const auto &[name, create] : registry()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(create().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

QString dataPath(const QString &relative)
{
    return qEnvironmentVariable("LOREWRIGHT_TEST_DATA", u"tests/data"_s) + u'/' + relative;
}

QString sharedPath(const QString &relative)
{
    const QString root = qEnvironmentVariable("LOREWRIGHT_SHARED_DATA");
    return root.isEmpty() ? QString() : root + u'/' + relative;
}

} // namespace lorewright::test
