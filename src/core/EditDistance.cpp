#include "core/EditDistance.h"

#include <QVarLengthArray>

#include <algorithm>
#include <numeric>

namespace lorewright {

int editDistance(QStringView a, QStringView b, int most)
{
    if (std::abs(a.size() - b.size()) > most)
        return most + 1;
    const qsizetype width = b.size() + 1;
    QVarLengthArray<int, 192> cells(3 * width);
    int *older = cells.data();
    int *previous = older + width;
    int *row = previous + width;
    std::iota(previous, previous + width, 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        int least = row[0] = int(i);
        for (qsizetype j = 1; j < width; ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + int(a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
            least = std::min(least, row[j]);
        }
        if (least > most)
            return most + 1;
        older = std::exchange(previous, std::exchange(row, older));
    }
    return std::min(previous[b.size()], most + 1);
}

} // namespace lorewright
