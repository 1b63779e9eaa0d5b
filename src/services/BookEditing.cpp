#include "services/BookEditing.h"

#include "core/Unicode.h"
#include "services/BookNames.h"

namespace lorewright {

Result<BookId> BookEditing::create()
{
    return m_library.change(tr("New book"), [this](Change &change) -> Result<BookId> {
        LW_TRY(const QString name, m_library.books().freeName(tr("New book")));
        return change.createBook({.name = name});
    });
}

Result<BookId> BookEditing::duplicate(BookId id, const Progress &progress)
{
    LW_TRY(Book book, m_library.loadBookWithCard(id));
    if (book.card)
        book.card->texts.name = tr("%1 (copy)").arg(book.card->texts.name);
    return add(book, tr("Add “%1”"), tr("copy"), progress);
}

Result<> BookEditing::update(BookId id, const BookPatch &patch)
{
    LW_TRY(const StoredBook book, m_library.books().get(id));
    QString label = tr("Change the settings of “%1”");
    if (!patch.description && !patch.settings && patch.name)
        label = tr("Rename “%1”");
    else if (!patch.description && !patch.settings && patch.enabled)
        label = *patch.enabled ? tr("Switch on “%1”") : tr("Switch off “%1”");
    return m_library.change(
        label.arg(unicode::excerpt(patch.name ? book.info.name : shownNameOf(m_library, id))),
        [&](Change &change) { return change.updateBook(id, patch); });
}

Result<> BookEditing::remove(BookId id)
{
    LW_TRY(const StoredBook book, m_library.books().get(id));
    return m_library.change(tr("Delete “%1”").arg(unicode::excerpt(shownNameOf(m_library, book.info.id))),
                            [id](Change &change) { return change.deleteBook(id); });
}

Result<QString> BookEditing::restore(BookId id)
{
    LW_TRY(const auto deleted, m_library.books().row(id.value()));
    const QString oldName = deleted ? deleted->info.name : QString();
    return m_library.change(
        tr("Restore “%1”").arg(unicode::excerpt(oldName)), [&](Change &change) -> Result<QString> {
            const bool mayShareName =
                deleted && (deleted->info.character.isValid() || deleted->info.isTemplate);
            LW_TRY(QString name,
                   mayShareName ? oldName : m_library.books().freeName(oldName, tr("Restored")));
            LW_CHECK(change.restoreBook(id, name));
            return name;
        });
}

Result<BookId> BookEditing::add(const Book &book, const QString &label, const QString &note,
                                const Progress &progress,
                                const std::function<Result<>(Change &, BookId)> &also)
{
    LW_TRY(const BookId id, m_library.stageBook(book, progress));
    const Result<> revealed =
        (note.isEmpty() || book.card ? book.info.name : m_library.books().freeName(book.info.name, note))
            .and_then([&](const QString &name) {
                return m_library.change(label.arg(unicode::excerpt(book.card ? book.card->texts.name : name)),
                                        [&](Change &change) -> Result<> {
                                            LW_CHECK(change.revealBook(id, name));
                                            return also ? also(change, id) : Result<>();
                                        });
            });
    if (revealed)
        return id;
    std::ignore = m_library.discardStagedBook(id); // If that fails too, housekeeping gets it.
    return failure(revealed.error());
}

} // namespace lorewright
