#include "lore/regex/BacktrackingPattern.h"

#include "lore/regex/Pcre2.h"
#include "lore/regex/RegexSyntax.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QSet>

namespace lorewright {

namespace {

using Kind = RegexNode::Kind;
using namespace std::chrono_literals;

constexpr qint64 patientSteps = 20'000'000;
constexpr qint64 impatientSteps = 200'000;
constexpr qint64 stepsPerCharacter = 100;
constexpr auto timeLimit = 500ms;
constexpr uint32_t heapLimitKiB = 64 * 1024;

/// One compiled piece. PCRE2 cannot look behind by a varying length, so such a lookbehind is a program of
/// its own, written backwards, which a callout runs forwards on the reversed text.
struct Program {
    pcre2::Code code;
    bool backwards = false;
    bool negated = false;
};

std::optional<qint64> fixedLength(const RegexNode &node)
{
    switch (node.kind) {
    case Kind::Character:
        return 1;
    case Kind::Sequence:
    case Kind::Capture: {
        qint64 sum = 0;
        for (const RegexNode &child : node.children) {
            const auto length = fixedLength(child);
            if (!length)
                return std::nullopt;
            sum += *length;
        }
        return sum;
    }
    case Kind::Alternatives: {
        const auto length = fixedLength(node.children.front());
        const auto same = [&](const RegexNode &child) { return fixedLength(child) == length; };
        return std::all_of(node.children.begin() + 1, node.children.end(), same) ? length : std::nullopt;
    }
    case Kind::Repeat: {
        constexpr qint64 longest = 255;
        const auto length = node.min == node.max ? fixedLength(node.children.front()) : std::nullopt;
        return length && *length * node.min <= longest ? std::optional(*length * node.min) : std::nullopt;
    }
    case Kind::Backreference:
        return std::nullopt;
    default:
        return 0;
    }
}

/// The C of a node that is C*.
const CharacterSet *starredSet(const RegexNode &node)
{
    const bool starred = node.kind == Kind::Repeat && node.min == 0 && node.max == RegexNode::unlimited;
    return starred && node.children.front().kind == Kind::Character ? &node.children.front().characters
                                                                    : nullptr;
}

/// The C of an expression such as (?=C*a)(?=C*b) or C*a. If that matches within a run of C, it matches at
/// the run's start, so trying only there turns a quadratic search into a linear one.
const CharacterSet *leadingRun(const RegexNode &root)
{
    const CharacterSet *run = nullptr;
    for (const RegexNode &term : root.mandatoryTerms()) {
        const bool looksAhead = term.kind == Kind::Lookahead && !term.negated;
        const auto opening = looksAhead ? term.children.front().mandatoryTerms() : std::span(&term, 1);
        const CharacterSet *set = opening.empty() ? nullptr : starredSet(opening.front());
        if (!set || (run && *set != *run))
            return nullptr;
        run = set;
        if (!looksAhead)
            break;
    }
    return run;
}

class ProgramWriter
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::BacktrackingPattern)

public:
    explicit ProgramWriter(const EcmaRegex &regex)
        : m_regex(regex)
    {}

    /// The main program is the last one.
    Result<std::vector<Program>> compile() &&
    {
        addProgram(m_regex.root, false, false);
        for (const auto &[group, scope] : m_references) {
            if (m_scopeOfGroup.value(group) != scope)
                m_error = tr("a backreference crosses the edge of a lookbehind of varying length");
        }
        if (!m_error.isEmpty())
            return failure(ErrorKind::Input, m_error);
        return std::move(m_programs);
    }

private:
    struct Scope {
        const RegexNode *root = nullptr;
        bool backwards = false;
    };

    size_t addProgram(const RegexNode &root, bool backwards, bool negated)
    {
        // UCP makes backreferences ignore the case of letters beyond ASCII. Classes are all spelled out.
        // PCRE2 would make a repeat possessive without regard for a callout that follows it.
        uint32_t options = PCRE2_AUTO_CALLOUT | PCRE2_MATCH_UNSET_BACKREF | PCRE2_UCP | PCRE2_NO_AUTO_POSSESS;
        if (m_regex.unicodeMode)
            options |= PCRE2_UTF | PCRE2_MATCH_INVALID_UTF;
        const std::string anchor = &root == &m_regex.root ? startAnchor() : "";
        auto code = pcre2::compile(QString::fromStdString(anchor + write(root, {&root, backwards})), options);
        // Outside UTF mode, only the interpreter obeys UCP in a backreference. It also runs wherever
        // compiling fails.
        const bool needsInterpreter = m_regex.ignoreCase && !m_regex.unicodeMode && !m_references.empty();
        if (!code)
            m_error = code.error().message;
        else if (!needsInterpreter)
            pcre2_jit_compile(code->get(), PCRE2_JIT_COMPLETE);
        m_programs.push_back({code ? std::move(*code) : nullptr, backwards, negated});
        return m_programs.size() - 1;
    }

    std::string startAnchor() const
    {
        if (m_regex.sticky)
            return "\\A";
        const CharacterSet *run = leadingRun(m_regex.root);
        return run ? "(?<!" + characterClass(*run) + ')' : "";
    }

    std::string write(const RegexNode &node, Scope scope)
    {
        const auto groupName = [&node] { return "<g" + std::to_string(node.group) + '>'; };
        switch (node.kind) {
        case Kind::Character:
            return characterClass(node.characters);
        case Kind::Sequence: {
            std::string text;
            for (const RegexNode &child : node.children)
                text.insert(scope.backwards ? 0 : text.size(), write(child, scope));
            return text;
        }
        case Kind::Alternatives: {
            std::string text;
            for (const RegexNode &child : node.children)
                text += (text.empty() ? "(?:" : "|") + write(child, scope);
            return text + ')';
        }
        case Kind::Capture:
            m_scopeOfGroup.insert(node.group, scope.root);
            return "(?" + groupName() + write(node.children.front(), scope) + ')';
        case Kind::Backreference:
            m_references.emplace_back(node.group, scope.root);
            return (m_regex.ignoreCase ? "(?i:\\k" : "(?:\\k") + groupName() + ')';
        case Kind::Repeat: {
            const RegexNode &body = node.children.front();
            const std::string text = write(body, scope);
            return (body.kind == Kind::Character ? text : "(?:" + text + ')')
                   + regex_syntax::quantifier(node);
        }
        case Kind::TextStart:
        case Kind::TextEnd:
            return (node.kind == Kind::TextStart) != scope.backwards ? "\\A" : "\\z";
        case Kind::WordBoundary:
            return wordBoundary(node);
        case Kind::Lookahead:
        case Kind::Lookbehind:
            break;
        }
        return lookaround(node, scope);
    }

    std::string characterClass(const CharacterSet &characters) const
    {
        if (!m_regex.unicodeMode)
            return regex_syntax::characterClass(characters, 0xFFFF);
        // In UTF mode PCRE2 refuses surrogates in a pattern.
        CharacterSet excluded = characters.complement();
        excluded.add(std::vector<CharacterSet::Range>{{0xD800, 0xDFFF}});
        return regex_syntax::characterClass(excluded.complement());
    }

    std::string wordBoundary(const RegexNode &node) const
    {
        const std::string word = characterClass(node.characters);
        const std::string wordFollows = "(?=" + word + ')';
        const std::string noWordFollows = "(?!" + word + ')';
        return "(?(?<=" + word + ')'
               + (node.negated ? wordFollows + '|' + noWordFollows : noWordFollows + '|' + wordFollows) + ')';
    }

    std::string lookaround(const RegexNode &node, Scope scope)
    {
        const RegexNode &body = node.children.front();
        const char *sign = node.negated ? "!" : "=";
        if ((node.kind == Kind::Lookbehind) == scope.backwards)
            return std::string("(?") + sign + write(body, scope) + ')';
        if (fixedLength(body))
            return std::string("(?<") + sign + write(body, scope) + ')';
        return "(?C'" + std::to_string(addProgram(body, !scope.backwards, node.negated)) + "')";
    }

    const EcmaRegex &m_regex;
    std::vector<Program> m_programs;
    QHash<int, const RegexNode *> m_scopeOfGroup;
    std::vector<std::pair<int, const RegexNode *>> m_references;
    QString m_error;
};

/// The state of one search. PCRE2's own match limit is no bound, since it starts again at each offset.
class Run
{
public:
    Run(const std::vector<Program> &programs, const SearchText &text, CharacterUnit unit, Patience patience)
        : m_programs(programs)
        , m_text(text)
        , m_unit(unit)
        , m_stepsLeft((patience == Patience::Full ? patientSteps : impatientSteps)
                      + stepsPerCharacter * text.raw().size())
        , m_data(programs.size())
    {
        pcre2_set_callout(m_context.get(), &Run::callout, this);
        pcre2_set_heap_limit(m_context.get(), heapLimitKiB);
    }

    Search search(qsizetype from)
    {
        const int status = match(m_programs.size() - 1, size_t(from), 0);
        if (status < 0)
            return {.gaveUp = status != PCRE2_ERROR_NOMATCH};
        const size_t *span = pcre2_get_ovector_pointer(m_data.back().get());
        return {Span{qsizetype(span[0]), qsizetype(span[1] - span[0])}};
    }

    /// After a search that found something. One inside a lookbehind of varying length is empty.
    QString group(int number) const
    {
        const QString name = QLatin1Char('g') + QString::number(number);
        const int slot =
            number == 0 ? 0
                        : pcre2_substring_number_from_name(m_programs.back().code.get(), pcre2::units(name));
        const size_t *spans = pcre2_get_ovector_pointer(m_data.back().get());
        if (slot < 0 || spans[2 * slot] == PCRE2_UNSET)
            return {};
        return m_text.raw().mid(qsizetype(spans[2 * slot]), qsizetype(spans[2 * slot + 1] - spans[2 * slot]));
    }

private:
    int match(size_t number, size_t from, uint32_t options)
    {
        const Program &program = m_programs[number];
        const QString &subject = program.backwards ? m_text.reversed(m_unit) : m_text.raw();
        if (!m_data[number])
            m_data[number] = pcre2::makeMatchData(program.code.get());
        const auto attempt = [&](uint32_t flags) {
            return pcre2_match(program.code.get(), pcre2::units(subject), size_t(subject.size()), from, flags,
                               m_data[number].get(), m_context.get());
        };
        // Compiled code has a small stack, while the interpreter uses the heap.
        const int status = attempt(options);
        return status == PCRE2_ERROR_JIT_STACKLIMIT ? attempt(options | PCRE2_NO_JIT) : status;
    }

    /// Returns 0 to go on, more to backtrack, and less to abandon the search.
    static int callout(pcre2_callout_block *block, void *self)
    {
        constexpr qint64 stepsPerClockCheck = 64;
        Run &run = *static_cast<Run *>(self);
        if (--run.m_stepsLeft < 0
            || (run.m_stepsLeft % stepsPerClockCheck == 0 && run.m_deadline.hasExpired()))
            return PCRE2_ERROR_CALLOUT;
        if (!block->callout_string)
            return 0;

        const size_t number =
            QStringView(block->callout_string, qsizetype(block->callout_string_length)).toUInt();
        const int status = run.match(number, block->subject_length - block->current_position, PCRE2_ANCHORED);
        if (status < 0 && status != PCRE2_ERROR_NOMATCH)
            return PCRE2_ERROR_CALLOUT;
        return (status >= 0) == run.m_programs[number].negated ? 1 : 0;
    }

    const std::vector<Program> &m_programs;
    const SearchText &m_text;
    CharacterUnit m_unit;
    qint64 m_stepsLeft;
    QDeadlineTimer m_deadline{timeLimit};
    std::vector<pcre2::MatchData> m_data;
    pcre2::MatchContext m_context{pcre2_match_context_create(nullptr)};
};

class BacktrackingPattern final : public Pattern
{
public:
    BacktrackingPattern(std::vector<Program> programs, const EcmaRegex &regex, Screens screens)
        : m_programs(std::move(programs))
        , m_unit(regex.unit())
        , m_groupCount(regex.groupCount)
        , m_groupNames(regex.groupNames)
        , m_screens(std::move(screens))
    {}

    Search search(const SearchText &text, qsizetype from, Patience patience) const override
    {
        const auto misses = [&](const auto &screen) { return !screen->search(text, 0, patience).found; };
        if (from == 0 && std::ranges::any_of(m_screens, misses))
            return {};
        return Run(m_programs, text, m_unit, patience).search(from);
    }

    RegexGroups groupsAt(const SearchText &text, qsizetype from) const override
    {
        Run run(m_programs, text, m_unit, Patience::Full);
        if (!run.search(from).found)
            return {};
        RegexGroups groups = {{}, m_groupNames};
        for (int number = 0; number <= m_groupCount; ++number)
            groups.texts.append(run.group(number));
        return groups;
    }

    std::optional<QStringList> requiredText() const override
    {
        for (const auto &screen : m_screens) {
            if (auto required = screen->requiredText())
                return required;
        }
        return std::nullopt;
    }

private:
    std::vector<Program> m_programs;
    CharacterUnit m_unit;
    int m_groupCount;
    QHash<QString, int> m_groupNames;
    Screens m_screens;
};

} // namespace

Result<std::shared_ptr<const Pattern>> compileBacktracking(const EcmaRegex &regex, Screens screens)
{
    LW_TRY(auto programs, ProgramWriter(regex).compile());
    return std::make_shared<const BacktrackingPattern>(std::move(programs), regex, std::move(screens));
}

} // namespace lorewright
