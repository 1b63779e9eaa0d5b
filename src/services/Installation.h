#pragma once

#include <QString>

class QCoreApplication;

/// What the window and the command line share on one computer.
namespace lorewright::installation {

/// Names the application, which decides where its settings live, and loads its translations.
void setUp(QCoreApplication &application);

/// Identifies this installation in the libraries that it writes to. It says nothing about the user.
QString clientId();
QString defaultLibraryPath();

} // namespace lorewright::installation
