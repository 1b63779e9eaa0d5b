#include "llm/bert/EigenPass.h"

namespace lorewright::bert {

void runPortable(const Weights &weights, const Batch &batch, float *means)
{
    EigenPass<struct Portable>::run(weights, batch, means);
}

} // namespace lorewright::bert
