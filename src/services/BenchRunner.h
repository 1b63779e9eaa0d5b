#pragma once

#include "services/Bench.h"
#include "services/EntryDraft.h"

namespace lorewright {

class MeaningMeter;
struct EmbedderSettings;

/// One scan of the test bench, with all that went into it.
struct BenchScan {
    ScanSetup setup;
    Turn turn;
    int seed = 1;
    ScanResult result;
};

/// Keeps the test bench's result current. It rescans on the matching thread whenever the bench, the
/// library or the text being typed changes, and saves the bench with the library.
class BenchRunner : public QObject
{
    Q_OBJECT

public:
    BenchRunner(LibrarySession &session, const EntryDraft &draft);

    const Bench &bench() const { return m_bench; }
    Profile profile() const { return m_bench.settings.profile; }
    void setBench(const Bench &bench);
    void setTokenizer(std::shared_ptr<const Tokenizer> tokenizer);
    const std::shared_ptr<const Tokenizer> &tokenizer() const { return m_tokenizer; }
    void setEmbedder(const EmbedderSettings &embedder);
    /// Takes the bench from the library again, after something else has written it.
    void reload();
    /// Saves at once what would be saved in a moment.
    void flush();

    BookId openBook() const { return m_openBook; }
    void setOpenBook(BookId book);

    const ScanResult &result() const { return m_scan.result; }
    const BenchScan &lastScan() const { return m_scan; }
    /// As of the last scan; null if that did not have it.
    std::shared_ptr<const CompiledBook> openCompiled() const { return m_scan.setup.find(m_openBook); }

signals:
    void benchChanged();
    void profileChanged();
    void resultChanged();
    void failed(const lorewright::Error &error);

private:
    void adopt(const Bench &bench);
    void scan();
    void measureMeaning();

    LibrarySession &m_session;
    const EntryDraft &m_draft;
    Bench m_bench;
    BookId m_openBook;
    BenchScan m_scan;
    JobHandle m_latest;
    QTimer m_scanTimer;
    QTimer m_saveTimer;
    std::shared_ptr<const Tokenizer> m_tokenizer;
    std::shared_ptr<MeaningMeter> m_meter; ///< Only the measuring thread uses it.
    /// The last that was measured. A scan does not wait for an embedder; it is repeated when that has news.
    std::optional<Meaning> m_meaning;
    JobHandle m_measuring;
    Worker m_measurer;
};

} // namespace lorewright
