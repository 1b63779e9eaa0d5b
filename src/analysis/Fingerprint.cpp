#include "analysis/Fingerprint.h"

#include "core/Json.h"
#include "core/Unicode.h"
#include "lore/EntryJson.h"
#include "lore/EntryValues.h"

#include <QCryptographicHash>

namespace lorewright {

namespace {

// Libraries store the result, so a change here stops earlier imports from being noticed once they are edited.
constexpr auto algorithm = QCryptographicHash::Sha1;

void add(QCryptographicHash &hash, const QByteArray &part)
{
    hash.addData(QByteArray::number(part.size()) + ':');
    hash.addData(part);
}

} // namespace

QByteArray fingerprint(const Entry &entry)
{
    static const Entry defaults = Entry::withDefaults();
    const Entry plain = withoutIdleValues(resolved(entry));
    QCryptographicHash hash(algorithm);
    for (const EntryField *field : differingLoreFields(plain, defaults)) {
        const auto *text = std::get_if<EntryMember<QString>>(&field->member);
        add(hash, QByteArrayView(field->name).toByteArray());
        add(hash, text ? unicode::toUtf8((plain.**text).value())
                       : json::compact(entryFieldValue(plain, field->member)));
    }
    return hash.result();
}

QByteArray fingerprintsOf(std::span<const Entry> entries)
{
    QByteArray all;
    for (const Entry &entry : entries)
        all += fingerprint(entry);
    return all;
}

QByteArray fingerprint(const Book &book)
{
    return fingerprint(book, fingerprintsOf({book.entries.constData(), size_t(book.entries.size())}));
}

QByteArray fingerprint(const Book &book, const QByteArray &ofEntries)
{
    if (book.entries.isEmpty() && !book.card)
        return {};
    QCryptographicHash hash(algorithm);
    hash.addData(ofEntries);
    if (book.card) {
        for (const auto &field : cardTextFields)
            add(hash, unicode::toUtf8(book.card->texts.*field.member));
        for (const auto &field : cardListFields)
            add(hash, json::compact(json::fromTextList(book.card->texts.*field.member)));
        add(hash, unicode::toUtf8(book.card->texts.depthPrompt));
        add(hash, book.card->picture);
    }
    return hash.result();
}

} // namespace lorewright
