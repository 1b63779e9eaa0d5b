#pragma once

#include <QKeyEvent>

namespace lorewright {

/// A text field would claim these keys for a history of its own.
inline bool isHistoryKey(const QKeyEvent &key)
{
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)
           || key.keyCombination() == (Qt::CTRL | Qt::Key_Y);
}

} // namespace lorewright
