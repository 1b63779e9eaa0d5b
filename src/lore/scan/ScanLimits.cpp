#include "lore/scan/ScanLimits.h"

namespace lorewright {

namespace {

std::optional<qint64> asLimit(int budget)
{
    return budget > 0 ? std::optional<qint64>(budget) : std::nullopt;
}

} // namespace

ScanLimits ScanLimits::of(const QList<AttachedBook> &books, const SillyTavernSettings &settings)
{
    BookSettings own;
    for (const AttachedBook &attached : settings.useBookSettings ? books : QList<AttachedBook>())
        own.widen(attached.book->book().info.settings);
    return {own.scanDepth.value_or(settings.scanDepth),
            own.tokenBudget ? asLimit(*own.tokenBudget) : settings.budget(),
            own.recursive.value_or(settings.recursive)};
}

ScanLimits ScanLimits::of(const QList<AttachedBook> &books, const ClassicSettings &settings)
{
    BookSettings own;
    for (const AttachedBook &attached : settings.enabled ? books : QList<AttachedBook>())
        own.widen(attached.book->book().info.settings.withDefaults());
    return {
        settings.scanDepth.value_or(own.scanDepth.value_or(BookSettings::defaultScanDepth)),
        asLimit(settings.applyTokenBudget ? own.tokenBudget.value_or(BookSettings::defaultTokenBudget) : 0),
        own.recursive.value_or(false)};
}

ScanLimits ScanLimits::of(const QList<AttachedBook> &books, const ScanSettings &settings)
{
    return settings.profile == Profile::Classic ? of(books, settings.classic)
                                                : of(books, settings.sillyTavern);
}

} // namespace lorewright
