// Eigen's templates get other names here. Otherwise the linker could take this file's AVX2 code for all.
#define Eigen EigenAvx2
#include "llm/bert/EigenPass.h"

namespace lorewright::bert {

void runAvx2(const Weights &weights, const Batch &batch, float *means)
{
    EigenPass<struct Avx2>::run(weights, batch, means);
}

} // namespace lorewright::bert
