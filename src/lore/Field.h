#pragma once

#include <cstdint>
#include <utility>

namespace lorewright {

/// A value that a file may also leave out or set to null.
/// SillyTavern scans all three differently, so they stay apart until the author sets the field.
template<class T>
class Field
{
public:
    using Value = T;

    Field() = default;
    Field(T value)
        : m_value(std::move(value))
        , m_state(State::Set)
    {}

    static Field null()
    {
        Field field;
        field.m_state = State::Null;
        return field;
    }

    bool isMissing() const { return m_state == State::Missing; }
    bool isNull() const { return m_state == State::Null; }
    bool isSet() const { return m_state == State::Set; }

    /// False, zero or empty unless the field is set.
    const T &value() const { return m_value; }
    T valueOr(T fallback) const { return isSet() ? m_value : fallback; }

    bool operator==(const Field &) const = default;

private:
    enum class State : std::uint8_t { Missing, Null, Set };

    T m_value{};
    State m_state = State::Missing;
};

} // namespace lorewright
