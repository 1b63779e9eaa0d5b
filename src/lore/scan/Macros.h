#pragma once

#include "lore/Conversation.h"

namespace lorewright {

/// Replaces SillyTavern's {{macros}}. Those that it does not know stay as they are written.
class Macros
{
public:
    explicit Macros(const Participants &participants);

    /// False if expand() is sure to return the text unchanged.
    static bool mayChange(QStringView text);
    QString expand(const QString &text) const;

    /// The participants, with their card texts trimmed and expanded.
    const Participants &participants() const { return m_participants; }

private:
    std::optional<QString> valueOf(QStringView macro) const;
    QString replaceBraced(QStringView text) const;

    Participants m_participants;
};

} // namespace lorewright
