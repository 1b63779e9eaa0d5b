#pragma once

#include "core/Id.h"
#include "lore/Story.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <array>
#include <optional>

namespace lorewright {

enum class Speaker { User, Assistant, System };

struct Message {
    Speaker speaker = Speaker::User;
    QString text;
    std::optional<QString> name = std::nullopt; ///< If not set, Participants::nameOf() the speaker.
    bool hidden = false;                        ///< Hidden from the model, so neither scanned nor counted.

    bool operator==(const Message &) const = default;
};

struct Character {
    QString name = QStringLiteral("Assistant");
    std::optional<QString> fileName; ///< What character filters compare with; if not set, the name.
    QStringList tags;
    QString description;
    QString personality;
    QString scenario;
    QString depthPrompt;
    QString creatorNotes;

    bool operator==(const Character &) const = default;
};

/// The two sides of a chat.
struct Participants {
    Character character;
    QString userName = QStringLiteral("User");
    QString persona;

    QString nameOf(Speaker speaker) const;
    bool operator==(const Participants &) const = default;
};

/// The kind of generation that a scan is for.
enum class Trigger { Normal, Continue, Impersonate, Swipe, Regenerate, Quiet };

inline constexpr std::array allTriggers = {Trigger::Normal, Trigger::Continue,   Trigger::Impersonate,
                                           Trigger::Swipe,  Trigger::Regenerate, Trigger::Quiet};

/// The name in files, as in Entry::triggers.
QString triggerId(Trigger trigger);
QString triggerLabel(Trigger trigger);

/// How close entries are in meaning to a chat. An embedder measures it ahead of the scan.
struct Meaning {
    QHash<EntryId, double> likeness;
    QString problem = {}; ///< Why it could not be measured.

    bool operator==(const Meaning &) const = default;
};

/// The moment of one scan.
struct Turn {
    QList<Message> chat; ///< The whole chat so far, oldest first.
    Trigger trigger = Trigger::Normal;
    QStringList extraText; ///< Further texts to scan, such as an author's note.
    StoryState story = {};
    std::optional<Meaning> meaning = {}; ///< It is never stored.

    int visibleMessages() const { return int(std::ranges::count(chat, false, &Message::hidden)); }
    /// The turn at which the chat had that length. Nothing is known of an earlier one's meaning.
    Turn upTo(qsizetype length) const
    {
        return length == chat.size() ? *this : Turn{chat.first(length), Trigger::Normal, extraText, story};
    }

    bool operator==(const Turn &) const = default;
};

} // namespace lorewright
