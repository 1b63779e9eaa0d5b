#pragma once

#include <QString>

namespace lorewright {

using namespace Qt::StringLiterals;

} // namespace lorewright
