#include "analysis/CommonFixes.h"

#include "analysis/Quoting.h"
#include "core/Literals.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace lorewright::fixes {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::CommonFixes)
};

} // namespace

Fix switchOn(const Entry &entry, const BookInfo &book)
{
    const FolderPath path = entry.folder.value();
    const FolderPath off = silencingFolder(book.extras.folders, path);
    Fix fix = entry.disabled.value()
                  ? Fix::of(Text::tr("Switch it on"), entry, setting(&Entry::disabled, false))
                  : Fix();
    if (off.isEmpty())
        return fix;
    QStringList names;
    for (const Folder &folder : book.extras.folders) {
        if (!folder.enabled && isWithin(path, folder.path))
            names.append(folder.path.last());
    }
    const auto count = int(names.size());
    fix.label = (entry.disabled.value() ? Text::tr("Switch it and the folder(s) %1 on", nullptr, count)
                                        : Text::tr("Switch the folder(s) %1 on", nullptr, count))
                    .arg(inQuotes(names));
    fix.editBook = [path](BookInfo &info) {
        for (Folder &folder : info.extras.folders)
            folder.enabled |= isWithin(path, folder.path);
    };
    return fix;
}

QList<Fix> titleAsKey(const Entry &entry)
{
    const QString title = entry.title.value().simplified();
    if (title.isEmpty())
        return {};
    return {
        Fix::of(Text::tr("Add the key %1").arg(inQuotes(title)), entry, addingKeys(&Entry::keys, {title}))};
}

QString withEscapedSlashes(QString pattern)
{
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == u'/')
            pattern.insert(at, u'\\');
        at += int(pattern[at] == u'\\');
    }
    return pattern;
}

QList<Fix> repairedRegex(const BoundBook &book, const Entry &entry, EntryMember<QStringList> list,
                         const QString &key)
{
    const QString text = key.trimmed();
    const qsizetype last = text.lastIndexOf(u'/');
    if (last < 2)
        return {};
    QString flags;
    for (const QChar flag : QStringView(u"gimsuy")) {
        if (text.sliced(last).contains(flag, Qt::CaseInsensitive))
            flags += flag;
    }
    const QString repaired = u"/%1/%2"_s.arg(withEscapedSlashes(text.sliced(1, last - 1)), flags);
    if (!book.compile(repaired).isRegex())
        return {};
    return {Fix::of(Text::tr("Change it to %1").arg(inQuotes(repaired)), entry,
                    replacingKey(list, key, {repaired}))};
}

Fix usualDepth(const Entry &entry)
{
    return Fix::of(Text::tr("Use the usual scan depth"), entry,
                   setting(&Entry::scanDepth, Field<int>::null()));
}

Fix usualPosition(const Entry &entry)
{
    return Fix::of(Text::tr("Put it before the character"), entry,
                   setting(&Entry::position, Position::BeforeCharacter));
}

Fix certainChance(const Entry &entry)
{
    return Fix::of(Text::tr("Set its chance to 100%"), entry, setting(&Entry::probability, Entry::certain));
}

Fix noRecursionDelay(const Entry &entry)
{
    return Fix::of(Text::tr("Do not wait for recursion"), entry,
                   setting(&Entry::delayUntilRecursion, RecursionDelay()));
}

Fix allowBeingPulledIn(const Entry &entry)
{
    return Fix::of(Text::tr("Let other entries pull it in"), entry, setting(&Entry::excludeRecursion, false));
}

QStringList groupsOf(const Entry &entry)
{
    static const QRegularExpression comma(uR"(,\s*)"_s);
    return entry.group.value().isEmpty() ? QStringList()
                                         : entry.group.value().split(comma, Qt::SkipEmptyParts);
}

Fix onlyFirstGroup(const Entry &entry)
{
    const QString first = groupsOf(entry).value(0);
    return Fix::of(
        Text::tr("Keep %1 only in the group %2").arg(inQuotes(entry.displayName()), inQuotes(first)), entry,
        setting(&Entry::group, first));
}

Fix budgetOf(qint64 tokens, const BoundBook &book)
{
    const auto budget = int(std::min<qint64>(tokens, std::numeric_limits<int>::max()));
    if (book.isClassic() || book.settings().sillyTavern.useBookSettings) {
        return {.label = Text::tr("Raise the book’s budget to %L1").arg(budget),
                .editBook = [budget](BookInfo &info) { info.settings.tokenBudget = budget; }};
    }
    return {.label = Text::tr("Raise the test bench’s budget to %L1").arg(budget),
            .editSettings = [budget](ScanSettings &settings) {
                SillyTavernSettings &own = settings.sillyTavern;
                own.maxContext = std::max(own.maxContext, budget);
                own.budgetPercent = std::max(
                    own.budgetPercent, int((qint64(budget) * 100 + own.maxContext - 1) / own.maxContext));
                own.budgetCap = budget;
            }};
}

} // namespace lorewright::fixes
