#pragma once

#include "formats/mapping/ItemReader.h"

namespace lorewright {

/// One item of another tool's file as it is being written.
struct ItemWriter {
    /// Those of EntryMapping::Rules::optional that the entry's source had.
    QStringList spellings;
    /// The entry's "extensions", for formats that have them.
    Json extensions = Json::object();

    Json item = Json::object();
    Report notes;
    bool leftOut = false;

    bool sourceHad(const char *member) const { return spellings.contains(QLatin1StringView(member)); }
    /// Says what the other tool will do differently. Changes to `fields` then need no other mention.
    void note(const QString &what, const QStringList &fields = {})
    {
        notes.append({ReportItem::Code::ToolSpecific, what, std::nullopt, fields});
    }
    void leaveOut(const QString &why)
    {
        notes = {{ReportItem::Code::EntryLeftOut, why}};
        leftOut = true;
    }
};

/// How a format spells one entry. A mapping only translates fields: MappedEntries.h works out from its two
/// directions what must be kept on import and what is lost on export.
class EntryMapping
{
public:
    struct Rules {
        /// Mappings with the same origin write back each other's kept values.
        const char *origin = nullptr;
        /// The members that can give an entry its uid. The first must be unique in a written file.
        std::vector<const char *> ids;
        /// Members, of the item or its extensions, that are written only for an entry whose source had them.
        std::vector<const char *> optional;
        /// Members that other tools cannot take as null.
        std::vector<const char *> required;
        /// Members that another overrides on reading, so that reading cannot show that an edit outdated them.
        std::vector<const char *> overridden;
        bool carriesExtensions = false;
        /// Otherwise a kept value replaces a written one only if it has the same JSON type, or is one of
        /// these.
        bool allowsAnyType = false;
        std::vector<const char *> ofSeveralTypes;
        /// Whether "@@" lines at the start of the content reach a tool that knows them.
        bool passesDecorators = false;
        /// For a format that allows no members besides its own: those whose kept values may go back.
        std::vector<const char *> onlyRestored;
    };

    EntryMapping() = default;
    virtual ~EntryMapping() = default;
    Q_DISABLE_COPY_MOVE(EntryMapping)

    virtual Rules rules() const = 0;
    virtual void read(ItemReader &source) const = 0;
    /// The entry is resolved(), and its place is its index in the file.
    virtual void write(const Entry &entry, ItemWriter &target) const = 0;
};

} // namespace lorewright
