#include "search/vectors/MeaningMeter.h"

#include "search/vectors/Documents.h"
#include "search/vectors/PackedVector.h"

#include <QFileInfo>

namespace lorewright {

bool MeaningMeter::isNeededFor(const ScanSetup &setup)
{
    return std::ranges::any_of(setup.books, [](const AttachedBook &attached) {
        return attached.book->book().info.enabled && !attached.book->rowsWithMeaning().empty();
    });
}

std::optional<Meaning> MeaningMeter::measure(const ScanSetup &setup, const Turn &turn,
                                             const Progress &progress)
{
    if (!isNeededFor(setup))
        return std::nullopt;
    auto measured = prepare(progress).and_then([&] { return likenesses(setup, turn, progress); });
    m_index.reset(); // Its connection must not outlive this thread's use of it.
    return measured ? Meaning{std::move(*measured)} : Meaning{{}, measured.error().message};
}

Result<> MeaningMeter::prepare(const Progress &progress)
{
    if (!m_embedder) {
        LW_TRY(auto embedder, m_makeEmbedder());
        LW_TRY(const Vectors probes, embedder->embed(ModelSignature::texts(), progress));
        m_signature = ModelSignature::of(probes);
        m_embedder = std::move(embedder);
    }
    const QString path = m_libraryPath.isEmpty() ? QString() : VectorCache::pathFor(m_libraryPath);
    if (auto index = QFileInfo::exists(path) ? VectorCache::open(path) : nullptr; index && *index) {
        const auto model = (*index)->state().value_or(VectorCache::State()).model;
        if (model && model->isSameModel(m_signature.probe))
            m_index = std::move(*index);
    }
    return {};
}

Result<MeaningMeter::Vectors> MeaningMeter::vectorsOf(const QString &heading, const QString &text,
                                                      const Progress &progress)
{
    const qint64 hash = Document{{}, heading, text}.hash();
    if (const Vectors *known = m_known.object(hash))
        return *known;
    LW_CHECK(progress.advance(0, 0));
    Vectors vectors;
    if (const auto row = m_index ? m_index->withText(hash).value_or(std::nullopt) : std::nullopt) {
        const qsizetype size = PackedVector::sizeFor(m_signature.probe.size());
        for (qsizetype at = 0; at + size <= row->vectors.size(); at += size) {
            vectors.push_back(PackedVector(QByteArrayView(row->vectors).sliced(at, size)).unpack());
            vectors.back().resize(m_signature.probe.size());
        }
    } else {
        QStringList pieces = splitForEmbedding(*m_embedder, heading, text);
        pieces.removeIf([this](const QString &piece) {
            return piece.trimmed().isEmpty() || !m_embedder->understands(piece);
        });
        LW_TRY(vectors, pieces.isEmpty() ? Vectors() : m_embedder->embed(pieces, progress));
    }
    m_known.insert(hash, new Vectors(vectors));
    return vectors;
}

double MeaningMeter::likenessOf(const Vectors &some, const Vectors &others) const
{
    double best = 0;
    for (const Embedding &one : some) {
        for (const Embedding &other : others)
            best = std::max(best, m_signature.likenessAt(cosine(one, other)));
    }
    return std::min(best, 1.0);
}

Result<QHash<EntryId, double>> MeaningMeter::likenesses(const ScanSetup &setup, const Turn &turn,
                                                        const Progress &progress)
{
    QList<Message> chat = turn.chat;
    chat.removeIf([](const Message &message) { return message.hidden; });
    const bool isClassic = setup.settings.profile == Profile::Classic;
    const qsizetype usualDepth = qsizetype(setup.limits().depth) + int(isClassic);

    QList<Vectors> newestFirst;
    QHash<EntryId, double> all;
    for (const AttachedBook &attached : setup.books) {
        const CompiledBook &book = *attached.book;
        for (const int row : book.book().info.enabled ? book.rowsWithMeaning() : std::vector<int>()) {
            const Entry &entry = book.book().entries[row];
            const qsizetype depth = std::min(
                chat.size(), isClassic || !entry.scanDepth.isSet() ? usualDepth : entry.scanDepth.value());
            while (newestFirst.size() < depth) {
                LW_TRY(const Vectors message,
                       vectorsOf({}, chat[chat.size() - 1 - newestFirst.size()].text, progress));
                newestFirst.append(message);
            }
            LW_TRY(const Vectors own, vectorsOf(entry.displayName(), entry.content.value(), progress));
            double &best = all[entry.id];
            for (qsizetype age = 0; age < depth; ++age)
                best = std::max(best, likenessOf(own, newestFirst[age]));
        }
    }
    return all;
}

} // namespace lorewright
