#include "services/chat/KeyStore.h"

#include "core/Literals.h"

#include <QPointer>
#include <QSettings>

#include <qt6keychain/keychain.h>

namespace lorewright {

namespace {

constexpr auto accountsKey = "keychain/servers";

template<class Job>
Job *jobFor(const QString &account)
{
    auto *job = new Job(u"Lorewright"_s); // It deletes itself when it has finished.
    job->setInsecureFallback(false);
    job->setKey(account);
    return job;
}

} // namespace

QString KeyStore::accountOf(const ServerConnection &server)
{
    // Whether there is a key can decide the scheme.
    return ServerConnection{server.baseUrl, {}, u"any"_s}.url().toString(
        QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

void KeyStore::fetch(const ServerConnection &server, QObject *context,
                     const std::function<void(const QString &)> &done)
{
    const QString account = accountOf(server);
    const auto answer = [this, account, done, receiver = QPointer(context)] {
        if (receiver)
            done(m_keys.value(account, keyInEnvironment()));
    };
    if (m_keys.contains(account) || !m_preferences.value(accountsKey).toStringList().contains(account))
        return answer();

    auto *job = jobFor<QKeychain::ReadPasswordJob>(account);
    connect(job, &QKeychain::Job::finished, this, [=, this] {
        if (job->error() != QKeychain::NoError)
            emit failed(tr("The key for %1 cannot be read from the system’s keychain: %2")
                            .arg(account, job->errorString()));
        else if (!m_keys.contains(account))
            m_keys.insert(account, job->textData());
        answer();
    });
    job->start();
}

void KeyStore::store(const ServerConnection &server)
{
    const QString account = accountOf(server);
    const QString key = server.key.trimmed();
    if (key == m_keys.value(account, keyInEnvironment()))
        return;
    if (key.isEmpty()) {
        m_keys.remove(account);
        if (m_preferences.value(accountsKey).toStringList().contains(account))
            jobFor<QKeychain::DeletePasswordJob>(account)->start();
        return setListed(account, false);
    }
    m_keys.insert(account, key);
    auto *job = jobFor<QKeychain::WritePasswordJob>(account);
    job->setTextData(key);
    connect(job, &QKeychain::Job::finished, this, [=, this] {
        setListed(account, job->error() == QKeychain::NoError);
        if (job->error() != QKeychain::NoError)
            emit failed(tr("No keychain took the key, so it is kept only until the library is closed. "
                           "LOREWRIGHT_API_KEY in the environment lasts longer."));
    });
    job->start();
}

void KeyStore::setListed(const QString &account, bool listed)
{
    QStringList accounts = m_preferences.value(accountsKey).toStringList();
    accounts.removeAll(account);
    if (listed)
        accounts.append(account);
    m_preferences.setValue(accountsKey, accounts);
}

} // namespace lorewright
