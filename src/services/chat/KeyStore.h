#pragma once

#include "llm/ModelServer.h"

#include <QObject>

class QSettings;

namespace lorewright {

/// Keeps a key for each server: in the system's keychain, or else in memory. A key goes only to the server
/// that it was given for.
class KeyStore : public QObject
{
    Q_OBJECT

public:
    /// The preferences get only the names of the servers that have a key, so that the keychain is not opened
    /// for nothing.
    explicit KeyStore(QSettings &preferences)
        : m_preferences(preferences)
    {}

    /// Without a key of its own, a server gets LOREWRIGHT_API_KEY. `done` may be called at once.
    void fetch(const ServerConnection &server, QObject *context,
               const std::function<void(const QString &key)> &done);
    /// An empty key is taken out.
    void store(const ServerConnection &server);

    static QString keyInEnvironment() { return qEnvironmentVariable("LOREWRIGHT_API_KEY"); }
    /// Its scheme, host and port.
    static QString accountOf(const ServerConnection &server);

signals:
    /// The keychain did not do what was asked. The message says what that means.
    void failed(const QString &message);

private:
    void setListed(const QString &account, bool listed);

    QSettings &m_preferences;
    QHash<QString, QString> m_keys;
};

} // namespace lorewright
