#include "services/Installation.h"

#include "core/Literals.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QStandardPaths>
#include <QTranslator>
#include <QUuid>

namespace lorewright::installation {
namespace {

void translate(QCoreApplication &application, const QLocale &locale, const QString &catalogue,
               const QString &folder)
{
    auto *translator = new QTranslator(&application);
    if (translator->load(locale, catalogue, u"_"_s, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

void setUp(QCoreApplication &application)
{
    QCoreApplication::setOrganizationName(u"Lorewright"_s);
    QCoreApplication::setApplicationName(u"Lorewright"_s);
    QCoreApplication::setApplicationVersion(QLatin1StringView(LOREWRIGHT_VERSION));

    // English has a catalogue too, for its plurals. The last one installed is asked first.
    translate(application, QLocale(QLocale::English), u"lorewright"_s, u":/translations"_s);
    translate(application, QLocale(), u"lorewright"_s, u":/translations"_s);
    translate(application, QLocale(), u"qtbase"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

QString clientId()
{
    constexpr auto key = "clientId";
    QSettings settings;
    if (!settings.contains(key))
        settings.setValue(key, QUuid::createUuid().toString(QUuid::WithoutBraces));
    return settings.value(key).toString();
}

QString defaultLibraryPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + u"/Lorewright/Library.lorewright"_s;
}

} // namespace lorewright::installation
