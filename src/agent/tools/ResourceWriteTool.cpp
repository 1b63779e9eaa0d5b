#include "agent/ModelCalls.h"
#include "agent/ResourceContext.h"
#include "agent/Schemas.h"
#include "agent/tools/ResourceEdit.h"
#include "agent/tools/Toolbox.h"
#include "bible/OperationJson.h"
#include "core/Json.h"
#include "core/Literals.h"
#include "services/review/BibleSteps.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ResourceWriteTool)
};

using namespace schema;

struct Draft {
    QString name; ///< Such as "$draft1".
    QString property;
    QString task;
    QString text;
};

/// Either form of operation, in the order given.
using Operations = QList<std::variant<ResourceEdit, Batch>>;

void readEither(ObjectReader &answer, Operations &into)
{
    answer.require("operations");
    const Json &raw = answer.raw("operations");
    std::vector<ObjectReader> items = answer.objects("operations");
    for (size_t at = 0; at < items.size(); ++at) {
        if (!items[at].has("target"))
            std::get<ResourceEdit>(into.emplace_back(ResourceEdit())).read(items[at]);
        else if (const Result<Batch> batch = readOperations(raw[at]))
            into.append(*batch);
        else
            answer.fail("operations", batch.error().message);
    }
}

/// A draft that the model has not placed goes to the first resource that it writes.
void placeDrafts(Operations &operations, const QList<Draft> &drafts)
{
    for (const Draft &draft : drafts) {
        ResourceEdit *first = nullptr;
        bool isPlaced = false;
        for (auto &operation : operations) {
            auto *edit = std::get_if<ResourceEdit>(&operation);
            if (!edit || edit->action > ResourceEdit::Action::Update)
                continue;
            first = first ? first : edit;
            for (auto &[name, value] : edit->properties) {
                isPlaced |= value.contains(draft.name);
                value.replace(draft.name, draft.text);
            }
        }
        if (!isPlaced && first)
            first->properties.append({draft.property, draft.text});
    }
}

Result<QList<Proposal>> propose(const ToolContext &context, const Operations &operations,
                                const QString &reason)
{
    QList<Proposing::Maker> makers;
    for (const auto &operation : operations) {
        makers.append([&operation](const ResourceStore &bible) -> Result<Batch> {
            const auto *edit = std::get_if<ResourceEdit>(&operation);
            return edit ? edit->toBatch(bible) : std::get<Batch>(operation);
        });
    }
    return context.proposing.proposeBible(makers, reason);
}

Result<QString> writeAsGiven(const ToolContext &context, const Json &arguments, ToolRuntime &runtime)
{
    std::optional<Error> fault;
    ObjectReader given(arguments, {}, fault);
    Operations operations;
    readEither(given, operations);
    if (fault)
        return failure(*fault);
    LW_TRY(const QList<Proposal> proposals, propose(context, operations, json::textIn(arguments, "reason")));
    return context.submit(proposals, runtime);
}

/// One call of the tool by the agent, whose model drafts the content and builds the operations.
class Writing
{
public:
    Writing(const ToolContext &context, const Json &arguments, ToolRuntime &runtime)
        : m_context(context)
        , m_model(*context.model)
        , m_arguments(arguments)
        , m_runtime(runtime)
        , m_specification(json::textIn(arguments, "operation_specification"))
    {}

    Result<QString> run()
    {
        LW_CHECK(look());
        for (const Json &task : json::member(m_arguments, "content_generation_tasks"))
            LW_CHECK(draft(task));
        auto proposals = build({});
        if (!proposals && !m_model.halt() && m_hasOperations)
            proposals = build(proposals.error().message);
        LW_CHECK(proposals);
        LW_TRY(QString outcome, m_context.submit(*proposals, m_runtime));
        if (m_runtime.wasRefused || proposals->isEmpty())
            return outcome;

        for (const Proposal &proposal : std::as_const(*proposals)) {
            for (const ResourceUri &uri : bible_steps::subjectsOf(std::get<BibleChange>(proposal.change)))
                m_context.resources->queryResource(uri.text());
        }
        // The change stands whatever becomes of this.
        if (const Result<> followed = m_runtime.mayTrigger ? followUp() : Result<>();
            !followed && !m_model.halt())
            m_runtime.warning(followed.error().message);
        return outcome;
    }

private:
    Result<> look()
    {
        LW_TRY(const QString segments, m_context.segments());
        m_values = {{u"segments"_s, segments}, {u"specification"_s, m_specification}};
        return {};
    }

    Result<> draft(const Json &task)
    {
        const QStringList angles = {
            {}, u"Take an angle that is less expected."_s, u"Dwell on a conflict or a flaw."_s};
        const QString description = json::textIn(task, "description");
        QStringList texts;
        for (const QString &angle : angles.first(std::clamp<qsizetype>(m_context.drafts, 1, angles.size()))) {
            PromptValues values = m_values;
            values.insert({{u"task"_s, description}, {u"angle"_s, angle}});
            LW_TRY(const QString text, m_model.write(u"draft"_s, values));
            texts.append(text);
        }
        const int picked =
            texts.size() == 1
                ? 1
                : m_runtime.channel
                      .request(Text::tr("Which draft do you want? The task was: %1").arg(description), texts)
                      .toInt();
        const QString key = json::textIn(task, "content_key").trimmed();
        // With two digits, no name is the start of another.
        m_drafts.append({u"$draft%1"_s.arg(m_drafts.size() + 1, 2, 10, QChar(u'0')),
                         key.isEmpty() ? QString(property::description) : key, description,
                         texts.value(picked - 1, texts.first())});
        m_runtime.progress[u"drafts"_s].append(m_drafts.last().text);
        return {};
    }

    Result<QList<Proposal>> build(const QString &fault)
    {
        QStringList drafts;
        for (const Draft &each : std::as_const(m_drafts))
            drafts.append(u"%1, for the property \"%2\": %3"_s.arg(each.name, each.property, each.text));
        PromptValues values = m_values;
        values.insert({{u"drafts"_s, drafts.join(u'\n')}, {u"fault"_s, fault}});
        LW_TRY(Operations operations,
               m_model.ask<Operations>(u"operations"_s, values,
                                       object({{"operations", list(ResourceEdit::schema(), 12)}}),
                                       readEither));
        m_hasOperations = true;
        if (operations.isEmpty())
            return failure(ErrorKind::Input, u"The list of operations is empty."_s);
        placeDrafts(operations, m_drafts);
        return propose(m_context, operations, m_specification);
    }

    Result<> followUp()
    {
        LW_CHECK(look());
        if (!m_context.isThorough)
            return askWhatFollows(true, true);
        return askWhatFollows(true, false).and_then([this] { return askWhatFollows(false, true); });
    }

    Result<> askWhatFollows(bool knockOn, bool later)
    {
        struct Found {
            QList<TriggeredAction> actions;
            QList<BacklogItem> items;
        };
        constexpr int most = 3;
        const Json update = list(object({{"reason", text()}, {"content", text()}}), most);
        Members members;
        QStringList shapes;
        PromptValues values = m_values;
        if (knockOn) {
            members = {{"perspective_updates", update}, {"relation_updates", update}};
            shapes.append(
                uR"("perspective_updates": [{"reason", "content"}], "relation_updates": [{"reason", "content"}])"_s);
            values.insert(u"knock_on"_s, promptFrom(u"knock-on"_s));
        }
        if (later) {
            members.emplace_back("backlog_items",
                                 list(object({{"type", text()},
                                              {"priority", choice({u"high"_s, u"normal"_s, u"low"_s})},
                                              {"description", text()}}),
                                      most));
            shapes.append(uR"("backlog_items": [{"type", "priority", "description"}])"_s);
            values.insert(u"later"_s, promptFrom(u"later"_s));
        }
        values.insert(u"shape"_s, u'{' + shapes.join(u", ") + u'}');
        LW_TRY(Found found,
               m_model.ask<Found>(
                   u"follow-up"_s, values, object(members), [](ObjectReader &answer, Found &into) {
                       for (const auto &[name, kind] :
                            {std::pair("perspective_updates", TriggeredAction::Kind::Perspective),
                             std::pair("relation_updates", TriggeredAction::Kind::Relation)}) {
                           for (ObjectReader &item : answer.objects(name)) {
                               TriggeredAction &action = into.actions.emplace_back(TriggeredAction{kind});
                               item.read("reason", action.reason);
                               item.read("content", action.content);
                           }
                       }
                       for (const Json &item : answer.raw("backlog_items"))
                           into.items.append(BacklogItem::from(PropertyValue::fromJson(item)));
                   }));
        found.actions.removeIf(
            [](const TriggeredAction &action) { return action.content.trimmed().isEmpty(); });
        found.items.removeIf([](const BacklogItem &item) { return item.description.trimmed().isEmpty(); });
        m_runtime.triggeredActions += found.actions;
        m_runtime.backlogItems += found.items;
        return {};
    }

    const ToolContext &m_context;
    ModelCalls &m_model;
    const Json &m_arguments;
    ToolRuntime &m_runtime;
    QString m_specification;
    PromptValues m_values;
    QList<Draft> m_drafts;
    bool m_hasOperations = false;
};

} // namespace

Tool resourceWriteTool(const ToolContext &context)
{
    Tool tool = {.name = u"resource_write"_s,
                 .description =
                     u"Create, change, delete or move a character, place or other resource of the bible."_s,
                 .prerequisites = u"Their aspect exists."_s,
                 .writes = true};
    if (context.model) {
        tool.inputSchema = json::compact(object(
            {{"operation_specification", text("The change in one sentence, with its URIs and facts.")}},
            {{"content_generation_tasks",
              list(object({{"description", text("A text to write.")}},
                          {{"content_key", text("The property that it is for.")}}),
                   6)}}));
        tool.runWith = [context](const Json &arguments, ToolRuntime &runtime) {
            return Writing(context, arguments, runtime).run();
        };
        return tool;
    }
    tool.description +=
        uR"( Each operation is {"action": "create" | "update" | "delete" | "move", "uri", "properties"?: [{"property", "value"}], "to"?: uri, "position"?: from 1}, where an empty value removes a property. )"
        uR"(For values that are not texts there is {"target": "property", "resource_uri", "data": {}}, and the other operations of "lorewright-cli resource apply".)"_s;
    tool.inputSchema = json::compact(
        object({{"operations", list({{"type", "object"}})}}, {{"reason", text("Shown to the author.")}}));
    tool.runWith = std::bind_front(writeAsGiven, context);
    return tool;
}

} // namespace lorewright
