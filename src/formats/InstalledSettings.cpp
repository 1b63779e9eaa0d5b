#include "formats/InstalledSettings.h"

#include "formats/LenientValues.h"
#include "formats/SourceDocument.h"

#include <QDir>

namespace lorewright {

namespace {

/// SillyTavern saves some of its numbers as text.
class SettingsReader
{
public:
    SettingsReader(const Json &object, Report &report)
        : m_object(object)
        , m_report(report)
    {}

    void read(const char *name, bool &setting) const
    {
        assign(name, setting, lenientBool(json::member(m_object, name)));
    }

    void read(const char *name, int &setting, int most = std::numeric_limits<int>::max()) const
    {
        const auto number = json::toInt(lenientNumber(json::member(m_object, name)).value_or(Json()));
        assign(name, setting, number >= 0 && number <= most ? number : std::nullopt);
    }

private:
    template<class T>
    void assign(const char *name, T &setting, std::optional<T> value) const
    {
        if (const Json &written = json::member(m_object, name); !value && !written.is_null()) {
            m_report.append({ReportItem::Code::TypeRepaired,
                             InstalledSettings::tr("“%1” cannot be %2, so it has its default.")
                                 .arg(QLatin1StringView(name), showValue(written))});
        }
        setting = value.value_or(setting);
    }

    const Json &m_object;
    Report &m_report;
};

/// The context that is left for the prompt once the reply has its room.
void readContext(const Json &document, int &context, Report &report)
{
    const bool chatCompletion = json::member(document, "main_api") == "openai";
    const SettingsReader reader(chatCompletion ? json::member(document, "oai_settings") : document, report);
    int whole = -1;
    int reply = 0;
    reader.read(chatCompletion ? "openai_max_context" : "max_context", whole);
    reader.read(chatCompletion ? "openai_max_tokens" : "amount_gen", reply);
    if (whole >= 0)
        context = std::max(1, whole - reply);
}

} // namespace

bool InstalledSettings::recognises(const Json &document)
{
    return json::member(document, "world_info_settings").is_object() || document.contains("world_info_depth")
           || document.contains("main_api");
}

Result<InstalledSettings> InstalledSettings::fromJson(const Json &document)
{
    if (!recognises(document)) {
        return failure(
            ErrorKind::Input,
            tr("This is not SillyTavern’s settings.json: it has no “world_info_settings”. The file "
               "is in data/default-user, beside the folder “worlds”."));
    }
    // Early versions have these at the top level.
    const Json &members = json::member(document, "world_info_settings").is_object()
                              ? document["world_info_settings"]
                              : document;
    InstalledSettings settings;
    SillyTavernSettings &scan = settings.scan;
    const SettingsReader reader(members, settings.report);
    reader.read("world_info_depth", scan.scanDepth);
    reader.read("world_info_budget", scan.budgetPercent, 100);
    reader.read("world_info_budget_cap", scan.budgetCap);
    reader.read("world_info_include_names", scan.includeNames);
    reader.read("world_info_recursive", scan.recursive);
    reader.read("world_info_case_sensitive", scan.caseSensitive);
    reader.read("world_info_match_whole_words", scan.matchWholeWords);
    reader.read("world_info_min_activations", scan.minActivations);
    reader.read("world_info_min_activations_depth_max", scan.minActivationsMaxDepth);
    reader.read("world_info_use_group_scoring", scan.useGroupScoring);
    reader.read("world_info_max_recursion_steps", scan.maxRecursionSteps);
    auto strategy = int(scan.insertionStrategy);
    reader.read("world_info_character_strategy", strategy, int(InsertionStrategy::GlobalFirst));
    scan.insertionStrategy = InsertionStrategy(strategy);
    readContext(document, scan.maxContext, settings.report);

    for (const SourceEntry &name :
         sourceEntries(json::member(json::member(members, "world_info"), "globalSelect"))) {
        if (const auto text = json::toText(*name.value))
            settings.globalBooks.append(*text);
    }
    return settings;
}

Result<InstalledSettings> InstalledSettings::read(const QString &path)
{
    auto settings = SourceDocument::read(path).and_then(
        [](const SourceDocument &source) { return fromJson(source.root); });
    if (!settings)
        return failure(aboutFile(path, settings.error()));
    if (const QFileInfo worlds(QFileInfo(path).dir(), u"worlds"_s); worlds.isDir())
        settings->worldsFolder = worlds.absoluteFilePath();
    return settings;
}

} // namespace lorewright
