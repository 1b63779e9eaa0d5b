#include "cli/RuleSourceVerbs.h"

#include "cli/SearchOptions.h"
#include "core/Json.h"
#include "services/rules/RuleEditing.h"

#include <QDir>

namespace lorewright {

namespace {

Result<ExitCode> install(Invocation &call, const RuleImporter &importer)
{
    LW_TRY(Library * library, call.library());
    LW_TRY(const RuleEditing::Installed installed,
           RuleEditing(*library).install(importer, notingProgress(call, RuleInstallVerb::tr("Installing"))));
    const QString attribution = attributionFor(installed.sources);
    QStringList sources;
    std::ranges::transform(installed.sources, std::back_inserter(sources), &RuleSource::key);
    if (call.wantsJson())
        call.print({{"sources", json::fromTextList(sources)},
                    {"entries", installed.rules},
                    {"notes", json::fromTextList(installed.notes)},
                    {"attribution", json::fromText(attribution)}});
    else
        call.print((QStringList{attribution, installed.message} + installed.notes).join(u"\n\n").trimmed());
    if (storedEmbedder().kind != EmbedderSettings::Kind::None)
        call.note(RuleInstallVerb::tr("The verb “index” lets search by meaning find them."));
    return ExitCode::Done;
}

Result<RuleSource> sourceNamed(const Library &library, const QString &name)
{
    LW_TRY(const RuleCatalogue catalogue, library.rules().catalogue());
    for (const RuleCatalogue::Source &known : catalogue.sources()) {
        if (name == known.source.key() || name == known.source.label())
            return known.source;
    }
    return failure(ErrorKind::NotFound,
                   RuleSourcesVerb::tr("The library has no source “%1”. The verb “rules sources” lists them.")
                       .arg(name));
}

Result<ExitCode> listSources(Invocation &call, const Library &library)
{
    LW_TRY(const RuleCatalogue catalogue, library.rules().catalogue());
    Json list = Json::array();
    for (const auto &[source, size, isOn] : catalogue.sources()) {
        list.push_back({{"source", json::fromText(source.key())}, {"entries", size}, {"on", isOn}});
        if (!call.wantsJson())
            call.print(source.key() + u"  "_s + RuleEditing::describe(source, size, isOn));
    }
    if (call.wantsJson())
        call.print(list);
    return ExitCode::Done;
}

} // namespace

Verb::Declaration RuleInstallVerb::declare() const
{
    return {u"rules install"_s,
            {},
            tr("Download the full SRD, which takes the quick reference’s place."),
            0,
            0,
            {{u"from"_s, tr("Read this copy of the 5e-database repository instead."), tr("DIR")}}};
}

Result<ExitCode> RuleInstallVerb::run(Invocation &call) const
{
    if (call.options().isSet(u"from"_s))
        return install(call, SrdFolder(call.options().value(u"from"_s)));
    Result<ExitCode> done = install(call, SrdDownload());
    if (!done)
        done.error().message = tr("%1 Nothing was installed. With --from, a copy of the 5e-database will do.")
                                   .arg(done.error().message);
    return done;
}

Verb::Declaration RuleUninstallVerb::declare() const
{
    return {
        u"rules uninstall"_s, {}, tr("Take the full SRD out of the library. Your own rules stay."), 0, 0, {}};
}

Result<ExitCode> RuleUninstallVerb::run(Invocation &call) const
{
    LW_TRY(Library * library, call.library(Invocation::IfMissing::Refuse));
    LW_CHECK(RuleEditing(*library).uninstallSrd());
    return listSources(call, *library);
}

Verb::Declaration RuleSourcesVerb::declare() const
{
    return {u"rules sources"_s,
            {},
            tr("List the editions and packs, or switch them on and off."),
            0,
            0,
            {{u"on"_s, tr("Use this one, such as 2024. It can be repeated."), tr("SOURCE")},
             {u"off"_s, tr("Do not use this one. It can be repeated."), tr("SOURCE")}}};
}

Result<ExitCode> RuleSourcesVerb::run(Invocation &call) const
{
    LW_TRY(Library * library, call.library());
    QList<std::pair<RuleSource, bool>> switches;
    for (const bool on : {true, false}) {
        for (const QString &name : call.options().values(on ? u"on"_s : u"off"_s)) {
            LW_TRY(const RuleSource source, sourceNamed(*library, name));
            switches.append({source, on});
        }
    }
    for (const auto &[source, on] : std::as_const(switches))
        LW_CHECK(library->switchRuleSource(source, on));
    return listSources(call, *library);
}

Verb::Declaration RuleImportVerb::declare() const
{
    return {
        u"rules import"_s, tr("FILE"), tr("Add a pack of your own rules, from JSON or Markdown."), 1, 1, {}};
}

Result<ExitCode> RuleImportVerb::run(Invocation &call) const
{
    return install(call, PackFile(call.arguments().at(0)));
}

Verb::Declaration RuleExportVerb::declare() const
{
    return {u"rules export"_s,
            tr("OUT"),
            tr("Write a pack of your own rules as JSON."),
            1,
            1,
            {{u"pack"_s, tr("This one, and not the rules that are in no pack."), tr("NAME")}}};
}

Result<ExitCode> RuleExportVerb::run(Invocation &call) const
{
    LW_TRY(const Library *library, call.library(Invocation::IfMissing::Refuse));
    const QString path = call.arguments().at(0);
    LW_TRY(const qsizetype count,
           RuleEditing::exportPack(*library, RuleSource::packNamed(call.options().value(u"pack"_s)), path));
    if (call.wantsJson())
        call.print(Json{{"entries", count}});
    else
        call.print(
            tr("Exported %Ln rule(s) to %1.", nullptr, int(count)).arg(QDir::toNativeSeparators(path)));
    return ExitCode::Done;
}

} // namespace lorewright
