#pragma once

#include <QStringList>

namespace lorewright {

/// How a search came upon something.
struct FoundBy {
    /// How well its name fits. Better fits come first, whatever else speaks for the others.
    enum class Name { Exact, Alias, HasWords, Other };

    Name name = Name::Other;
    bool words = false;
    bool spelling = false; ///< Only by taking a word for a slip.
    std::optional<double> likeness =
        {}; ///< Set if it is close in meaning: 0 for unrelated texts, 1 for the same.

    /// Of "name", "words", "spelling" and "meaning".
    QStringList ids() const;
    /// Such as "words and meaning".
    QString label() const;

    bool operator==(const FoundBy &) const = default;
};

} // namespace lorewright
