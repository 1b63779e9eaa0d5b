#include "cli/ProposalVerbs.h"

#include "analysis/WordDifferences.h"
#include "core/Json.h"
#include "core/Literals.h"
#include "services/review/Reviewing.h"
#include "storage/AssistantJournal.h"

namespace lorewright {

namespace {

QString marked(const FieldDifference &field)
{
    QString text = u"  %1: "_s.arg(field.label);
    for (const TextRun &run : wordDifferences(field.before, field.after))
        text += run.kind == TextRun::Kind::Same
                    ? run.text
                    : (run.kind == TextRun::Kind::Added ? u"{+%1+}"_s : u"[-%1-]"_s).arg(run.text);
    return text.replace(u'\n', u"\n    "_s);
}

Json toJson(const QList<FieldDifference> &fields)
{
    Json list = Json::array();
    for (const FieldDifference &field : fields)
        list.push_back({{"field", json::fromText(field.label)},
                        {"before", json::fromText(field.before)},
                        {"after", json::fromText(field.after)}});
    return list;
}

Result<QList<Proposal>> chosenIn(const Invocation &call, const Library &library)
{
    if (call.options().isSet(u"all"_s) != call.arguments().isEmpty())
        return failure(ErrorKind::Input,
                       ProposalListVerb::tr("Give either the numbers of proposals, or --all."));
    if (call.arguments().isEmpty())
        return library.proposals().pending();
    QList<Proposal> chosen;
    for (QString number : call.arguments()) {
        const auto stored = library.proposals().get(ProposalId(number.remove(u'#').toLongLong()));
        if (!stored)
            return failure(stored.error().kind, u"#%1: %2"_s.arg(number, stored.error().message));
        chosen.append(stored->proposal);
    }
    return chosen;
}

ExitCode report(Invocation &call, const QList<Proposal> &settled, const QString &line)
{
    Json ids = Json::array();
    for (const Proposal &proposal : settled) {
        ids.push_back(proposal.id.value());
        if (!call.wantsJson())
            call.print(line.arg(proposal.title));
    }
    if (call.wantsJson())
        call.print(ids);
    return settled.isEmpty() ? ExitCode::FoundNothing : ExitCode::Done;
}

QCommandLineOption allOption()
{
    return {u"all"_s, ProposalListVerb::tr("All that wait.")};
}

} // namespace

Result<QString> describeProposal(Library &library, const Proposal &proposal)
{
    LW_TRY(const Reviewing::Inspection found, Reviewing(library).inspect(proposal));
    QStringList lines = {u"#%1 %2 [%3; %4]"_s.arg(QString::number(proposal.id.value()), proposal.title,
                                                  found.place, proposal.author)};
    std::ranges::transform(found.differences, std::back_inserter(lines), marked);
    for (const QString &warning : proposal.warnings + QStringList{found.obstacle}) {
        if (!warning.isEmpty())
            lines.append(u"  ! "_s + warning);
    }
    if (!found.conflicts.isEmpty())
        lines.append(u"  ! "_s + ProposalListVerb::tr("Changed since it was proposed:"));
    std::ranges::transform(found.conflicts, std::back_inserter(lines), marked);
    return lines.join(u'\n');
}

Verb::Declaration ProposalListVerb::declare() const
{
    return {u"proposal list"_s, {}, tr("Show the changes that wait for review."), 0, 0, {}};
}

Result<ExitCode> ProposalListVerb::run(Invocation &call) const
{
    LW_TRY(Library * library, call.library());
    LW_TRY(const QList<Proposal> pending, library->proposals().pending());
    Json list = Json::array();
    for (const Proposal &proposal : pending) {
        if (!call.wantsJson()) {
            LW_TRY(const QString text, describeProposal(*library, proposal));
            call.print(text);
            continue;
        }
        LW_TRY(const Reviewing::Inspection found, Reviewing(*library).inspect(proposal));
        list.push_back({{"id", proposal.id.value()},
                        {"title", json::fromText(proposal.title)},
                        {"author", json::fromText(proposal.author)},
                        {"reason", json::fromText(proposal.reason)},
                        {"differences", toJson(found.differences)},
                        {"warnings", json::fromTextList(proposal.warnings)},
                        {"conflicts", toJson(found.conflicts)},
                        {"obstacle", json::fromText(found.obstacle)}});
    }
    if (call.wantsJson())
        call.print(list);
    return ExitCode::Done;
}

Verb::Declaration ProposalAcceptVerb::declare() const
{
    return {u"proposal accept"_s,
            tr("NUMBER... | --all"),
            tr("Apply proposals, as one undo step."),
            0,
            anyNumber,
            {allOption(), {u"overwrite"_s, tr("Also over what has been changed since.")}}};
}

Result<ExitCode> ProposalAcceptVerb::run(Invocation &call) const
{
    LW_TRY(Library * library, call.library(Invocation::IfMissing::Refuse));
    LW_TRY(const QList<Proposal> chosen, chosenIn(call, *library));
    LW_TRY(const QList<Proposal> accepted,
           Reviewing(*library).accept(chosen, call.options().isSet(u"overwrite"_s)
                                                  ? Reviewing::Conflicts::Overwrite
                                                  : Reviewing::Conflicts::Refuse));
    return report(call, accepted, tr("Accepted: %1"));
}

Verb::Declaration ProposalRejectVerb::declare() const
{
    return {u"proposal reject"_s,
            tr("NUMBER... | --all"),
            tr("Reject proposals, and those that build on them."),
            0,
            anyNumber,
            {allOption()}};
}

Result<ExitCode> ProposalRejectVerb::run(Invocation &call) const
{
    LW_TRY(Library * library, call.library(Invocation::IfMissing::Refuse));
    LW_TRY(const QList<Proposal> chosen, chosenIn(call, *library));
    QList<ProposalId> ids;
    std::ranges::transform(chosen, std::back_inserter(ids), &Proposal::id);
    LW_TRY(const QList<Proposal> rejected, Reviewing(*library).reject(ids));
    return report(call, rejected, tr("Rejected: %1"));
}

Verb::Declaration ProposalAllowVerb::declare() const
{
    return {u"proposal allow"_s,
            tr("BOOK"),
            tr("Open a book to models, to read and to propose changes to."),
            1,
            1,
            {{u"stop"_s, tr("Close it again.")}}};
}

Result<ExitCode> ProposalAllowVerb::run(Invocation &call) const
{
    LW_TRY(Library * library, call.library(Invocation::IfMissing::Refuse));
    const QString name = call.arguments().first();
    LW_TRY(const BookId book, bookNamed(*library, name));
    const bool opens = !call.options().isSet(u"stop"_s);
    LW_CHECK(
        library->assistantJournal([&](AssistantJournal &journal) { return journal.openBook(book, opens); }));
    if (call.wantsJson())
        call.print(Json{{"book", json::fromText(name)}, {"open", opens}});
    else
        call.print((opens ? tr("“%1” is open to models.") : tr("“%1” is closed to models.")).arg(name));
    return ExitCode::Done;
}

} // namespace lorewright
