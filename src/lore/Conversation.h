#pragma once

#include <QStringList>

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

/// The moment of one scan.
struct Turn {
    QList<Message> chat; ///< The whole chat so far, oldest first.
    Trigger trigger = Trigger::Normal;
    QStringList extraText; ///< Further texts to scan, such as an author's note.

    bool operator==(const Turn &) const = default;
};

} // namespace lorewright
