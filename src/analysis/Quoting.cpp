#include "analysis/Quoting.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Quoting)
};

} // namespace

QString inQuotes(const QStringList &texts)
{
    constexpr qsizetype most = 3;
    QStringList shown;
    for (const QString &text : texts.mid(0, most))
        shown.append(inQuotes(text));
    if (texts.size() <= most)
        return shown.join(u", ");
    return Text::tr("%1 and %Ln more", nullptr, int(texts.size() - most)).arg(shown.join(u", "));
}

} // namespace lorewright
