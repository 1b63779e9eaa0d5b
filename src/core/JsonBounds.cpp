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
    std::array<int, limits::nesting + 1> objectsInside = {};
    size_t depth = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"') {
            if (skipString(text, at) > limits::textBytes)
                return failure(limits::textTooLong());
        } else if (c == '/') {
            skipComment(text, at);
        } else if (c == '{' || c == '[') {
            if (c == '{' && ++objectsInside[depth] > limits::entriesPerBook)
                return failure(limits::tooManyEntries());
            if (++depth == objectsInside.size())
                return {}; // The parser stops here at the latest.
            objectsInside[depth] = 0;
        } else if ((c == '}' || c == ']') && depth > 0) {
            --depth;
        }
    }
    return {};
}

} // namespace lorewright::json
