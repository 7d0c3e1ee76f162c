// Hands, groups and plans.

#define EACH(at, count) for (int at = 0; at < (count); at++)
#define BIT(face) ((face) < NORMALS ? 1ULL << (face) : 0)
#define NOWHERE (-1)

typedef const int8_t *Hand;

// Faces go by colour, then number: R1 is 0, R12 is 11, and the next colour starts at 12.
static int number_of(int face) { return face < NORMALS ? face % 12 + 1 : 0; }

// The constant has bits 0, 12, 24 and 36: the four 1s. Shifted by 4, it is the four 5s.
static Mask numbered(int n) { return n < 1 || n > 12 ? 0 : 0x001001001001ULL << (n - 1); }

static int size_of(Hand cards) {
    int size = 0;
    EACH(face, FACES) size += cards[face];
    return size;
}

static Mask faces_in(Hand cards) {
    Mask held = 0;
    EACH(face, NORMALS) held |= (Mask)(cards[face] > 0) << face;
    return held;
}

// ctzll is the place of the lowest bit, and `mask &= mask - 1` clears it: 0b1010 gives 1, then 3.
static int count_in(Hand cards, Mask mask) {
    int count = 0;
    for (; mask; mask &= mask - 1) count += cards[__builtin_ctzll(mask)];
    return count;
}

static float sum_in(const float *by_face, Mask mask) {
    float sum = 0;
    for (; mask; mask &= mask - 1) sum += by_face[__builtin_ctzll(mask)];
    return sum;
}

static float total(const float *by_face) {
    float sum = 0;
    EACH(face, FACES) sum += by_face[face];
    return sum;
}

static int points_in(const Table *table, Hand cards) {
    int points = 0;
    EACH(face, FACES) points += cards[face] * table->costs[face];
    return points;
}

// Marsaglia's xorshift: a number from 0 up to 1, from the top 24 bits of the state.
static float uniform(Table *table) {
    uint64_t *state = &table->random_state;
    *state ^= *state << 13, *state ^= *state >> 7, *state ^= *state << 17;
    return (*state >> 40) / 16777216.f;
}

// What a run takes `steps` places past the next one, at its low (0) or high (1) end.
static Mask beyond(Group group, int end, int steps) {
    int number = end ? group.high + 1 + steps : group.low - 1 - steps;
    return group.is_run ? group.fits & numbered(number) : 0;
}

static Mask taken_by(Group group) {
    return group.is_run ? beyond(group, 0, 0) | beyond(group, 1, 0) : group.fits;
}

static int may_hit(const Table *table, int seat, int owner) {
    return seat == owner || table->seat[seat].hits_rivals;
}

// What this seat could add to the table or, with `steps`, to its runs once they have grown.
static Mask table_takes(const Table *table, int seat, int steps) {
    Mask takes = 0;
    EACH(owner, table->seats) EACH(at, table->seat[owner].groups * may_hit(table, seat, owner)) {
        Group group = table->seat[owner].group[at];
        takes |= steps ? beyond(group, 0, steps) | beyond(group, 1, steps) : taken_by(group);
    }
    return takes;
}

// Rivals count from 0, in the order of play.
static int rival_seat(const Table *table, int rival) {
    return (table->turn + 1 + rival) % table->seats;
}

static int next_rival(const Table *table) {
    EACH(rival, table->seats - 1) if (!table->seat[rival_seat(table, rival)].skipped) return rival;
    return 0;
}

typedef struct {
    int count, plan[24], gaps[24];
    float have[SLOTS];
} Nearest;

static Nearest nearest_plans(Hand cards, const Phase *phase, int most) {
    Nearest near = {0};
    int gaps[PLANS], fewest = 10;
    EACH(slot, SLOTS) near.have[slot] = count_in(cards, phase->slots[slot]);
    EACH(plan, phase->plans) {
        float sum = 0;
        EACH(slot, SLOTS) sum += fmaxf(phase->demand[plan][slot] - near.have[slot], 0);
        gaps[plan] = sum, fewest = sum < fewest ? sum : fewest;
    }
    for (int level = fewest; level <= 10 && near.count < most; level++)
        EACH(plan, phase->plans) if (gaps[plan] == level && near.count < most)
            near.plan[near.count] = plan, near.gaps[near.count++] = level;
    return near;
}

static int missing(Hand cards, const Phase *phase) {
    return fmaxf(nearest_plans(cards, phase, 1).gaps[0] - cards[WILD], 0);
}
