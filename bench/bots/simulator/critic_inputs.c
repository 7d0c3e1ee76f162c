// What only training may know: every seat's real prospects, and the cards that it will draw.

#define FORESEEN 4
#define STANDING 39

typedef struct {
    int lacks, stuck;  // Cards missing from the phase, and cards that will then have no place.
    Mask wants, sheds;  // What would lessen the first of those that is not 0; what has a place.
} Prospects;

static Prospects prospects_of(const Table *table, int at) {
    const Seat *seat = &table->seat[at];
    const Phase *phase = seat->phase;
    Mask takes = table_takes(table, at, 0), wants = 0;
    int wilds = seat->cards[WILD], others = size_of(seat->cards) - wilds;
    if (seat->groups) return (Prospects){0, others - count_in(seat->cards, takes), takes, takes};
    Nearest near = nearest_plans(seat->cards, phase, 12);
    Prospects best = {.lacks = fdimf(near.gaps[0], wilds), .stuck = 99};
    for (int at = 0; at < near.count && near.gaps[at] - wilds <= best.lacks; at++) {
        const float *demand = phase->demand[near.plan[at]];
        Mask sheds = phase->takes[near.plan[at]] | takes, open = 0;
        int extras = count_in(seat->cards, sheds);
        EACH(slot, SLOTS) {
            open |= demand[slot] > near.have[slot] ? phase->slots[slot] : 0;
            extras -= phase->slots[slot] & sheds ? fminf(demand[slot], near.have[slot]) : 0;
        }
        int stuck = fdimf(others, phase->size - near.gaps[at] + fmaxf(extras, 0) + best.lacks);
        if (stuck < best.stuck) best = (Prospects){best.lacks, stuck, open | sheds, sheds};
        wants |= open;
    }
    if (best.lacks) best.wants = wants;
    return best;
}

static void standing(const Table *table, int at, const float *deck, int has_drawn, float *row) {
    const Seat *seat = &table->seat[at];
    Prospects real = prospects_of(table, at);
    float lacks = real.lacks, stuck = fdimf(real.stuck, has_drawn), needed = lacks + stuck;
    ROW(row, needed / 3, lacks / 2, lacks == 0, lacks == 1, lacks == 2, seat->groups > 0,
        stuck / 2, stuck == 0, stuck <= 1,
        3 * sum_in(deck, real.wants), 3 * sum_in(deck, real.sheds),
        seat->cards[WILD] / 2.f, seat->cards[SKIP], seat->skipped,
        points_in(table, seat->cards) / 60.f, 0, 0);
    EACH(turn, FORESEEN) {
        int card = turn < seat->draws ? seat->pile[seat->draws - 1 - turn] : SKIP;
        int helps = card == WILD || real.wants & BIT(card), sheds = (real.sheds & BIT(card)) != 0;
        needed -= helps || (sheds && needed > lacks);
        lacks -= helps;
        row[15] += sheds / 2.f, row[16] += card == SKIP && turn < 2;
        ROW(row + 17 + 4 * turn, helps, card == WILD, needed <= 0, lacks <= 0);
    }
    memcpy(row + 17 + 4 * FORESEEN, seat->phase->shape, sizeof seat->phase->shape);
}

// For the critic: the mover, the rival nearest to going out, and a weighted mean of the rivals.
static void true_standings(const Table *table, int has_drawn, float rows[3][STANDING]) {
    float deck[FACES] = {0}, row[STANDING], worth = 0;
    const float *denying = table->seat[table->turn].denying;
    EACH(at, table->seats) EACH(card, table->seat[at].draws)
        deck[table->seat[at].pile[card]] += 1.f / table->deck;
    EACH(rival, table->seats - 1) worth += denying[rival];
    standing(table, table->turn, deck, has_drawn, rows[0]);
    EACH(rival, table->seats - 1) {
        standing(table, rival_seat(table, rival), deck, 0, row);
        if (!rival || row[0] < rows[1][0]) memcpy(rows[1], row, sizeof row);
        EACH(at, STANDING) rows[2][at] += row[at] * denying[rival] / worth;
    }
}
