#pragma once

#include <QStringList>

class QCoreApplication;
class QSettings;

/// What the window and the command line share on one computer.
namespace lorewright::installation {

/// Names the application, which decides where its settings live, and loads its translations.
void setUp(QCoreApplication &application);

/// For output that programs read, which must not change with the user’s language.
void speakEnglish();

/// The codes of the languages that Lorewright speaks, such as "zh_CN".
QStringList languages();
/// One of languages(), or empty for the system's. A choice takes effect at the next start.
QString chosenLanguage(const QSettings &preferences);
/// What chosenLanguage() was when the program started.
QString languageAtStart();
void chooseLanguage(QSettings &preferences, const QString &code);

/// Identifies this installation in the libraries that it writes to. It says nothing about the user.
QString clientId();
QString defaultLibraryPath();

} // namespace lorewright::installation
