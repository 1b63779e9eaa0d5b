#pragma once

#include "bible/Element.h"

namespace lorewright {

/// An id for a name: "ilse_varrow" for "Ilse Varrow".
QString idFromName(const QString &name);
/// `id` itself for 1, and else "id_2" and so on.
QString numberedId(const QString &id, int number);
/// Whether the id was made from the name, and so should follow it.
bool idFollowsName(const QString &id, const QString &name);
QString nameFromId(const QString &id);
/// Like DirectiveElement::displayName(), for readers, who are not shown an id as it is.
QString readableName(const ResourceUri &uri, const Properties &properties);

/// Without case, accents or curly apostrophes, for a filter.
QString foldedForSearch(const QString &text);

QStringList aliasesOf(const Properties &properties);
/// What prose calls a resource: its name and its aliases. A title or an id is no name.
QStringList namesOf(const Properties &properties);

/// Where a name starts in a text, as whole words. Case counts, so that "Will" is not found in "will". Only
/// the first letter gives way: to the start of a sentence, and for a leading "The".
QList<qsizetype> occurrencesOf(const QString &name, const QString &text);
/// `replacement`, with its first letter changed as that of `name` was in `found`.
QString inCaseOf(const QString &replacement, const QString &name, QStringView found);

/// The first few words of a name, folded. An index of these finds the names in a text without trying them
/// all.
QString headOfName(const QString &name);
/// The heads of all names that could occur in a text.
QStringList possibleHeadsIn(const QString &text);
/// Texts that each occurrence of the name has, letter for letter, also when it is written as JSON. The
/// longest is first.
QStringList certainPartsOf(const QString &name);

} // namespace lorewright
