#include "cli/DiffVerb.h"

#include "analysis/BookComparison.h"
#include "analysis/WordDifferences.h"
#include "cli/ScanOptions.h"
#include "core/Json.h"
#include "formats/OwnFields.h"

namespace lorewright {

namespace {

Json toJson(const QList<FieldDifference> &fields)
{
    Json list = Json::array();
    for (const FieldDifference &field : fields)
        list.push_back({{"field", json::fromText(field.name)},
                        {"before", json::fromText(field.before)},
                        {"after", json::fromText(field.after)}});
    return list;
}

void printFields(Invocation &call, const QList<FieldDifference> &fields)
{
    constexpr qsizetype context = 30;
    for (const FieldDifference &field : fields) {
        QString line = u"    %1: "_s.arg(field.label);
        for (const auto &[kind, text] : wordDifferences(field.before, field.after)) {
            if (kind != TextRun::Kind::Same)
                line += (kind == TextRun::Kind::Removed ? u"[-%1-]"_s : u"{+%1+}"_s).arg(text);
            else
                line +=
                    text.size() > 3 * context ? text.first(context) + u" … "_s + text.last(context) : text;
        }
        call.print(line.remove(u'\r').replace(u'\n', u"\n      "_s));
    }
}

} // namespace

Verb::Declaration DiffVerb::declare() const
{
    return {u"diff"_s, tr("A B"), tr("Show what changed from one book to another."),
            2,         2,         {{u"exit-code"_s, tr("Exit with 1 if they differ.")}}};
}

Result<ExitCode> DiffVerb::run(Invocation &call) const
{
    Report repairs;
    LW_TRY(Book before, bookFromArgument(call, call.arguments().at(0), Profile::SillyTavern, repairs));
    LW_TRY(Book after, bookFromArgument(call, call.arguments().at(1), Profile::SillyTavern, repairs));
    own_fields::removeNotes(before.entries);
    own_fields::removeNotes(after.entries);
    const BookComparison comparison = BookComparison::of(before, after);
    if (call.wantsJson()) {
        Json output = {{"book", toJson(comparison.own)},
                       {"added", Json::array()},
                       {"removed", Json::array()},
                       {"changed", Json::array()},
                       {"unchanged", comparison.unchanged}};
        for (const EntryDifference &entry : comparison.entries) {
            output[std::array{"added", "removed", "changed"}[size_t(entry.kind)]].push_back(
                {{"uid", entry.uid}, {"name", json::fromText(entry.name)}, {"fields", toJson(entry.fields)}});
        }
        call.print(output);
    } else {
        if (!comparison.own.isEmpty())
            call.print(u"~ "_s + tr("The book itself"));
        printFields(call, comparison.own);
        for (const EntryDifference &entry : comparison.entries) {
            call.print(u"%1 %2 #%3"_s.arg(QStringView(u"+-~").sliced(int(entry.kind), 1), entry.name,
                                          QString::number(entry.uid)));
            if (entry.kind == EntryDifference::Kind::Changed)
                printFields(call, entry.fields);
        }
        call.print(comparison.summary());
    }
    return call.options().isSet(u"exit-code"_s) && !comparison.isEmpty() ? ExitCode::FoundNothing
                                                                         : ExitCode::Done;
}

} // namespace lorewright
