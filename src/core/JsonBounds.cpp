#include "core/JsonBounds.h"

#include "core/Limits.h"

#include <array>

namespace lorewright::json {

namespace {

/// Moves `at` from a string's opening quote to its closing one. Returns the fewest bytes that it can hold.
qint64 skipString(QByteArrayView text, qsizetype &at)
{
    qint64 bytes = 0;
    for (++at; at < text.size() && text[at] != '"'; ++at, ++bytes) {
        if (text[at] == '\\' && at + 1 < text.size())
            at += text[at + 1] == 'u' ? 5 : 1;
    }
    return bytes;
}

void skipComment(QByteArrayView text, qsizetype &at)
{
    const QByteArrayView rest = text.sliced(at);
    if (!rest.startsWith("//") && !rest.startsWith("/*"))
        return;
    const qsizetype end = rest[1] == '/' ? rest.indexOf('\n') : rest.indexOf("*/", 2) + 1;
    at = end > 0 ? at + end : text.size();
}

} // namespace

Result<> checkBounds(QByteArrayView text)
{
    if (text.size() < limits::entriesPerBook)
        return {};
    struct Container {
        bool listsEntries = false;
        int objects = 0;
        int commas = 0;
    };
    std::array<Container, limits::nesting + 1> open = {};
    size_t depth = 0;
    QByteArrayView lastString = "\"entries"; // A bare list is one of entries too.
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char c = text[at];
        Container &inner = open[depth];
        if (c == '"') {
            const qsizetype start = at;
            if (skipString(text, at) > limits::textBytes)
                return failure(limits::textTooLong());
            lastString = text.sliced(start, std::min(at, text.size()) - start);
        } else if (c == '/') {
            skipComment(text, at);
        } else if (c == '{' || c == '[') {
            inner.objects += int(c == '{');
            if (++depth == open.size())
                return {}; // The parser stops here at the latest.
            open[depth] = {std::exchange(lastString, {}) == "\"entries"};
        } else if ((c == '}' || c == ']') && depth > 0) {
            --depth;
        } else if (c == ',' && inner.listsEntries) {
            ++inner.commas;
        }
        if (std::max(inner.objects, inner.commas) > limits::entriesPerBook)
            return failure(limits::tooManyEntries());
    }
    return {};
}

} // namespace lorewright::json
