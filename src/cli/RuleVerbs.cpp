#include "cli/RuleVerbs.h"

#include "cli/SearchOptions.h"
#include "core/Json.h"
#include "formats/RulePack.h"
#include "rules/RuleContext.h"
#include "services/rules/RuleEditing.h"
#include "services/rules/RuleTools.h"

namespace lorewright {

namespace {

Json withSource(const Rule &rule)
{
    Json object = ruleToJson(rule);
    object["source"] = json::fromText(rule.source.key());
    return object;
}

} // namespace

Verb::Declaration RuleSearchVerb::declare() const
{
    return {u"rules search"_s,
            tr("QUERY"),
            tr("Search the rules."),
            1,
            anyNumber,
            {limitOption(3),
             {u"category"_s, tr("Search only this category, such as spells."), tr("NAME")},
             wordsOnlyOption()}};
}

Result<ExitCode> RuleSearchVerb::run(Invocation &call) const
{
    RuleRequest request = {.text = call.arguments().join(u' '),
                           .byMeaning = !call.options().isSet(u"words-only"_s)};
    LW_TRY(request.limit, limitOf(call));
    if (call.options().isSet(u"category"_s)) {
        LW_TRY(request.filter.category, categoryNamed(call.options().value(u"category"_s)));
    }
    LW_TRY(const Library *library, call.library());
    LW_TRY(const Found<RuleHit> found, searchIn(*library)->rules(*library, request));
    noteMeaningProblem(call, found.meaningProblem);
    LW_TRY(const QList<Rule> rules, readRules(*library, rowsOf(found.hits)));

    if (call.wantsJson()) {
        Json list = Json::array();
        for (qsizetype at = 0; at < rules.size(); ++at) {
            list.push_back(withSource(rules[at]));
            list.back()["found_by"] = json::fromTextList(found.hits[at].foundBy.ids());
        }
        call.print(list);
    } else if (rules.isEmpty()) {
        call.note(tr("No rule matches."));
    } else {
        call.print(formatContext(rules, ContextLimits::none()));
    }
    return ExitCode::Done;
}

Verb::Declaration RuleLookupVerb::declare() const
{
    if (m_category == RuleCategory::Spells)
        return {u"rules spell"_s, tr("NAME"), tr("Show one spell."), 1, anyNumber, {}};
    if (m_category == RuleCategory::Conditions)
        return {u"rules condition"_s, tr("NAME"), tr("Show one condition."), 1, anyNumber, {}};
    if (m_category == RuleCategory::Monsters)
        return {u"rules monster"_s, tr("NAME"), tr("Show one monster, in all its forms."), 1, anyNumber, {}};
    return {u"rules lookup"_s, tr("QUERY"), tr("Show what a model gets when it looks up the rules."), 1,
            anyNumber,         {}};
}

Result<ExitCode> RuleLookupVerb::run(Invocation &call) const
{
    const QString wanted = call.arguments().join(u' ');
    if (wanted.trimmed().isEmpty())
        return failure(ErrorKind::Input, tr("Say what to look up."));
    LW_TRY(const Library *library, call.library());
    const std::unique_ptr<LibrarySearch> search = searchIn(*library);
    const RuleTools tools(*library, *search);
    LW_TRY(const RuleTools::Answer answer,
           m_category ? tools.lookUp(*m_category, wanted) : tools.lookUpRules(wanted));
    if (call.wantsJson()) {
        Json list = Json::array();
        std::ranges::transform(answer.rules, std::back_inserter(list), withSource);
        call.print(list);
        if (answer.rules.isEmpty())
            call.note(answer.text);
    } else {
        call.print(answer.text);
    }
    return answer.rules.isEmpty() ? ExitCode::FoundNothing : ExitCode::Done;
}

Verb::Declaration RulePromptVerb::declare() const
{
    return {u"rules prompt"_s,
            tr("TEXT"),
            tr("Show a game master’s system prompt, with the rules that bear on a turn."),
            1,
            anyNumber,
            {}};
}

Result<ExitCode> RulePromptVerb::run(Invocation &call) const
{
    LW_TRY(const Library *library, call.library());
    LW_TRY(const QString prompt,
           RuleTools(*library, *searchIn(*library)).gameMasterPromptFor(call.arguments().join(u' ')));
    if (call.wantsJson())
        call.print(Json{{"prompt", json::fromText(prompt)}});
    else
        call.print(prompt);
    return ExitCode::Done;
}

} // namespace lorewright
