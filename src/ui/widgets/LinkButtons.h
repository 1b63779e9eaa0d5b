#pragma once

#include "ui/widgets/Banner.h"

class QBoxLayout;

namespace lorewright {

/// Replaces what is in `layout` with a button for each choice, which looks like a link.
void setLinkButtons(QBoxLayout *layout, const QList<Notice::Choice> &choices);

} // namespace lorewright
