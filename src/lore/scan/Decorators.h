#pragma once

#include <QString>

namespace lorewright {

/// What SillyTavern makes of the "@@" lines at the start of an entry's content.
struct Decorators {
    bool activate = false;
    bool dontActivate = false;
    qsizetype contentStart = 0; ///< Where the text after those lines starts.

    static Decorators of(QStringView content);
};

} // namespace lorewright
