#pragma once

#include "bible/Element.h"

#include <optional>

namespace lorewright {

/// A property that an aspect expects of its resources.
struct AspectField {
    QString name;
    QString type; ///< As files have it, such as "string" or "integer".
    QString description;
    bool required = false;
    Properties rest; ///< Whatever else its declaration had.

    /// What such a property starts as.
    PropertyValue blankValue() const;
    bool isProse() const { return type == u"text"; }
    bool operator==(const AspectField &) const = default;
};

/// A kind of resource, such as "character". Its author defines it.
struct ResourceAspect {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ResourceAspect)

public:
    QString name;
    std::optional<QString> description;
    QStringList childrenKeys; ///< The lists of children that its resources have, at every depth.
    Properties metadata;
    QString path; ///< Of its file in the project that it came from.

    /// Reads the form that `aspect.yml` has, which is also that of an aspect's DirectiveElement.
    static Result<ResourceAspect> fromFields(const QString &name, Properties fields);
    Properties toFields() const;
    Result<> check() const;
    ResourceUri uri() const { return ResourceUri().child(name); }

    /// From `structure` in the metadata, the required ones first.
    QList<AspectField> fields() const;
    void setFields(const QList<AspectField> &fields);
    QStringList missingFields(const Properties &properties) const;

    /// The names of a resource's properties that are secret, by its own mark or by the aspect's.
    QStringList secretsOf(const Properties &properties) const;
    /// All that may leave the bible of a resource's properties. An alias stands in for a name that is secret.
    Properties withoutSecrets(Properties properties) const;
    /// Aliases and description, then the fields, then the rest.
    QStringList inReadingOrder(const QStringList &names) const;

    bool operator==(const ResourceAspect &) const = default;
};

/// An aspect with its resources.
struct AspectContents {
    ResourceAspect aspect;
    QList<Element> elements;

    bool operator==(const AspectContents &) const = default;
};

/// A whole bible as one value.
struct Bible {
    QList<AspectContents> aspects;
    Properties settings; ///< The root's properties: a project's language, beliefs, backlog and file names.

    qsizetype resourceCount() const;
    void forEach(const std::function<void(const ResourceUri &, const Element &)> &visit) const;
    bool operator==(const Bible &) const = default;
};

/// One without a name, whose fields are those that most have.
ResourceAspect blankAspect();
/// Character, location, faction and outline.
QList<ResourceAspect> starterAspects();

} // namespace lorewright
