#pragma once

#include "formats/mapping/EntryMapping.h"

namespace lorewright {

/// An entry as YAML. Its rarer settings are under "lorewright", because the properties of an author's notes
/// have names such as "group" and "role" with other meanings.
class MarkdownMapping final : public EntryMapping
{
public:
    static constexpr const char *origin = "markdown";

    /// A note has its keys as Obsidian's `aliases`, and its title is a key too. A section has `keys`.
    enum class Form { Section, Note };

    explicit MarkdownMapping(Form form)
        : m_form(form)
    {}

    Rules rules() const override;
    void read(ItemReader &source) const override;
    void write(const Entry &entry, ItemWriter &target) const override;

private:
    Form m_form;
};

} // namespace lorewright
