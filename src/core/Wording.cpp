#include "core/Wording.h"

#include "core/Unicode.h"

#include <QCoreApplication>

namespace lorewright {

QString capitalized(const QString &text)
{
    return text.left(1).toUpper() + text.mid(1);
}

QString inQuotes(const QString &text)
{
    return QCoreApplication::translate("lorewright::Quoting", "“%1”").arg(unicode::excerpt(text));
}

} // namespace lorewright
