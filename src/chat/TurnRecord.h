#pragma once

#include "lore/scan/ScanResult.h"

#include <QCoreApplication>

namespace lorewright {

/// What went into one reply. It holds words, not settings, so it stays true when the books change.
struct TurnRecord {
    Q_DECLARE_TR_FUNCTIONS(lorewright::TurnRecord)

public:
    struct Lore {
        EntryLabel entry;
        bool isGiven = false; ///< Its text is in the request.
        QString place;        ///< Empty if it was refused.
        QString reason;
        qint64 tokens = 0;
        QString text = {};
    };

    QList<QByteArray> requests; ///< The bodies: one, and one more after each round of tool calls.
    QList<Lore> lore;
    QStringList notes; ///< All that was left out or skipped.
    StoryState story;
    QString counting; ///< How the next two were counted.
    qint64 promptTokens = 0;
    qint64 loreTokens = 0;
    qint64 loreBudget = 0; ///< 0 is no limit.
    qint64 contextSize = 0;
    qint64 room = 0;               ///< What that left for the prompt.
    qint64 serverPromptTokens = 0; ///< These two are 0 if the server does not say.
    qint64 serverReplyTokens = 0;

    /// `emptyOutlets` are those that no text of the prompt asks for.
    void describe(const ScanResult &scan, const QStringList &emptyOutlets);
    qsizetype givenCount() const { return std::ranges::count(lore, true, &Lore::isGiven); }
    /// The figures and the notes, a line each.
    QString summary() const;
};

} // namespace lorewright
