#pragma once

#include "services/SpellChecker.h"
#include "ui/shell/Workspace.h"

#include <QMenu>

namespace lorewright {

/// The author's choices about spelling: whether, in which language, and with which further words.
class Spelling : public QObject
{
    Q_OBJECT

public:
    explicit Spelling(Workspace &workspace);
    /// The one that all editors of a workspace share.
    static Spelling &of(Workspace &workspace);

    /// Null while it is off, or if there is no dictionary.
    const std::shared_ptr<SpellChecker> &checker() const { return m_checker; }
    /// In lower case.
    const QSet<QString> &ownWords() const { return m_words; }
    void learn(const QString &word);
    /// For a dictionary that turns out not to work.
    void giveUp(const Error &error);

signals:
    void changed();

private:
    void choose();
    void listLanguages();

    Workspace &m_workspace;
    QMenu m_languages;
    QString m_language;
    std::shared_ptr<SpellChecker> m_checker;
    QSet<QString> m_words;
};

} // namespace lorewright
