#pragma once

#include "core/Result.h"

#include <functional>

class QWidget;

namespace lorewright {

/// Asks for one line in a small window that does not block. `answered` gets it unless it is unchanged.
/// While `check` refuses an answer, the window stays and says why.
void askForText(QWidget *parent, const QString &title, const QString &question, const QString &text,
                const std::function<void(const QString &)> &answered,
                const std::function<Result<>(const QString &)> &check = {});
/// The same for a whole number above 0, which `answered` gets even if it is the suggested one.
void askForNumber(QWidget *parent, const QString &title, const QString &question, int suggested,
                  const std::function<void(int)> &answered);

} // namespace lorewright
