// Counting cards and estimating what rivals hold, as in expert/estimates.py.

#define EVENTS 9
#define RELATIONS 9

typedef struct {
    float by_rival[SEATS - 1][RIVAL_OUTPUTS][FACES];  // The last three ignore the face.
    float copies[FACES], drawn[FACES], rates[FACES], held[FACES], unseen[FACES];
    float will_take[FACES], goes_out;  // Added up over the rivals.
} Estimates;

// How many different numbers: R5, B5 and G9 set bits 5 and 9, which count as 2.
static int numbers_among(const float *some, const float *others) {
    int numbers = 0;
    EACH(face, FACES) numbers |= (some[face] + others[face] > 0) << number_of(face);
    return __builtin_popcount(numbers);
}

static void network_inputs(const Table *table, int at, const float *unseen,
                           float inputs[][RIVAL_INPUTS]) {
    const Seat *me = &table->seat[table->turn], *seat = &table->seat[at];
    const SeatHistory *history = &seat->history;
    Mask takes = table_takes(table, at, 0);
    float fits[NORMALS], spare[NORMALS], related[EVENTS * RELATIONS * NORMALS] = {0};
    EACH(face, NORMALS) fits[face] = takes >> face & 1, spare[face] = unseen[face] - 1;
    const float *events[EVENTS] = {
        history->holds, history->thrown, history->just_thrown, history->passed,
        history->just_passed, fits, spare, me->history.holds, me->history.just_thrown,
    };
    const int width = RELATIONS * NORMALS;
    const float *relations = me->model->relations;
    EACH(event, EVENTS) EACH(face, NORMALS) if (events[event][face]) EACH(to, width)
        related[event * width + to] += events[event][face] * relations[face * width + to];

    const float *shape = seat->phase->shape, cards = size_of(seat->cards);
    const float standing[] = {
        shape[0], shape[1], shape[2], shape[3], shape[4], shape[5],
        seat->groups > 0, cards / 10, cards == 1, cards == 2, seat->skipped,
        fminf(total(history->thrown) / 10, 3), fminf(total(history->thrown) / 3, 1),
        fminf(history->taken / 3.f, 3), numbers_among(history->holds, history->holds) / 2.f,
        numbers_among(history->thrown, history->passed) / 8.f, history->holds[WILD],
        unseen[WILD] / 8, 4 * sum_in(unseen, takes) / fmaxf(total(unseen), 1),
        me->groups > 0, table->exact_lay, 1.f / (table->seats - 1),
    };
    EACH(face, NORMALS) {
        float *row = inputs[face], side = (number_of(face) - 6.5f) / 5.5f;
        EACH(kind, EVENTS * RELATIONS) *row++ = related[kind * NORMALS + face];
        *row++ = side, *row++ = fabsf(side);
        memcpy(row, standing, sizeof standing);
    }
}

typedef float Eight __attribute__((vector_size(32), aligned(4)));

// Most of the simulator's time goes here. Eight outputs of twelve faces stay in registers.
static void run_layer(const float *in, int ins, const float *layer, float *out, int outs,
                      float least) {
    for (int face = 0; face < NORMALS; face += 12) for (int to = 0; to < outs; to += 8) {
        Eight sums[12];
        EACH(row, 12) sums[row] = *(Eight *)&layer[ins * outs + to];
        EACH(from, ins) EACH(row, 12)
            sums[row] += in[(face + row) * ins + from] * *(Eight *)&layer[from * outs + to];
        EACH(row, 12) *(Eight *)&out[(face + row) * outs + to] = sums[row];
    }
    EACH(at, NORMALS * outs) out[at] = fmaxf(out[at], least);
}

static void run_network(const Model *model, const float *inputs, float by_rival[][FACES]) {
    float first[NORMALS * LAYER_1], second[NORMALS * LAYER_2], out[NORMALS * RIVAL_OUTPUTS];
    run_layer(inputs, RIVAL_INPUTS, model->rival_network[0], first, LAYER_1, 0);
    run_layer(first, LAYER_1, model->rival_network[1], second, LAYER_2, 0);
    run_layer(second, LAYER_2, model->rival_network[2], out, RIVAL_OUTPUTS, -30);
    EACH(at, NORMALS * RIVAL_OUTPUTS) out[at] = 1 / (1 + expf(-out[at]));
    EACH(kind, RIVAL_OUTPUTS) {
        EACH(face, NORMALS) by_rival[kind][face] = out[face * RIVAL_OUTPUTS + kind];
        float mean = total(by_rival[kind]) / NORMALS;
        if (kind >= IS_NEAR) EACH(face, FACES) by_rival[kind][face] = mean;
    }
}

static void count_cards(const Table *table, Estimates *estimates) {
    *estimates = (Estimates){0};
    EACH(face, FACES) {
        EACH(rival, table->seats - 1)
            estimates->held[face] += table->seat[rival_seat(table, rival)].history.holds[face];
        int seen = table->laid[face] + table->seat[table->turn].cards[face];
        estimates->unseen[face] = (face == WILD ? 8 : face == SKIP ? 4 : 2) - seen;
        estimates->unseen[face] -= estimates->held[face];
    }
    EACH(at, table->discards) estimates->unseen[table->discard[at]]--;
}

static void estimate(const Table *table, Estimates *estimates) {
    float hidden[FACES] = {0}, draws = 0, inputs[NORMALS][RIVAL_INPUTS];
    count_cards(table, estimates);
    EACH(rival, table->seats - 1) {
        float(*by_rival)[FACES] = estimates->by_rival[rival];
        network_inputs(table, rival_seat(table, rival), estimates->unseen, inputs);
        run_network(table->seat[table->turn].model, inputs[0], by_rival);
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
