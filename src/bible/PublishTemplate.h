#pragma once

#include "bible/ElementLookUpTable.h"

namespace lorewright {

/// What a resource gives its entry.
struct PublishedText {
    QString title;
    QStringList keys;
    QString content;

    bool operator==(const PublishedText &) const = default;
};

/// How resources become entries. A secret property never gets through it.
struct PublishTemplate {
    /// {name}, {parent}, {relations} and {any.property} stand for their values, and {properties} for all that
    /// the text does not name. A line is left out if all of these in it are blank. {{macros}} stay as they
    /// are.
    QString text = u"{name}\n{description}\n{properties}\n{relations}"_s;
    QStringList omittedProperties;
    QStringList omittedAspects; ///< Relations into these are left out.

    Result<PublishedText> render(const ElementLookUpTable &table, const DirectiveElement &element) const;
    /// The properties that the text names.
    QStringList namedProperties() const;

    /// Whether the text has a place for it, and it is not omitted.
    bool hasProperty(const QString &name) const;
    bool hasRelationsTo(const QString &aspect) const;
    /// These add a line to the text if it has no place for what is put in.
    void setProperty(const QString &name, bool isIn);
    void setRelationsTo(const QString &aspect, bool isIn, const QStringList &allAspects);

    /// From and to, in the text and among the omitted ones.
    void renameProperties(const QMap<QString, QString> &renamed);

    bool operator==(const PublishTemplate &) const = default;
};

} // namespace lorewright
