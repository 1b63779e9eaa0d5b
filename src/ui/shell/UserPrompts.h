#pragma once

#include <QCoreApplication>
#include <QStringList>

class QSettings;
class QWidget;

namespace lorewright {

/// The questions that block until the user answers. Tests answer them instead.
/// A file name is empty if the user cancelled.
class UserPrompts
{
public:
    UserPrompts() = default;
    virtual ~UserPrompts() = default;
    Q_DISABLE_COPY_MOVE(UserPrompts)

    virtual QStringList filesToImport(QWidget *parent) = 0;
    virtual QString fileToExport(QWidget *parent, const QString &suggestedName) = 0;
    virtual QString libraryToOpen(QWidget *parent) = 0;
    virtual QString libraryToCreate(QWidget *parent) = 0;
    /// Only for what cannot be undone. `button` names the act.
    virtual bool confirm(QWidget *parent, const QString &question, const QString &button) = 0;
};

class DialogPrompts final : public UserPrompts
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::DialogPrompts)

public:
    explicit DialogPrompts(QSettings &preferences)
        : m_preferences(preferences)
    {}

    QStringList filesToImport(QWidget *parent) override;
    QString fileToExport(QWidget *parent, const QString &suggestedName) override;
    QString libraryToOpen(QWidget *parent) override;
    QString libraryToCreate(QWidget *parent) override;
    bool confirm(QWidget *parent, const QString &question, const QString &button) override;

private:
    QSettings &m_preferences;
};

} // namespace lorewright
