#pragma once

#include <QCoreApplication>
#include <QStringList>

class QSettings;
class QWidget;

namespace lorewright {

struct PathRequest {
    enum class Kind {
        OpenFile,
        SaveFile,
        AnyFile, ///< A new one, or one that exists and will not be replaced.
        Folder,
    };

    Kind kind = Kind::OpenFile;
    QString title;
    QString filter;
    QString suffix;
    QString suggestedName; ///< Without the suffix.
    QString place; ///< Requests for one place start in the same folder. By default that is the suffix.

    static PathRequest folder(const QString &title)
    {
        return {.kind = Kind::Folder, .title = title, .place = QStringLiteral("folder")};
    }
};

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
    /// For any other file or folder.
    virtual QString choosePath(QWidget *parent, const PathRequest &request)
    {
        return request.suggestedName.isEmpty() ? filesToImport(parent).value(0)
                                               : fileToExport(parent, request.suggestedName);
    }
    virtual QStringList chooseFiles(QWidget *parent, const PathRequest &) { return filesToImport(parent); }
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
    QString choosePath(QWidget *parent, const PathRequest &request) override;
    QStringList chooseFiles(QWidget *parent, const PathRequest &request) override;
    bool confirm(QWidget *parent, const QString &question, const QString &button) override;

private:
    QSettings &m_preferences;
};

} // namespace lorewright
