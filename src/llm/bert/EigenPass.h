#pragma once

#include "llm/bert/BertPass.h"

#include <Eigen/Core>
#include <unsupported/Eigen/SpecialFunctions>

namespace lorewright::bert {

/// BERT's arithmetic. Each file that includes this compiles it for another instruction set, and must give it
/// a `Variant` of its own, so that the linker keeps them apart. States have a column for each token.
template<class Variant>
class EigenPass
{
public:
    static void run(const Weights &weights, const Batch &batch, float *means)
    {
        EigenPass pass(weights, batch);
        pass.lookUpTokens();
        for (int layer = 0; layer < weights.layerCount; ++layer)
            pass.applyLayer(weights.layers[layer]);
        Eigen::Map<Matrix> pooled(means, weights.width, batch.texts);
        for (int text = 0; text < batch.texts; ++text)
            pooled.col(text) =
                pass.m_state.middleCols(batch.starts[text], pass.lengthOf(text)).rowwise().mean();
    }

private:
    using Matrix = Eigen::MatrixXf;
    using Stored = Eigen::Map<const Matrix>;
    using StoredVector = Eigen::Map<const Eigen::VectorXf>;

    EigenPass(const Weights &weights, const Batch &batch)
        : m_weights(weights)
        , m_batch(batch)
        , m_state(weights.width, batch.starts[batch.texts])
    {}

    int lengthOf(int text) const { return m_batch.starts[text + 1] - m_batch.starts[text]; }
    StoredVector rowOf(const float *table, Eigen::Index row = 0) const
    {
        return {table + row * m_weights.width, m_weights.width};
    }

    void lookUpTokens()
    {
        for (int text = 0; text < m_batch.texts; ++text) {
            for (int place = 0; place < lengthOf(text); ++place) {
                const int token = m_batch.starts[text] + place;
                m_state.col(token) = rowOf(m_weights.words, m_batch.tokens[token])
                                     + rowOf(m_weights.positions, place) + rowOf(m_weights.tokenTypes);
            }
        }
        normalize(m_weights.inputNorm);
    }

    void normalize(const Parameters &norm)
    {
        for (Eigen::Index token = 0; token < m_state.cols(); ++token) {
            auto values = m_state.col(token).array();
            values -= values.mean();
            const float scale = 1 / Eigen::numext::sqrt(values.square().mean() + m_weights.normEpsilon);
            values = values * scale * rowOf(norm.weight).array() + rowOf(norm.bias).array();
        }
    }

    static void project(const Parameters &map, const Matrix &input, int width, Matrix &output)
    {
        output.noalias() = Stored(map.weight, input.rows(), width).transpose() * input;
        output.colwise() += StoredVector(map.bias, width);
    }

    /// Leaves the result in place of the queries.
    void attend(int text, int head)
    {
        const int size = m_weights.width / m_weights.heads;
        const auto part = [&](Matrix &whole) {
            return whole.block(Eigen::Index(head) * size, m_batch.starts[text], size, lengthOf(text));
        };
        m_scores.noalias() =
            part(m_keys).transpose() * part(m_queries) * (1 / Eigen::numext::sqrt(float(size)));
        for (Eigen::Index query = 0; query < m_scores.cols(); ++query) {
            // The floor keeps out denormal numbers, which many processors are slow with.
            constexpr float floor = -50;
            auto shares = m_scores.col(query).array();
            shares = (shares - shares.maxCoeff()).max(floor).exp();
            shares *= 1 / shares.sum();
        }
        part(m_queries).noalias() = part(m_values) * m_scores;
    }

    void applyLayer(const Layer &layer)
    {
        const int width = m_weights.width;
        project(layer.query, m_state, width, m_queries);
        project(layer.key, m_state, width, m_keys);
        project(layer.value, m_state, width, m_values);
        for (int text = 0; text < m_batch.texts; ++text) {
            for (int head = 0; head < m_weights.heads; ++head)
                attend(text, head);
        }
        project(layer.attentionOutput, m_queries, width, m_values);
        m_state += m_values;
        normalize(layer.attentionNorm);

        constexpr float rootOfHalf = 0.70710678F;
        project(layer.intermediate, m_state, m_weights.innerWidth, m_inner);
        m_inner.array() *= 0.5F * (1 + (m_inner.array() * rootOfHalf).erf()); // GELU
        project(layer.output, m_inner, width, m_values);
        m_state += m_values;
        normalize(layer.outputNorm);
    }

    const Weights &m_weights;
    const Batch &m_batch;
    Matrix m_state;
    Matrix m_queries;
    Matrix m_keys;
    Matrix m_values;
    Matrix m_scores;
    Matrix m_inner;
};

} // namespace lorewright::bert
