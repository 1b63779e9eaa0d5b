#include "analysis/ScanSetup.h"

namespace lorewright {

ScanSetup ScanSetup::of(Book book, const ScanSettings &settings, const Participants &participants)
{
    return {
        {{std::make_shared<const CompiledBook>(std::move(book), settings.profile)}}, settings, participants};
}

std::shared_ptr<const CompiledBook> ScanSetup::find(BookId id) const
{
    const auto found =
        std::ranges::find(books, id, [](const AttachedBook &each) { return each.book->book().info.id; });
    return found == books.end() ? nullptr : found->book;
}

ScanLimits ScanSetup::limits() const
{
    QList<AttachedBook> on = books;
    on.removeIf([](const AttachedBook &attached) { return !attached.book->book().info.enabled; });
    return ScanLimits::of(on.isEmpty() ? books : on, settings);
}

ScanResult ScanSetup::scan(const Turn &turn, int seed) const
{
    return scanner()->scanWithHistory(turn, seededDice(quint32(seed)));
}

ScanSetup ScanSetup::replacing(BookId replaced, Book book) const
{
    const auto old = find(replaced);
    const auto compiled = std::make_shared<const CompiledBook>(std::move(book), settings.profile, old.get());
    ScanSetup setup = *this;
    for (AttachedBook &attached : setup.books) {
        if (attached.book == old)
            attached.book = compiled;
    }
    return setup;
}

ScanSetup ScanSetup::fixed(BookId book, const Fix &fix) const
{
    const auto old = find(book);
    ScanSetup setup = old && fix.changesBook() ? replacing(book, fix.appliedTo(old->book())) : *this;
    if (fix.editSettings)
        fix.editSettings(setup.settings);
    return setup;
}

} // namespace lorewright
