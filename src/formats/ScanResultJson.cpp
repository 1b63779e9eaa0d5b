#include "formats/ScanResultJson.h"

#include "core/Json.h"
#include "lore/scan/Explanation.h"
#include "lore/tokens/Tokenizer.h"

namespace lorewright {

namespace {

Json textAt(const ScanResult &result, Position position)
{
    for (const PromptSection &section : result.prompt) {
        if (section.placement.position == position)
            return json::fromText(section.text());
    }
    return "";
}

Json piecesAt(const ScanResult &result, Position position)
{
    Json pieces = Json::array();
    for (const PromptSection &section : result.prompt) {
        for (const PromptPiece &piece : section.pieces) {
            if (section.placement.position == position)
                pieces.push_back(json::fromText(piece.text));
        }
    }
    return pieces;
}

Json sillyTavernInjections(const ScanResult &result)
{
    constexpr std::array roleNames = {"system", "user", "assistant"};
    // The prompt has the deepest first, and this list the shallowest.
    QList<PromptSection> sections = result.prompt;
    std::stable_sort(sections.begin(), sections.end(),
                     [](const auto &a, const auto &b) { return a.placement.depth < b.placement.depth; });
    Json atDepth = Json::array();
    Json outlets = Json::array();
    for (const PromptSection &section : std::as_const(sections)) {
        const Placement &at = section.placement;
        if (at.position == Position::AtDepth)
            atDepth.push_back({{"depth", at.depth},
                               {"role", roleNames[size_t(at.role)]},
                               {"text", json::fromText(section.text())}});
        else if (at.position == Position::Outlet)
            outlets.push_back(
                {{"name", json::fromText(at.outlet)}, {"text", json::fromText(section.text())}});
    }
    return {{"before_char", textAt(result, Position::BeforeCharacter)},
            {"after_char", textAt(result, Position::AfterCharacter)},
            {"authors_note_top", textAt(result, Position::AuthorsNoteTop)},
            {"authors_note_bottom", textAt(result, Position::AuthorsNoteBottom)},
            {"examples_top", piecesAt(result, Position::ExamplesTop)},
            {"examples_bottom", piecesAt(result, Position::ExamplesBottom)},
            {"at_depth", atDepth},
            {"outlets", outlets}};
}

Json classicInjections(const ScanResult &result)
{
    return {{"at_start", textAt(result, Position::AtStart)},
            {"before_char", textAt(result, Position::BeforeCharacter)},
            {"after_char", textAt(result, Position::AfterCharacter)},
            {"at_end", textAt(result, Position::AtEnd)}};
}

Json toJson(const EntryLabel &entry)
{
    return {{"book", json::fromText(entry.bookName)}, {"uid", entry.uid}};
}

Json toJson(const QList<KeyMatch> &matches)
{
    Json list = Json::array();
    for (const KeyMatch &match : matches) {
        Json item = {{"key", json::fromText(match.key)},
                     {"source", json::fromText(sourceId(match.source.kind))}};
        if (match.source.message >= 0)
            item["message"] = match.source.message;
        if (match.span.length > 0)
            item.update({{"start", match.span.start}, {"length", match.span.length}});
        if (match.source.kind == TextSource::Kind::Entry)
            item["entry"] = toJson(match.source.entry);
        list.push_back(std::move(item));
    }
    return list;
}

Json toJson(const TraceItem &item)
{
    Json object = toJson(item.entry);
    object.update({{"title", json::fromText(item.entry.name)},
                   {"verdict", json::fromText(verdictId(item.verdict))},
                   {"cause", json::fromText(causeId(item.cause))},
                   {"pass", item.pass},
                   {"tokens", item.tokens},
                   {"reason", json::fromText(explain(item))},
                   {"matches", toJson(item.matches)},
                   {"secondary_matches", toJson(item.secondaryMatches)}});
    return object;
}

} // namespace

Json scanResultToJson(const ScanResult &result, TraceDetail detail)
{
    Json activated = Json::array();
    for (const TraceItem &item : result.activated())
        activated.push_back(toJson(item.entry));
    Json warnings = Json::array();
    for (const KeyProblem &problem : result.problems) {
        warnings.push_back(toJson(problem.entry));
        warnings.back().update(
            {{"key", json::fromText(problem.key)}, {"message", json::fromText(problem.message)}});
    }

    Json turn = {{"activated", activated},
                 {"injections", result.profile == Profile::Classic ? classicInjections(result)
                                                                   : sillyTavernInjections(result)},
                 {"tokens_used", result.tokensUsed},
                 {"budget", result.budget ? Json(*result.budget) : Json()},
                 {"warnings", warnings}};
    if (result.counter.tokenizer)
        turn["tokenizer"] = json::fromText(result.counter.tokenizer->name());
    if (detail == TraceDetail::With) {
        Json &trace = turn["trace"] = Json::array();
        for (const TraceItem &item : result.trace)
            trace.push_back(toJson(item));
    }
    return turn;
}

} // namespace lorewright
