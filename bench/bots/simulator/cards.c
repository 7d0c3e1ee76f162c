// Hands and groups.

#define EACH(at, count) for (int at = 0; at < (count); at++)
#define BIT(face) ((face) < NORMALS ? 1ULL << (face) : 0)
#define NOWHERE (-1)
#define ROW(into, ...) memcpy(into, (float[]){__VA_ARGS__}, sizeof (float[]){__VA_ARGS__})

typedef const int8_t *Hand;

// Faces go by colour, then number: R1 is 0, R12 is 11, and the next colour starts at 12.
static int number_of(int face) { return face < NORMALS ? face % 12 + 1 : 0; }

static float side_of(int face) { return face < NORMALS ? (number_of(face) - 6.5f) / 5.5f : 0; }

// The constant has bits 0, 12, 24 and 36: the four 1s. Shifted by 4, it is the four 5s.
static Mask numbered(int n) { return n < 1 || n > 12 ? 0 : 0x001001001001ULL << (n - 1); }

static int size_of(Hand cards) {
    int8_t size = 0;
    EACH(face, HAND_BYTES) size += cards[face];
    return size;
}

typedef struct {
    Mask once, twice;  // The normal faces of which there is a copy, and those that have both.
} Held;

// Eight faces at a time. The product gathers the lowest bit of each byte: 0x010001 gives 0b101.
static Held held_in(Hand cards) {
    const uint64_t lowest = 0x0101010101010101, gather = 0x0102040810204080;
    Held held = {0};
    EACH(word, NORMALS / 8) {
        uint64_t counts;
        memcpy(&counts, cards + 8 * word, 8);
        held.once |= ((counts | counts >> 1) & lowest) * gather >> 56 << 8 * word;
        held.twice |= (counts >> 1 & lowest) * gather >> 56 << 8 * word;
    }
    return held;
}

static Mask faces_in(Hand cards) { return held_in(cards).once; }

static int count_in(Held held, Mask mask) {
    return __builtin_popcountll(held.once & mask) + __builtin_popcountll(held.twice & mask);
}

// One copy of the lowest face in the mask: `mask & -mask` of 0b1010 is 0b0010.
static void take_out(Held *held, Mask mask) {
    Mask face = mask & -mask;
    held->once ^= face & ~held->twice, held->twice &= ~face;
}

// ctzll is the place of the lowest bit, and `mask &= mask - 1` clears it: 0b1010 gives 1, then 3.
#define EACH_IN(at, mask) \
    for (Mask rest = (mask), at; rest && (at = __builtin_ctzll(rest), 1); rest &= rest - 1)

static float sum_in(const float *by_face, Mask mask) {
    float sum = 0;
    EACH_IN(face, mask) sum += by_face[face];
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

static Mask slot_at(Group group, int place) {
    return group.is_run ? group.fits & numbered(place) : group.fits;
}

static Mask swapped_into(Group group) {
    Mask slots = 0;
    EACH_IN(place, group.wilds) slots |= slot_at(group, place);
    return slots;
}

static Mask taken_by(Group group) {
    return group.is_run ? beyond(group, 0, 0) | beyond(group, 1, 0) : group.fits;
}

static int may_hit(const Table *table, int seat, int owner) {
    return seat == owner || table->seat[seat].hits_rivals;
}

// The groups that this seat may add to. Returns how many there are.
static int hittable_groups(const Table *table, int seat, Group *groups) {
    int count = 0;
    EACH(owner, table->seats) EACH(at, table->seat[owner].groups * may_hit(table, seat, owner))
        groups[count++] = table->seat[owner].group[at];
    return count;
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

static Mask swappable(const Table *table, int seat) {
    Group groups[SEATS * GROUPS];
    Mask slots = 0;
    int count = table->swaps ? hittable_groups(table, seat, groups) : 0;
    EACH(at, count) slots |= swapped_into(groups[at]);
    return slots;
}

static Mask table_sheds(const Table *table, int seat) {
    Mask takes = table_takes(table, seat, 0);
    return takes ? takes | swappable(table, seat) : 0;
}

// Rivals count from 0, in the order of play.
static int rival_seat(const Table *table, int rival) {
    return (table->turn + 1 + rival) % table->seats;
}

static int next_rival(const Table *table) {
    EACH(rival, table->seats - 1) if (!table->seat[rival_seat(table, rival)].skipped) return rival;
    return 0;
}
