// Counting cards and estimating what rivals hold, as in expert/estimates.py.

#define EVENTS 9
#define RELATIONS 9
#define RELATED (EVENTS * RELATIONS)
#define BY_NUMBER (RELATED + 2)

enum { SAME_FACE = 0, SAME_COLOUR = 7 };  // The other relations depend on numbers alone.

typedef struct {
    float by_rival[SEATS - 1][RIVAL_OUTPUTS][FACES];  // From IS_NEAR on, only face 0 is used.
    float copies[FACES], drawn[FACES], rates[FACES], held[FACES], unseen[FACES];
    float will_take[FACES], goes_out, goes_out_soon;  // Added up over the rivals.
} Estimates;

// A face's row of inputs, in parts. Most are shared by many faces, and are multiplied only once.
typedef struct {
    float by_face[NORMALS][EVENTS], by_colour[4][EVENTS], by_number[12][BY_NUMBER];
    float standing[RIVAL_INPUTS - BY_NUMBER];
} RivalInputs;

// How many different numbers: R5, B5 and G9 count as 2. A wild or a Skip counts as one more.
static int numbers_among(const float *some, const float *others) {
    float both[FACES];
    EACH(face, FACES) both[face] = some[face] + others[face];
    int numbers = both[WILD] + both[SKIP] > 0;
    EACH(at, 12) numbers += both[at] + both[at + 12] + both[at + 24] + both[at + 36] > 0;
    return numbers;
}

static float sum_of_sides(const float *by_face) {
    float sum = 0;
    EACH(colour, 4) EACH(at, 12) sum += by_face[12 * colour + at] * side_of(at);
    return sum;
}

static void network_inputs(const Table *table, int at, const float *unseen, RivalInputs *inputs) {
    const Seat *me = &table->seat[table->turn], *seat = &table->seat[at];
    const SeatHistory *history = &seat->history;
    Mask takes = table_sheds(table, at);
    float fits[NORMALS] = {0}, spare[NORMALS];
    EACH_IN(face, takes) fits[face] = 1;
    EACH(face, NORMALS) spare[face] = unseen[face] - 1;
    const float *events[EVENTS] = {
        history->holds, history->thrown, history->just_thrown, history->passed,
        history->just_passed, fits, spare, me->history.holds, me->history.just_thrown,
    };
    float numbers[EVENTS][12] = {0}, related[3][EVENTS][3 * LANES] = {0};
    EACH(event, EVENTS) EACH(colour, 4) {
        const float *row = events[event] + 12 * colour;
        float sum = 0;
        EACH(number, 12) numbers[event][number] += row[number], sum += row[number];
        EACH(number, 12) inputs->by_face[12 * colour + number][event] = row[number];
        inputs->by_colour[colour][event] = sum / 6;
    }
    // `relations` is by number, other number and relation, in thirds that are padded to vectors.
    EACH(third, 3) {
        multiply(numbers[0], EVENTS, 3, 12, 12, me->model->relations + third * 3 * LANES,
                 9 * LANES, related[third][0], 3 * LANES);
        EACH(number, 4) EACH(event, EVENTS)
            memcpy(inputs->by_number[4 * third + number] + event * RELATIONS,
                   related[third][event] + 12 * number, RELATIONS * sizeof(float));
    }
    EACH(number, 12)
        ROW(inputs->by_number[number] + RELATED, side_of(number), fabsf(side_of(number)));

    float downs = 0, nearest = 0, thrown = total(history->thrown);
    EACH(other, table->seats) if (other != at && table->seat[other].groups)
        downs++, nearest = fmaxf(nearest, 1.f / size_of(table->seat[other].cards));
    const float *shape = seat->phase->shape, *mix = seat->phase->mix, cards = size_of(seat->cards);
    ROW(inputs->standing, shape[0], shape[1], shape[2], shape[3], shape[4], shape[5],
        seat->groups > 0, cards / 10, cards == 1, cards == 2, seat->skipped,
        fminf(thrown / 10, 3), fminf(thrown / 3, 1),
        fminf(history->taken / 3.f, 3), numbers_among(history->holds, history->holds) / 2.f,
        numbers_among(history->thrown, history->passed) / 8.f, history->holds[WILD],
        unseen[WILD] / 8, 4 * sum_in(unseen, takes) / fmaxf(total(unseen), 1),
        me->groups > 0, table->exact_lay, 1.f / (table->seats - 1),
        mix[0], mix[1], mix[2], seat->laying - 0.7f, seat->laying_finishes,
        sum_of_sides(history->thrown) / (thrown + 1), sum_of_sides(history->just_thrown) / 3,
        history->thrown[SKIP], downs / (table->seats - 1), nearest, table->swaps);
}

static void input_row(const RivalInputs *inputs, int face, float *row) {
    memcpy(row, inputs->by_number[face % 12], sizeof inputs->by_number[0]);
    memcpy(row + BY_NUMBER, inputs->standing, sizeof inputs->standing);
    EACH(event, EVENTS) {
        row[event * RELATIONS + SAME_FACE] = inputs->by_face[face][event];
        row[event * RELATIONS + SAME_COLOUR] = inputs->by_colour[face / 12][event];
    }
}

static void run_network(const Model *model, const RivalInputs *inputs, float by_rival[][FACES]) {
    const float *layer = model->rival_network[0];
    const int event_step = RELATIONS * LAYER_1;
    float shared[LAYER_1], colours[4][LAYER_1] = {0}, numbers[12][LAYER_1] = {0};
    float first[NORMALS][LAYER_1], second[NORMALS * LAYER_2], out[NORMALS * LANES];
    memcpy(shared, layer + RIVAL_INPUTS * LAYER_1, sizeof shared);
    multiply(inputs->standing, 1, 1, RIVAL_INPUTS - BY_NUMBER, 0, layer + BY_NUMBER * LAYER_1,
             LAYER_1, shared, LAYER_1);
    multiply(inputs->by_colour[0], 4, 4, EVENTS, EVENTS, layer + SAME_COLOUR * LAYER_1, event_step,
             colours[0], LAYER_1);
    multiply(inputs->by_number[0], 12, 4, BY_NUMBER, BY_NUMBER, layer, LAYER_1, numbers[0],
             LAYER_1);
    EACH(colour, 4) EACH(number, 12) EACH(to, LAYER_1)
        first[12 * colour + number][to] = shared[to] + colours[colour][to] + numbers[number][to];
    multiply(inputs->by_face[0], NORMALS, 4, EVENTS, EVENTS, layer + SAME_FACE * LAYER_1,
             event_step, first[0], LAYER_1);

    next_layer(first[0], NORMALS, 4, LAYER_1, model->rival_network[1], second, LAYER_2);
    next_layer(second, NORMALS, 12, LAYER_2, model->rival_network[2], out, LANES);
    EACH(at, NORMALS * LANES) out[at] = 1 / (1 + expf(-fmaxf(fminf(out[at], 30), -30)));
    float means[LANES] = {0};
    EACH(face, NORMALS) EACH(kind, LANES) means[kind] += out[face * LANES + kind] / NORMALS;
    EACH(kind, IS_NEAR) {
        EACH(face, NORMALS) by_rival[kind][face] = out[face * LANES + kind];
        by_rival[kind][WILD] = by_rival[kind][SKIP] = 0;
    }
    for (int kind = IS_NEAR; kind < RIVAL_OUTPUTS; kind++) by_rival[kind][0] = means[kind];
}

static void count_cards(const Table *table, Estimates *estimates) {
    memset(estimates->held, 0, sizeof estimates->held);
    EACH(rival, table->seats - 1) {
        const float *holds = table->seat[rival_seat(table, rival)].history.holds;
        EACH(face, FACES) estimates->held[face] += holds[face];
    }
    EACH(face, FACES) {
        int seen = table->laid[face] + table->seat[table->turn].cards[face];
        estimates->unseen[face] = (face == WILD ? 8 : face == SKIP ? 4 : 2) - seen;
        estimates->unseen[face] -= estimates->held[face];
    }
    EACH(at, table->discards) estimates->unseen[table->discard[at]]--;
}

static void read_rival(const Table *table, int rival, Estimates *estimates) {
    float(*by_rival)[FACES] = estimates->by_rival[rival];
    RivalInputs inputs;
    network_inputs(table, rival_seat(table, rival), estimates->unseen, &inputs);
    run_network(table->seat[table->turn].model, &inputs, by_rival);
    EACH_IN(face, swappable(table, rival_seat(table, rival))) {
        by_rival[WANTS][face] = 1, by_rival[THROWS][face] = 0;
        by_rival[AWAITS][face] = fmaxf(by_rival[AWAITS][face], by_rival[IS_NEAR][0]);
    }
}

// Unlike the package, this reads the rivals once a turn: the draw tells next to nothing of them.
static void estimate(const Table *table, int has_read_rivals, Estimates *estimates) {
    float hidden[FACES] = {0}, draws = 0;
    count_cards(table, estimates);
    memset(estimates->will_take, 0, sizeof estimates->will_take);
    estimates->goes_out = estimates->goes_out_soon = 0;
    EACH(rival, table->seats - 1) {
        float(*by_rival)[FACES] = estimates->by_rival[rival];
        if (!has_read_rivals) read_rival(table, rival, estimates);
        estimates->goes_out_soon += by_rival[GOES_OUT_SOON][0];
        EACH(face, FACES) hidden[face] = fminf(hidden[face] + by_rival[HOLDS][face], 0.95f);
        EACH(face, FACES) estimates->will_take[face] += by_rival[WILL_TAKE][face];
        estimates->goes_out += by_rival[GOES_OUT][0];
        draws += 10 + total(table->seat[rival_seat(table, rival)].history.passed);
    }
    hidden[WILD] = hidden[SKIP] = draws / (table->deck + 1 + draws);
    EACH(face, FACES) estimates->copies[face] = estimates->unseen[face] * (1 - hidden[face]);
    EACH(at, table->discards) estimates->copies[table->discard[at]] += fdimf(1, table->deck / 12.f);
    float copies = fmaxf(total(estimates->copies), 1);
    const float *offered = estimates->by_rival[table->seats - 2][THROWS];
    EACH(face, FACES) {
        estimates->drawn[face] = estimates->copies[face] / copies;
        estimates->rates[face] = estimates->drawn[face] + offered[face];
        estimates->held[face] += estimates->unseen[face] * hidden[face];
    }
}
