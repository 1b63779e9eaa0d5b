#include "core/Limits.h"

#include <QCoreApplication>

namespace lorewright::limits {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Limits)
};

} // namespace

Error textTooLong()
{
    return {ErrorKind::Input,
            Text::tr("A text is longer than the limit of %1 MiB.").arg(textBytes / mebibyte)};
}

Error tooManyEntries()
{
    return {ErrorKind::Input,
            Text::tr("The book has more entries than the limit of %L1.").arg(entriesPerBook)};
}

Error unpacksTooLarge()
{
    return {ErrorKind::Input,
            Text::tr("The file unpacks to more than the limit of %1 MiB.").arg(fileBytes / mebibyte)};
}

} // namespace lorewright::limits
