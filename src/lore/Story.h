#pragma once

#include <QList>
#include <QMap>
#include <QString>

#include <optional>

namespace lorewright {

/// Where a story stands. The author sets it; no model does.
struct StoryState {
    QMap<QString, QString> variables;
    QString stage;
    std::optional<double> time; ///< In a unit of the author's choice, such as days or years.

    /// Names ignore case. A variable with a blank value is not set.
    std::optional<QString> valueOf(const QString &variable) const;
    /// A blank value takes it away.
    void set(const QString &variable, const QString &value);
    /// In a few words; empty if nothing is set.
    QString summary() const;
    bool operator==(const StoryState &) const = default;
};

/// A comparison of one variable with a value: as numbers if both are, and otherwise as text in any case.
struct Condition {
    enum class Comparison { Is, IsNot, Below, AtMost, Above, AtLeast, Contains, IsSet, IsNotSet };

    QString variable;
    Comparison comparison = Comparison::Is;
    QString value;

    /// In the order of Comparison.
    static QStringList comparisonLabels();
    bool needsValue() const { return comparison < Comparison::IsSet; }
    /// One that names no variable yet does hold.
    bool holdsIn(const StoryState &story) const;
    QString describe() const;
    bool operator==(const Condition &) const = default;
};

/// What an entry says in place of its content at one stage of the story.
struct StageContent {
    QString stage;
    QString content;

    bool operator==(const StageContent &) const = default;
};

/// Both ends belong to it, and either may be open.
struct Range {
    std::optional<double> from;
    std::optional<double> to;

    bool isOpen() const { return !from && !to; }
    bool contains(double value) const { return value >= from.value_or(value) && value <= to.value_or(value); }
    /// Such as "from 3 to 7".
    QString describe() const;
    bool operator==(const Range &) const = default;
};

/// For variables and stages.
bool isSameName(QStringView a, QStringView b);
/// A finite number with a decimal point.
std::optional<double> storyNumber(QStringView text);
QString storyNumberText(double number);

} // namespace lorewright
