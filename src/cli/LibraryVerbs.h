#pragma once

#include "cli/Verb.h"

namespace lorewright {

class BooksVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::BooksVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `undo` and `redo`.
class ReplayStepVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ReplayStepVerb)

public:
    enum class Direction { Undo, Redo };

    explicit ReplayStepVerb(Direction direction)
        : m_undoing(direction == Direction::Undo)
    {}

    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;

private:
    bool m_undoing;
};

class HistoryVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::HistoryVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

} // namespace lorewright
