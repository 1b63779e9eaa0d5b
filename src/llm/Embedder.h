#pragma once

#include "core/Progress.h"

#include <QStringList>

#include <vector>

namespace lorewright {

/// It has the length 1.
using Embedding = std::vector<float>;

/// Turns texts into vectors that lie close together where the texts mean much the same. Its calls block, and
/// it belongs to one thread.
class Embedder
{
public:
    Embedder() = default;
    virtual ~Embedder() = default;
    Q_DISABLE_COPY_MOVE(Embedder)

    /// Of the model, for people. A server may run another under the same name.
    virtual QString name() const = 0;
    /// The share of one input that the text takes. At 1 the input is full.
    virtual double loadOf(const QString &text) const = 0;
    /// False where the model knows too few of the text's words for its vector to mean anything. Gibberish,
    /// too, has nearest neighbours.
    virtual bool understands(const QString &) const { return true; }
    /// One for each text. None may be blank, and a load above 1 may be cut off; see splitForEmbedding().
    /// A text that the model refuses, while it takes others, gets an empty one.
    virtual Result<std::vector<Embedding>> embed(const QStringList &texts, const Progress &progress) = 0;
};

/// Cuts a text into inputs of about even size, at the strongest breaks that it has. Each starts with the
/// heading.
QStringList splitForEmbedding(const Embedder &embedder, const QString &heading, const QString &text);
/// The two sides of the strongest break near the middle of a text with at least five characters, white space
/// at its ends aside.
QStringList halvesOf(const QString &text);

/// False if it has no direction: it is empty, all zeros or not finite.
bool normalize(Embedding &vector);
/// Zero if they differ in size.
double cosine(const Embedding &a, const Embedding &b);

} // namespace lorewright
