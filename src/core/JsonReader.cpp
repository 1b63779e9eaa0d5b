#include "core/JsonReader.h"

#include "core/Json.h"
#include "core/JsonBounds.h"
#include "core/Limits.h"
#include "core/Unicode.h"

#include <QCoreApplication>

namespace lorewright::json {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::JsonReader)
};

struct Fault {
    enum class Kind { Syntax, MissingComma, TooDeep, TextTooLong };
    Kind kind = Kind::Syntax;
    qsizetype offset = 0;
};

/// Receives nlohmann's SAX events, which is why its methods are named in that library's style.
class DocumentBuilder final : public nlohmann::json_sax<Json>
{
public:
    explicit DocumentBuilder(int deepest = limits::nesting)
        : m_deepest(deepest)
    {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t &) override { return add(value); }
    bool binary(binary_t &) override { return false; }
    bool start_object(size_t) override { return open(true); }
    bool start_array(size_t) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool string(string_t &value) override
    {
        return qint64(value.size()) > limits::textBytes ? fail({Fault::Kind::TextTooLong}) : add(value);
    }

    bool key(string_t &name) override
    {
        m_open.back().name = name;
        return true;
    }

    bool parse_error(size_t bytesRead, const std::string &, const Json::exception &error) override
    {
        const std::string_view what = error.what();
        const bool valueOutOfPlace = what.find("unexpected string literal") != std::string_view::npos
                                     || what.find("unexpected '{'") != std::string_view::npos;
        const bool wantedEnd = what.ends_with("expected '}'") || what.ends_with("expected ']'");
        return fail({valueOutOfPlace && wantedEnd ? Fault::Kind::MissingComma : Fault::Kind::Syntax,
                     qsizetype(bytesRead) - 1});
    }

    tl::expected<Json, Fault> build(const QByteArray &text)
    {
        // The parser would take a zero byte for the end of the text.
        if (const qsizetype zero = text.indexOf('\0'); zero >= 0)
            return tl::make_unexpected(Fault{Fault::Kind::Syntax, zero});
        if (!Json::sax_parse(text.constBegin(), text.constEnd(), this))
            return tl::make_unexpected(m_fault);
        return std::move(m_root);
    }

private:
    struct Container {
        bool isObject = false;
        std::string name; ///< Of the member that is being read.
        ObjectBuilder members;
        Json::array_t items;
    };

    bool fail(Fault fault)
    {
        m_fault = fault;
        return false;
    }

    bool add(Json value)
    {
        if (m_open.empty())
            m_root = std::move(value);
        else if (Container &parent = m_open.back(); parent.isObject)
            parent.members.add(std::move(parent.name), std::move(value));
        else
            parent.items.push_back(std::move(value));
        return true;
    }

    bool open(bool isObject)
    {
        if (std::ssize(m_open) >= m_deepest)
            return fail({Fault::Kind::TooDeep});
        m_open.push_back({.isObject = isObject});
        return true;
    }

    bool close()
    {
        Container done = std::move(m_open.back());
        m_open.pop_back();
        // Books that were pasted together repeat "entries" and the names in it, and none may be lost.
        const bool isEntries = !m_open.empty() && m_open.back().name == "entries";
        if (!isEntries)
            done.members.mergeRepeatedNames();
        Json value = done.isObject ? done.members.take() : Json(std::move(done.items));
        Json *earlier = isEntries && m_open.size() == 1 ? m_open.back().members.find("entries") : nullptr;
        if (!earlier || !earlier->is_structured())
            return add(std::move(value));

        ObjectBuilder joined;
        for (Json *part : {earlier, &value}) {
            for (const auto &item : part->items())
                joined.add(item.key(), std::move(item.value()));
        }
        *earlier = joined.take();
        return true;
    }

    int m_deepest;
    std::vector<Container> m_open;
    Json m_root;
    Fault m_fault;
};

QString describe(const Fault &fault, const QByteArray &text)
{
    if (fault.kind == Fault::Kind::TooDeep)
        return Text::tr("The JSON is nested deeper than the limit of %1 levels.").arg(limits::nesting);
    if (fault.kind == Fault::Kind::TextTooLong)
        return limits::textTooLong().message;

    const QByteArrayView before =
        QByteArrayView(text).first(std::clamp<qsizetype>(fault.offset, 0, text.size()));
    const char lineEnd = text.contains('\n') ? '\n' : '\r';
    const qsizetype line = before.count(lineEnd) + 1;
    if (fault.offset >= text.size())
        return Text::tr("The file ends before the JSON is complete, at line %1.").arg(line);

    const qsizetype column = QString::fromUtf8(before.sliced(before.lastIndexOf(lineEnd) + 1)).size() + 1;
    if (fault.kind == Fault::Kind::MissingComma)
        return Text::tr("A comma is missing before line %1, column %2.").arg(line).arg(column);
    return Text::tr("The JSON has a syntax error at line %1, column %2.").arg(line).arg(column);
}

Result<Json> parseStrictly(const QByteArray &text, int deepest, ErrorKind faultKind)
{
    auto document = DocumentBuilder(deepest).build(text);
    if (!document)
        return failure(faultKind, describe(document.error(), text));
    return std::move(*document);
}

} // namespace

Result<Json> parse(const QByteArray &text)
{
    return parseStrictly(text, limits::nesting, ErrorKind::Input);
}

Result<Json> parseOwn(const QByteArray &text)
{
    constexpr int levelsOfWrapping = 8;
    return parseStrictly(text, limits::nesting + levelsOfWrapping, ErrorKind::System);
}

Result<Json> parseTolerantly(const QByteArray &text, Repairs &repairs)
{
    LW_CHECK(checkBounds(text));
    if (auto clean = DocumentBuilder().build(text))
        return std::move(*clean);

    const RepairedText repaired = repair(text);
    auto document = DocumentBuilder().build(repaired.text);
    if (!document) {
        const Fault fault = {document.error().kind, repaired.originalOffset(document.error().offset)};
        return failure(ErrorKind::Input, describe(fault, text));
    }
    repairs = repaired.repairs;
    return std::move(*document);
}

} // namespace lorewright::json
