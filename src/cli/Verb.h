#pragma once

#include "core/JsonFwd.h"
#include "formats/Report.h"
#include "storage/Library.h"

#include <QCommandLineParser>
#include <QTextStream>

namespace lorewright {

enum class ExitCode {
    Done = 0,
    FoundNothing = 1, ///< Or a check found problems.
    BadInput = 2,
    Failed = 3,
};

ExitCode exitCodeFor(const Error &error);

/// What one run of a verb has to work with.
class Invocation
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Invocation)

public:
    enum class IfMissing { Create, Refuse };

    Invocation(const QCommandLineParser &parser, QTextStream &out, QTextStream &err)
        : m_parser(parser)
        , m_out(out)
        , m_err(err)
    {}

    const QCommandLineParser &options() const { return m_parser; }
    /// Those after the verb.
    QStringList arguments() const { return m_parser.positionalArguments().mid(m_verbWords); }
    /// A verb can be two words, such as `resource get`.
    void setVerb(const QString &name) { m_verbWords = name.count(u' ') + 1; }
    bool wantsJson() const { return m_parser.isSet(u"json"_s); }

    Result<QString> libraryPath() const;
    /// Opens the library on first use, and takes its daily backup.
    Result<Library *> library(IfMissing ifMissing = IfMissing::Create);

    void print(const QString &line);
    void print(const Json &value);
    void print(const Report &report);
    /// At once, and with no line break of its own.
    void stream(const QString &text);
    /// Writes to standard error.
    void note(const QString &line);

private:
    const QCommandLineParser &m_parser;
    QTextStream &m_out;
    QTextStream &m_err;
    std::unique_ptr<Library> m_library;
    qsizetype m_verbWords = 1;
};

/// One command of lorewright-cli. Its help is generated from what it declares.
class Verb
{
public:
    struct Declaration {
        QString name;
        QString arguments;
        QString summary;
        qsizetype fewestArguments = 0;
        qsizetype mostArguments = 0;
        QList<QCommandLineOption> options;
    };
    static constexpr qsizetype anyNumber = std::numeric_limits<qsizetype>::max();

    Verb() = default;
    virtual ~Verb() = default;
    Q_DISABLE_COPY_MOVE(Verb)

    virtual Declaration declare() const = 0;
    virtual Result<ExitCode> run(Invocation &call) const = 0;
};

Json reportToJson(const Report &report);
/// The standalone book of that exact name; else the embedded one that has it, or whose character does; else
/// the one whose id it is, as in "#12". Fails with ErrorKind::NotFound if there is none.
Result<BookId> bookNamed(const Library &library, const QString &name);

} // namespace lorewright
