#pragma once

namespace lorewright::bert {

// Plain numbers and pointers only: this is shared with code that is compiled for another instruction set.

/// Of a linear map, with a row for each output; or the scale and the shift of a layer norm.
struct Parameters {
    const float *weight;
    const float *bias;
};

struct Layer {
    Parameters query;
    Parameters key;
    Parameters value;
    Parameters attentionOutput;
    Parameters attentionNorm;
    Parameters intermediate;
    Parameters output;
    Parameters outputNorm;
};

struct Weights {
    int width;
    int innerWidth;
    int heads;
    float normEpsilon;
    const float *words;
    const float *positions;
    const float *tokenTypes;
    Parameters inputNorm;
    const Layer *layers;
    int layerCount;
};

/// Several texts, one after the other and with no padding, so that they share the large products.
struct Batch {
    const int *tokens;
    const int *starts; ///< Of each text in `tokens`, and then their end.
    int texts;
};

/// Each writes the mean of the last layer over each text's tokens to `means`.
void runPortable(const Weights &weights, const Batch &batch, float *means);
void runAvx2(const Weights &weights, const Batch &batch, float *means);

} // namespace lorewright::bert
