#include "ui/books/KeyStyles.h"

#include "lore/scan/CompiledBook.h"
#include "lore/scan/Explanation.h"

namespace lorewright {

Chip::Kind KeyStyles::kindOf(const QString &key, Profile profile) const
{
    if (!key.contains(u'/'))
        return Chip::Kind::Plain;
    auto &known = m_kinds[size_t(profile)];
    if (!known.contains(key)) {
        const Key compiled = previewKey(key, profile);
        known.insert(key, compiled.isRegex()
                              ? Chip::Kind::Regex
                              : (compiled.fault().isEmpty() ? Chip::Kind::Plain : Chip::Kind::Faulty));
    }
    return known.value(key);
}

QString KeyStyles::faultsOf(const QStringList &keys, Profile profile) const
{
    QStringList lines;
    for (const QString &key : keys) {
        if (kindOf(key, profile) == Chip::Kind::Faulty)
            lines.append(explain(KeyProblem{{}, key, previewKey(key, profile).fault()}));
    }
    return lines.join(u'\n');
}

} // namespace lorewright
