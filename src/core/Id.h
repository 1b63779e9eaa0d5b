#pragma once

#include <QHashFunctions>

#include <compare>

namespace lorewright {

/// A row id that cannot be mixed up with one of another kind. Zero means "none".
template<class Tag>
class Id
{
public:
    constexpr Id() = default;
    constexpr explicit Id(qint64 value)
        : m_value(value)
    {}

    constexpr qint64 value() const { return m_value; }
    constexpr bool isValid() const { return m_value != 0; }

    friend constexpr auto operator<=>(Id, Id) = default;
    friend size_t qHash(Id id, size_t seed = 0) { return ::qHash(id.m_value, seed); }

private:
    qint64 m_value = 0;
};

using BookId = Id<struct BookTag>;
using CharacterId = Id<struct CharacterTag>;
using ConversationId = Id<struct ConversationTag>;
using EntryId = Id<struct EntryTag>;
using MessageId = Id<struct MessageTag>;
using ResourceId = Id<struct ResourceTag>;
using RuleId = Id<struct RuleTag>;
using StepId = Id<struct StepTag>;

} // namespace lorewright
