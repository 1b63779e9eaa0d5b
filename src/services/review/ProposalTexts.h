#pragma once

#include "storage/Proposal.h"

namespace lorewright {

using TextRewriter = std::function<QString(const QString &label, const QString &text)>;

/// Passes each text that the proposal would write through `rewrite`, always in the same order. A list has an
/// item on each line.
void rewriteTexts(Proposal &proposal, const TextRewriter &rewrite);

} // namespace lorewright
