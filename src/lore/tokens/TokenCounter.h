#pragma once

#include "lore/Profile.h"

#include <QCoreApplication>

#include <memory>

namespace lorewright {

class Tokenizer;

/// Counts exactly if it has a tokenizer, and otherwise as its profile estimates.
struct TokenCounter {
    Q_DECLARE_TR_FUNCTIONS(lorewright::TokenCounter)

public:
    Profile profile = Profile::SillyTavern;
    std::shared_ptr<const Tokenizer> tokenizer = {};

    qint64 count(const QString &text) const;
    /// "exact" or "estimate", to stand beside a number.
    QString label() const;
    /// Says in a sentence how it counts.
    QString describe() const;
};

} // namespace lorewright
