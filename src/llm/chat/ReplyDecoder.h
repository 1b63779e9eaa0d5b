#pragma once

#include "llm/chat/Dialect.h"
#include "llm/chat/EventStream.h"

#include <QCoreApplication>

namespace lorewright {

/// Turns the body of a successful request into a reply, whether it is a stream of events or one JSON value.
class ReplyDecoder
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ReplyDecoder)

public:
    using Censor = std::function<QString(const QString &)>;

    /// The server's own words in an error go through `censor`.
    explicit ReplyDecoder(ModelApi api, Censor censor = std::identity())
        : m_reader(Dialect::of(api).makeReader())
        , m_censor(std::move(censor))
    {}

    /// False once nothing more is wanted: the reply has ended, or has failed.
    bool feed(const QByteArray &bytes);
    /// What can be shown so far.
    ChatReply soFar() const;
    /// `breakdown` is why the connection ended, if it did not end in order.
    ChatReply finish(const std::optional<ChatProblem> &breakdown = {});

private:
    void read(const EventStream::Event &event);
    /// False if it is an error.
    bool accept(const Json &value);
    std::optional<ChatProblem> problemOf(const ChatReply &reply) const;

    std::unique_ptr<ReplyReader> m_reader;
    Censor m_censor;
    EventStream m_events;
    QByteArray m_whole; ///< All bytes, until the first event shows that they are a stream.
    qint64 m_size = 0;
    bool m_isStream = false;
    bool m_isDone = false;
    std::optional<ChatProblem> m_problem;
};

} // namespace lorewright
