#include "cli/CommandLine.h"

#include "cli/AgentVerbs.h"
#include "cli/AnalysisVerbs.h"
#include "cli/BackupVerbs.h"
#include "cli/ChatVerb.h"
#include "cli/ConversationVerbs.h"
#include "cli/DiffVerb.h"
#include "cli/EmbedderVerbs.h"
#include "cli/FileVerbs.h"
#include "cli/LibraryVerbs.h"
#include "cli/LinkVerbs.h"
#include "cli/ProposalVerbs.h"
#include "cli/ReplayVerb.h"
#include "cli/ResourceVerbs.h"
#include "cli/RuleSourceVerbs.h"
#include "cli/RuleVerbs.h"
#include "cli/ScanVerb.h"
#include "cli/SearchVerbs.h"
#include "cli/StatsVerb.h"
#include "cli/TokensVerb.h"
#include "services/Installation.h"

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::CommandLine)
};

using Verbs = std::vector<std::unique_ptr<Verb>>;

Verbs allVerbs()
{
    Verbs verbs;
    verbs.push_back(std::make_unique<ScanVerb>());
    verbs.push_back(std::make_unique<LintVerb>());
    verbs.push_back(std::make_unique<ReplayVerb>());
    verbs.push_back(std::make_unique<TestVerb>());
    verbs.push_back(std::make_unique<DiffVerb>());
    verbs.push_back(std::make_unique<StatsVerb>());
    verbs.push_back(std::make_unique<TokensVerb>());
    verbs.push_back(std::make_unique<ChatVerb>());
    verbs.push_back(std::make_unique<ConversationListVerb>());
    verbs.push_back(std::make_unique<ConversationImportVerb>());
    verbs.push_back(std::make_unique<ConversationExportVerb>());
    verbs.push_back(std::make_unique<AgentVerb>());
    verbs.push_back(std::make_unique<McpVerb>());
    verbs.push_back(std::make_unique<ProposalListVerb>());
    verbs.push_back(std::make_unique<ProposalAcceptVerb>());
    verbs.push_back(std::make_unique<ProposalRejectVerb>());
    verbs.push_back(std::make_unique<ProposalAllowVerb>());
    verbs.push_back(std::make_unique<ConvertVerb>());
    verbs.push_back(std::make_unique<ImportVerb>());
    verbs.push_back(std::make_unique<ExportVerb>());
    verbs.push_back(std::make_unique<BooksVerb>());
    verbs.push_back(std::make_unique<LinkVerb>());
    verbs.push_back(std::make_unique<UnlinkVerb>());
    verbs.push_back(std::make_unique<SyncVerb>());
    verbs.push_back(std::make_unique<WatchVerb>());
    verbs.push_back(std::make_unique<ResourceImportVerb>());
    verbs.push_back(std::make_unique<ResourceExportVerb>());
    verbs.push_back(std::make_unique<ResourceGetVerb>());
    verbs.push_back(std::make_unique<ResourceApplyVerb>());
    verbs.push_back(std::make_unique<ResourcePublishVerb>());
    verbs.push_back(std::make_unique<RuleSearchVerb>());
    verbs.push_back(std::make_unique<RuleLookupVerb>(RuleCategory::Spells));
    verbs.push_back(std::make_unique<RuleLookupVerb>(RuleCategory::Conditions));
    verbs.push_back(std::make_unique<RuleLookupVerb>(RuleCategory::Monsters));
    verbs.push_back(std::make_unique<RuleLookupVerb>());
    verbs.push_back(std::make_unique<RulePromptVerb>());
    verbs.push_back(std::make_unique<RuleInstallVerb>());
    verbs.push_back(std::make_unique<RuleUninstallVerb>());
    verbs.push_back(std::make_unique<RuleSourcesVerb>());
    verbs.push_back(std::make_unique<RuleImportVerb>());
    verbs.push_back(std::make_unique<RuleExportVerb>());
    verbs.push_back(std::make_unique<SearchVerb>());
    verbs.push_back(std::make_unique<SimilarVerb>());
    verbs.push_back(std::make_unique<IndexVerb>());
    verbs.push_back(std::make_unique<EmbedderInstallVerb>());
    verbs.push_back(std::make_unique<EmbedderServerVerb>());
    verbs.push_back(std::make_unique<EmbedderOffVerb>());
    verbs.push_back(std::make_unique<EmbedderStatusVerb>());
    verbs.push_back(std::make_unique<ReplayStepVerb>(ReplayStepVerb::Direction::Undo));
    verbs.push_back(std::make_unique<ReplayStepVerb>(ReplayStepVerb::Direction::Redo));
    verbs.push_back(std::make_unique<HistoryVerb>());
    verbs.push_back(std::make_unique<CheckVerb>());
    verbs.push_back(std::make_unique<BackupVerb>());
    verbs.push_back(std::make_unique<BackupListVerb>());
    verbs.push_back(std::make_unique<RestoreVerb>());
    return verbs;
}

QList<QCommandLineOption> commonOptions()
{
    return {{u"library"_s, Text::tr("Use this library instead of the default one."), Text::tr("FILE")},
            {u"json"_s, Text::tr("Print JSON instead of text.")},
            {{u"h"_s, u"help"_s}, Text::tr("Show this help.")},
            {u"version"_s, Text::tr("Show the version.")}};
}

QString helpLine(const QString &term, const QString &meaning)
{
    return u"\n  %1  %2"_s.arg(term.leftJustified(20), meaning);
}

QString optionHelp(const QList<QCommandLineOption> &options)
{
    QString text = u"\n\n"_s + Text::tr("Options:");
    for (const QCommandLineOption &option : options)
        text += helpLine(u"--%1 %2"_s.arg(option.names().last(), option.valueName()), option.description());
    return text;
}

QString usage(const Verb::Declaration &verb)
{
    return Text::tr("Usage: lorewright-cli [--library FILE] %1 %2").arg(verb.name, verb.arguments).trimmed();
}

QString generalHelp(const Verbs &verbs)
{
    QString text = usage({Text::tr("VERB"), u"..."_s}) + u"\n\n"_s + Text::tr("Verbs:");
    for (const auto &verb : verbs)
        text += helpLine(verb->declare().name, verb->declare().summary);
    return text + optionHelp(commonOptions()) + u"\n\n"_s
           + Text::tr("“lorewright-cli VERB --help” describes a verb.");
}

/// The arguments from the verb on. Only the common options can stand before it.
QStringList fromVerbOn(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOptions(commonOptions());
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    parser.parse(arguments);
    return parser.positionalArguments();
}

Result<ExitCode> dispatch(const QStringList &arguments, QCommandLineParser &parser, Invocation &call)
{
    const Verbs verbs = allVerbs();
    const QStringList words = fromVerbOn(arguments);
    QString name = words.value(0);
    const bool isGroup = std::ranges::any_of(
        verbs, [&](const auto &known) { return known->declare().name.startsWith(name + u' '); });
    if (isGroup) {
        // Alone it gets the general help, which lists its verbs.
        const QString second = fromVerbOn(words).value(0);
        name = second.isEmpty() ? QString() : name + u' ' + second;
    }
    call.setVerb(name);
    const auto verb = std::ranges::find(verbs, name, [](const auto &known) { return known->declare().name; });
    if (verb == verbs.end() && !name.isEmpty())
        return failure(ErrorKind::Input,
                       Text::tr("There is no verb “%1”. “lorewright-cli --help” lists them.").arg(name));

    const Verb::Declaration declared = verb == verbs.end() ? Verb::Declaration() : (*verb)->declare();
    parser.addOptions(declared.options + commonOptions());
    if (!parser.parse(arguments))
        return failure(ErrorKind::Input, parser.errorText());
    if (parser.isSet(u"version"_s)) {
        call.print(u"Lorewright %1"_s.arg(QCoreApplication::applicationVersion()));
        return ExitCode::Done;
    }
    if (parser.isSet(u"help"_s)) {
        call.print(verb == verbs.end() ? generalHelp(verbs)
                                       : usage(declared) + u"\n\n"_s + declared.summary
                                             + optionHelp(declared.options + commonOptions()));
        return ExitCode::Done;
    }
    if (verb == verbs.end())
        return failure(ErrorKind::Input, generalHelp(verbs));
    if (const qsizetype given = call.arguments().size();
        given < declared.fewestArguments || given > declared.mostArguments)
        return failure(ErrorKind::Input, usage(declared));
    if (call.wantsJson() || name == u"mcp")
        installation::speakEnglish();
    return (*verb)->run(call);
}

} // namespace

int runCommandLine(const QStringList &arguments, QTextStream &out, QTextStream &err)
{
    QCommandLineParser parser;
    Invocation call(parser, out, err);
    Result<ExitCode> outcome = dispatch(arguments, parser, call);
    out.flush();
    if (outcome && out.status() != QTextStream::Ok)
        outcome = failure(ErrorKind::System, Text::tr("The output could not be written."));
    if (outcome)
        return int(*outcome);
    call.note(outcome.error().message);
    return int(exitCodeFor(outcome.error()));
}

} // namespace lorewright
