#include "services/Installation.h"

#include "core/Literals.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QStandardPaths>
#include <QTranslator>
#include <QUuid>

namespace lorewright::installation {
namespace {

constexpr auto languageKey = "language";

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

    // The command line follows the locale alone, which a script can set.
    const QString chosen = application.inherits("QGuiApplication") ? chosenLanguage(QSettings()) : QString();
    application.setProperty(languageKey, chosen);
    const QLocale locale = chosen.isEmpty() ? QLocale() : QLocale(chosen);
    // English has a catalogue too, for its plurals. The last one installed is asked first.
    translate(application, QLocale(QLocale::English), u"lorewright"_s, u":/translations"_s);
    translate(application, locale, u"lorewright"_s, u":/translations"_s);
    translate(application, locale, u"qtbase"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

void speakEnglish()
{
    for (QTranslator *translator : QCoreApplication::instance()->findChildren<QTranslator *>()) {
        if (!translator->language().startsWith(u"en"))
            QCoreApplication::removeTranslator(translator);
    }
}

QStringList languages()
{
    QStringList codes;
    for (const QFileInfo &catalogue :
         QDir(u":/translations"_s).entryInfoList({u"lorewright_*.qm"_s}, QDir::Files, QDir::Name))
        codes.append(catalogue.baseName().section(u'_', 1));
    return codes;
}

QString chosenLanguage(const QSettings &preferences)
{
    const QString code = preferences.value(languageKey).toString();
    return languages().contains(code) ? code : QString();
}

QString languageAtStart()
{
    return QCoreApplication::instance()->property(languageKey).toString();
}

void chooseLanguage(QSettings &preferences, const QString &code)
{
    preferences.setValue(languageKey, code);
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
