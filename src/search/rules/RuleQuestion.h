#pragma once

#include "search/rules/RuleCorpus.h"

namespace lorewright {

/// What was typed, as the things that it may mean in the words of the rules.
struct RuleQuestion {
    struct Reading {
        QStringList stems; ///< One after the other.
        double weight = 1;
        bool isCorrection = false;
    };

    /// One word that was typed. A rule has it as well as it has the best of its readings.
    struct Term {
        QList<Reading> readings;
        std::optional<RuleCategory> category; ///< If the word names one.
    };

    QList<Term> terms;
    QStringList titleKeys; ///< Of the rules that it names exactly.
    QString plainText;     ///< With slips and abbreviations written out, for an embedder.

    static RuleQuestion read(const QString &text, const RuleCorpus &corpus);
};

} // namespace lorewright
