// Counting cards and reading rivals, as in expert/reading.py.

#define EVENTS 9
#define KINSHIPS 9

typedef struct {
    float guess[SEATS - 1][GUESSES][FACES];  // The last three guesses are the same for every face.
    float copies[FACES], drawn[FACES], rates[FACES], held[FACES], unseen[FACES];
    float will_take[FACES], goes_out;  // Added up over the rivals.
} Reading;

static int numbers_among(const float *some, const float *others) {
    int numbers = 0;
    EACH(face, FACES) numbers |= (some[face] + others[face] > 0) << number_of(face);
    return __builtin_popcount(numbers);
}

static void find_clues(const Table *table, int at, const float *unseen, float clues[][CLUES]) {
    const Seat *me = &table->seat[table->turn], *seat = &table->seat[at];
    const Trail *trail = &seat->trail;
    Mask takes = table_takes(table, at, 0);
    float fits[NORMALS], spare[NORMALS], kin[EVENTS * KINSHIPS * NORMALS] = {0};
    EACH(face, NORMALS) fits[face] = takes >> face & 1, spare[face] = unseen[face] - 1;
    const float *events[EVENTS] = {
        trail->holds, trail->thrown, trail->just_thrown, trail->passed, trail->just_passed,
        fits, spare, me->trail.holds, me->trail.just_thrown,
    };
    const int width = KINSHIPS * NORMALS;
    EACH(event, EVENTS) EACH(face, NORMALS) if (events[event][face]) EACH(to, width)
        kin[event * width + to] += events[event][face] * me->brain->kinship[face * width + to];

    const float *shape = seat->phase->shape, cards = size_of(seat->cards);
    const float standing[] = {
        shape[0], shape[1], shape[2], shape[3], shape[4], shape[5],
        seat->groups > 0, cards / 10, cards == 1, cards == 2, seat->skipped,
        fminf(total(trail->thrown) / 10, 3), fminf(total(trail->thrown) / 3, 1),
        fminf(trail->taken / 3.f, 3), numbers_among(trail->holds, trail->holds) / 2.f,
        numbers_among(trail->thrown, trail->passed) / 8.f, trail->holds[WILD], unseen[WILD] / 8,
        4 * sum_in(unseen, takes) / fmaxf(total(unseen), 1),
        me->groups > 0, table->exact_lay, 1.f / (table->seats - 1),
    };
    EACH(face, NORMALS) {
        float *row = clues[face], side = (number_of(face) - 6.5f) / 5.5f;
        EACH(kind, EVENTS * KINSHIPS) *row++ = kin[kind * NORMALS + face];
        *row++ = side, *row++ = fabsf(side);
        memcpy(row, standing, sizeof standing);
    }
}

typedef float Eight __attribute__((vector_size(32), aligned(4)));

// Most of the yard's time goes here. Eight outputs of twelve faces stay in registers.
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

static void make_guess(const Brain *brain, const float *clues, float guess[][FACES]) {
    float first[NORMALS * LAYER_1], second[NORMALS * LAYER_2], out[NORMALS * GUESSES];
    run_layer(clues, CLUES, brain->reader[0], first, LAYER_1, 0);
    run_layer(first, LAYER_1, brain->reader[1], second, LAYER_2, 0);
    run_layer(second, LAYER_2, brain->reader[2], out, GUESSES, -30);
    EACH(at, NORMALS * GUESSES) out[at] = 1 / (1 + expf(-out[at]));
    EACH(kind, GUESSES) {
        EACH(face, NORMALS) guess[kind][face] = out[face * GUESSES + kind];
        float mean = total(guess[kind]) / NORMALS;
        if (kind >= IS_NEAR) EACH(face, FACES) guess[kind][face] = mean;
    }
}

static void count_cards(const Table *table, Reading *reading) {
    *reading = (Reading){0};
    EACH(face, FACES) {
        EACH(rival, table->seats - 1)
            reading->held[face] += table->seat[rival_seat(table, rival)].trail.holds[face];
        int seen = table->laid[face] + table->seat[table->turn].cards[face];
        reading->unseen[face] = (face == WILD ? 8 : face == SKIP ? 4 : 2) - seen;
        reading->unseen[face] -= reading->held[face];
    }
    EACH(at, table->discards) reading->unseen[table->discard[at]]--;
}

static void read_table(const Table *table, Reading *reading) {
    float hidden[FACES] = {0}, draws = 0, clues[NORMALS][CLUES];
    count_cards(table, reading);
    EACH(rival, table->seats - 1) {
        float(*guess)[FACES] = reading->guess[rival];
        find_clues(table, rival_seat(table, rival), reading->unseen, clues);
        make_guess(table->seat[table->turn].brain, clues[0], guess);
        EACH(face, FACES) hidden[face] = fminf(hidden[face] + guess[HOLDS][face], 0.95f);
        EACH(face, FACES) reading->will_take[face] += guess[WILL_TAKE][face];
        reading->goes_out += guess[GOES_OUT][0];
        draws += 10 + total(table->seat[rival_seat(table, rival)].trail.passed);
    }
    hidden[WILD] = hidden[SKIP] = draws / (table->deck + 1 + draws);
    EACH(face, FACES) reading->copies[face] = reading->unseen[face] * (1 - hidden[face]);
    EACH(at, table->discards) reading->copies[table->discard[at]] += fdimf(1, table->deck / 12.f);
    float copies = fmaxf(total(reading->copies), 1);
    const float *offered = reading->guess[table->seats - 2][THROWS];
    EACH(face, FACES) {
        reading->drawn[face] = reading->copies[face] / copies;
        reading->rates[face] = reading->drawn[face] + offered[face];
        reading->held[face] += reading->unseen[face] * hidden[face];
    }
}
