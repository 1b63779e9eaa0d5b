#pragma once

#include "bible/Operation.h"
#include "support/Fixtures.h"

namespace lorewright::test {

ResourceUri uri(const char *text);
Batch operations(const QByteArray &json);

/// A temporary library with the bible of tests/data/novelrag/saltmere.
struct Saltmere : TemporaryLibrary {
    Saltmere();

    Result<BibleOutcome> apply(const QByteArray &json) const;
    Bible whole() const { return must(library->resources().bible()); }
    DirectiveElement at(const char *text) const { return must(library->resources().get(uri(text))); }
    bool has(const char *text) const { return must(library->resources().contains(uri(text))); }
    QStringList idsIn(const char *text, const QString &key = {}) const;
    using TemporaryLibrary::idsIn;
};

} // namespace lorewright::test
