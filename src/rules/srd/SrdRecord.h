#pragma once

#include "core/JsonFwd.h"
#include "core/Wording.h"

#include <QStringList>

#include <optional>
#include <string_view>

namespace lorewright {

/// A value in one of the SRD's files. What is missing, or of another type, reads as empty, since the editions
/// and the records differ in what they have.
class SrdRecord
{
public:
    explicit SrdRecord(const Json &value)
        : m_value(&value)
    {}

    SrdRecord operator[](std::string_view name) const;
    bool exists() const;
    bool isTrue() const;
    std::optional<double> number() const;
    /// A text, a number, or the name of a reference.
    QString text() const;
    /// A lone value counts as a list of one.
    QList<SrdRecord> items() const;
    QList<std::pair<QString, SrdRecord>> members() const;
    QStringList texts() const;
    /// Paragraphs, bullets and table rows as Markdown.
    QString markdown() const;
    /// Of `desc` or `description`.
    QString description() const;

private:
    const Json *m_value;
};

/// Builds a rule's content from paragraphs, and from lines such as "Range: 60 feet". What is empty is left
/// out.
class ContentWriter
{
public:
    void paragraph(const QString &text);
    void fact(const QString &label, const QString &value);
    const QString &text() const { return m_text; }

private:
    QString m_text;
    bool m_isAfterFact = false;
};

/// "text (note)", or just the text if there is no note.
QString withNote(const QString &text, const QString &note);

} // namespace lorewright
