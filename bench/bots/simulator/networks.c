// Running the networks. Most of the simulator's time goes here.

typedef float Vector __attribute__((vector_size(4 * LANES), aligned(4)));

// Adds `in` times `layer` to `out`. The sums of `block` rows at a time stay in registers.
// Each `step` is the distance from one row to the next.
static inline __attribute__((always_inline)) void
multiply(const float *in, int rows, int block, int ins, int in_step, const float *layer,
         int layer_step, float *out, int outs) {
    const int vectors = outs / LANES;
    for (int first = 0; first < rows; first += block) {
        Vector sums[12][4], *into = (Vector *)(out + first * outs);
        EACH(row, block) EACH(to, vectors) sums[row][to] = into[row * vectors + to];
        EACH(from, ins) EACH(row, block) EACH(to, vectors)
            sums[row][to] += in[(first + row) * in_step + from] *
                             ((const Vector *)(layer + from * layer_step))[to];
        EACH(row, block) EACH(to, vectors) into[row * vectors + to] = sums[row][to];
    }
}

// A whole layer, whose last row is the bias, on the outputs of the one before.
static inline __attribute__((always_inline)) void
next_layer(float *in, int rows, int block, int ins, const float *layer, float *out, int outs) {
    EACH(at, rows * ins) in[at] = fmaxf(in[at], 0);
    EACH(row, rows) EACH(to, outs) out[row * outs + to] = layer[ins * outs + to];
    multiply(in, rows, block, ins, ins, layer, outs, out, outs);
}

// As Model.values in expert/model.py.
static void option_values(const Model *model, const Choice *choice, int features, float *values) {
    const float *table = model->weights[choice->question];
    const float *const *layers = model->corrections[choice->question];
    int rows = (choice->options + 3) / 4 * 4;
    float weights[FEATURES] = {0}, shared[CORRECTION_1];
    float first[OPTIONS][CORRECTION_1], second[OPTIONS][CORRECTION_2];
    EACH(feature, features) EACH(at, SITUATION_SIZE)
        weights[feature] += table[feature * SITUATION_SIZE + at] * choice->situation[at];

    memcpy(shared, layers[0] + (features + SITUATION_SIZE) * CORRECTION_1, sizeof shared);
    multiply(choice->situation, 1, 1, SITUATION_SIZE, 0, layers[0] + features * CORRECTION_1,
             CORRECTION_1, shared, CORRECTION_1);
    EACH(row, rows) memcpy(first[row], shared, sizeof shared);
    multiply(choice->features[0], rows, 4, features, FEATURES, layers[0], CORRECTION_1, first[0],
             CORRECTION_1);
    next_layer(first[0], rows, 4, CORRECTION_1, layers[1], second[0], CORRECTION_2);
    EACH(option, choice->options) {
        float value = layers[2][CORRECTION_2];
        EACH(at, CORRECTION_2) value += fmaxf(second[option][at], 0) * layers[2][at];
        EACH(at, FEATURES) value += weights[at] * choice->features[option][at];
        values[option] = value;
    }
}
