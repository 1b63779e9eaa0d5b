#include "llm/Embedder.h"

#include "core/Literals.h"
#include "core/Unicode.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace lorewright {

namespace {

/// The break nearest to the middle, of the strongest kind that the middle three fifths have.
qsizetype breakIn(const QString &text)
{
    static const std::array breaks = {QRegularExpression(uR"(\n\s*\n)"_s), QRegularExpression(u"\n"_s),
                                      QRegularExpression(uR"([.!?]["”’)]?\s|[。！？])"_s),
                                      QRegularExpression(uR"([\s、，])"_s)};
    const qsizetype middle = text.size() / 2;
    const qsizetype margin = text.size() / 5;
    for (const QRegularExpression &kind : breaks) {
        qsizetype best = 0;
        for (const QRegularExpressionMatch &found : kind.globalMatch(text, margin)) {
            if (found.capturedEnd() >= text.size() - margin)
                break;
            if (std::abs(found.capturedEnd() - middle) < std::abs(best - middle))
                best = found.capturedEnd();
        }
        if (best > 0)
            return best;
    }
    return text[middle].isLowSurrogate() ? middle + 1 : middle;
}

void split(const Embedder &embedder, const QString &text, double room, QStringList &pieces)
{
    // No input holds more, and this saves measuring a long text again at every level.
    constexpr qsizetype longestMeasured = 8000;
    if (text.size() <= 4 || (text.size() <= longestMeasured && embedder.loadOf(text) <= room)) {
        pieces.append(text);
        return;
    }
    for (const QString &half : halvesOf(text))
        split(embedder, half, room, pieces);
}

} // namespace

QStringList halvesOf(const QString &text)
{
    const QString whole = text.trimmed();
    const qsizetype at = breakIn(whole);
    return {whole.first(at).trimmed(), whole.sliced(at).trimmed()};
}

QStringList splitForEmbedding(const Embedder &embedder, const QString &heading, const QString &text)
{
    QString shortHeading = unicode::excerpt(heading, 160);
    while (embedder.loadOf(shortHeading) > 0.25 && shortHeading.size() > 2)
        shortHeading = unicode::excerpt(shortHeading, shortHeading.size() / 2);
    const QString start = shortHeading.isEmpty() ? QString() : shortHeading + u'\n';

    QStringList pieces;
    split(embedder, text.trimmed(), 1 - embedder.loadOf(start), pieces);
    for (QString &piece : pieces)
        piece = QString(start + piece).trimmed();
    pieces.removeAll(QString());
    return pieces;
}

bool normalize(Embedding &vector)
{
    const double length = std::sqrt(cosine(vector, vector));
    if (!std::isnormal(length))
        return false;
    for (float &value : vector)
        value = float(value / length);
    return true;
}

double cosine(const Embedding &a, const Embedding &b)
{
    return a.size() == b.size() ? std::inner_product(a.begin(), a.end(), b.begin(), 0.0) : 0;
}

} // namespace lorewright
