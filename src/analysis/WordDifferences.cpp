#include "analysis/WordDifferences.h"

#include "analysis/WordForms.h"

#include <span>
#include <vector>

namespace lorewright {

namespace {

using Kind = TextRun::Kind;
using Words = std::span<const QStringView>;

/// The search takes memory by the square of this. Texts that differ by more are shown as replaced.
constexpr int mostEdits = 2000;

std::vector<QStringView> split(QStringView text)
{
    std::vector<QStringView> words;
    while (!text.isEmpty()) {
        qsizetype length = text.front().isHighSurrogate() && text.size() > 1 ? 2 : 1;
        while (isWordCharacter(text.front()) && length < text.size() && isWordCharacter(text[length]))
            ++length;
        words.push_back(text.first(length));
        text = text.sliced(length);
    }
    return words;
}

/// Myers's shortest edit script, as one kind for each word. Empty if it would be too long.
std::vector<Kind> shortestScript(Words a, Words b)
{
    // For each number of edits d, the furthest place in `a` on each diagonal from -d to d.
    std::vector<std::vector<int>> rounds;
    const auto reach = [&rounds](int d, int k) { return rounds[size_t(d)][size_t((k + d) / 2)]; };
    const auto comesByAdding = [&](int d, int k) {
        return k == -d || (k != d && reach(d - 1, k - 1) < reach(d - 1, k + 1));
    };
    const auto start = [&](int d, int k) {
        if (d == 0)
            return 0;
        return comesByAdding(d, k) ? reach(d - 1, k + 1) : reach(d - 1, k - 1) + 1;
    };
    const auto goal = int(std::ssize(a) - std::ssize(b));
    const auto hasArrived = [&](int d) {
        return std::abs(goal) <= d && (goal + d) % 2 == 0 && reach(d, goal) >= std::ssize(a);
    };
    int edits = -1;
    do {
        if (++edits > mostEdits)
            return {};
        rounds.emplace_back();
        for (int k = -edits; k <= edits; k += 2) {
            int x = start(edits, k);
            while (x < std::ssize(a) && x - k < std::ssize(b) && a[size_t(x)] == b[size_t(x - k)])
                ++x;
            rounds.back().push_back(x);
        }
    } while (!hasArrived(edits));

    std::vector<Kind> script;
    for (int d = edits, k = goal; d >= 0; --d) {
        script.insert(script.end(), size_t(reach(d, k) - start(d, k)), Kind::Same);
        if (d > 0) {
            script.push_back(comesByAdding(d, k) ? Kind::Added : Kind::Removed);
            k += script.back() == Kind::Added ? 1 : -1;
        }
    }
    std::ranges::reverse(script);
    return script;
}

/// Gathers each stretch of changes into one removal and one addition, which reads better than a patchwork.
class Runs
{
public:
    void add(Kind kind, QStringView word)
    {
        if (kind == Kind::Same) {
            m_same += word;
            return;
        }
        if (m_same == u" " && !(m_removed.isEmpty() && m_added.isEmpty())) {
            m_removed += m_same;
            m_added += std::exchange(m_same, {});
        } else if (!m_same.isEmpty()) {
            flush();
        }
        (kind == Kind::Removed ? m_removed : m_added) += word;
    }

    QList<TextRun> take() &&
    {
        flush();
        return std::move(m_runs);
    }

private:
    void flush()
    {
        for (const auto &[kind, text] :
             {std::pair{Kind::Removed, &m_removed}, {Kind::Added, &m_added}, {Kind::Same, &m_same}}) {
            if (!text->isEmpty())
                m_runs.append({kind, std::exchange(*text, {})});
        }
    }

    QList<TextRun> m_runs;
    QString m_removed;
    QString m_added;
    QString m_same; ///< What follows those two.
};

} // namespace

QList<TextRun> wordDifferences(const QString &before, const QString &after)
{
    const std::vector<QStringView> a = split(before);
    const std::vector<QStringView> b = split(after);
    std::vector<Kind> script = shortestScript(a, b);
    if (script.empty()) {
        const auto same = size_t(std::ranges::mismatch(a, b).in1 - a.begin());
        script.assign(same, Kind::Same);
        script.insert(script.end(), a.size() - same, Kind::Removed);
        script.insert(script.end(), b.size() - same, Kind::Added);
    }
    Runs runs;
    size_t x = 0;
    size_t y = 0;
    for (const Kind kind : script) {
        runs.add(kind, kind == Kind::Added ? b[y] : a[x]);
        x += size_t(kind != Kind::Added);
        y += size_t(kind != Kind::Removed);
    }
    return std::move(runs).take();
}

} // namespace lorewright
