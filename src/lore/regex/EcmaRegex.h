#pragma once

#include "lore/keys/SearchText.h"
#include "lore/regex/CharacterSet.h"

#include <QHash>

#include <span>

namespace lorewright {

/// A node of the syntax tree of an ECMAScript regular expression.
struct RegexNode {
    enum class Kind {
        Character, ///< One of `characters`, in which the flags `i` and `s` are already worked in.
        Sequence,
        Alternatives,
        Capture,
        Repeat,
        Backreference,
        Lookahead,
        Lookbehind,
        TextStart,
        TextEnd,
        WordBoundary,
    };
    static constexpr int unlimited = -1;

    Kind kind = Kind::Sequence;
    std::vector<RegexNode> children;
    CharacterSet characters;
    int group = 0; ///< Of a capture or a backreference, from 1.
    int min = 0;
    int max = 0;
    bool lazy = false;
    bool negated = false; ///< Of a lookaround or a word boundary.

    /// Of a Kind::Alternatives: the terms of its only branch, or none if it has several.
    std::span<const RegexNode> mandatoryTerms() const
    {
        return children.size() == 1 ? children.front().children : std::span<const RegexNode>();
    }
};

struct EcmaRegex {
    RegexNode root;
    bool ignoreCase = false;
    bool unicodeMode = false;
    bool sticky = false;
    int groupCount = 0;
    QHash<QString, int> groupNames = {};

    CharacterUnit unit() const { return unicodeMode ? CharacterUnit::CodePoint : CharacterUnit::CodeUnit; }
};

} // namespace lorewright
