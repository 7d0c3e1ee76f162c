// What only training may know: every seat's real prospects, and the cards that it will draw.

#define FORESEEN 5
#define STANDING 46

typedef struct {
    int lacks, needed;  // The cards that it must still get to lay, and to go out.
    Mask wants, sheds;  // What would lessen the first of those that is not 0; what has a place.
    Mask spare;  // What it holds and has no place for.
} Prospects;

// A seat's prospects now and after each of its next draws, kept while nothing changes them.
typedef struct {
    int8_t cards[HAND_BYTES];
    int draws;
    Mask takes;
    Prospects after[FORESEEN + 1];
} Forecast;

// Takes out what can be added to the groups without wilds, and returns what they then take.
static Mask shed(Held *held, const Group *groups, int count) {
    Mask takes = 0;
    EACH(at, count) EACH(end, 2 * groups[at].is_run) {
        int steps = 0;
        for (Mask card; (card = beyond(groups[at], end, steps) & held->once); steps++)
            take_out(held, card);
        takes |= beyond(groups[at], end, steps);
    }
    EACH(at, count) if (!groups[at].is_run)
        takes |= groups[at].fits, held->once &= ~groups[at].fits, held->twice &= ~groups[at].fits;
    return takes;
}

// `cards` may have some `extra` ones, which the seat is free to throw away.
static Prospects prospects_of(const Table *table, int at, Hand cards, int extra) {
    const Phase *phase = table->seat[at].phase;
    Group groups[SEATS * GROUPS];
    Held held = held_in(cards);
    int count = hittable_groups(table, at, groups), wilds = cards[WILD];
    if (table->seat[at].groups) {
        Mask takes = shed(&held, groups, count);
        int stuck = count_in(held, ~0ULL) + cards[SKIP] - extra;
        return (Prospects){0, stuck > 0 ? stuck : 0, takes, takes, held.once};
    }
    Nearest near = nearest_plans(held, phase, extra > 1 ? 4 : 8);
    Prospects best = {99, 99};
    Mask open = 0;
    for (int plan = 0; plan < near.count && near.gaps[plan] - wilds <= best.lacks; plan++) {
        Filled filled = fill(held, phase, near.plan[plan]);
        int lacks = filled.gaps > wilds ? filled.gaps - wilds : 0;
        memcpy(groups + count, filled.group, phase->groups * sizeof *groups);
        Mask takes = shed(&filled.left, groups, count + phase->groups);
        int needed = fmaxf(count_in(filled.left, ~0ULL) + cards[SKIP] - extra, lacks);
        if (lacks <= best.lacks) open = (lacks < best.lacks ? 0 : open) | filled.open;
        if (lacks < best.lacks || (lacks == best.lacks && needed < best.needed))
            best = (Prospects){lacks, needed, filled.open | takes, takes, filled.left.once};
    }
    if (best.lacks) best.wants = open;
    return best;
}

static void update_forecast(const Table *table, int at, int has_drawn, Forecast *forecast) {
    const Seat *seat = &table->seat[at];
    Mask takes = table_takes(table, at, 0);
    int is_same = forecast->draws == seat->draws && forecast->takes == takes;
    if (is_same && !memcmp(forecast->cards, seat->cards, HAND_BYTES)) return;
    int8_t cards[HAND_BYTES];
    memcpy(forecast->cards, memcpy(cards, seat->cards, HAND_BYTES), HAND_BYTES);
    forecast->draws = seat->draws, forecast->takes = takes;
    EACH(turn, FORESEEN + 1) {
        int is_out = turn > 1 && !forecast->after[turn - 1].needed;
        forecast->after[turn] =
            is_out ? (Prospects){0} : prospects_of(table, at, cards, has_drawn + turn);
        cards[turn < seat->draws ? seat->pile[seat->draws - 1 - turn] : SKIP]++;
    }
}

static void standing(const Table *table, int at, const Forecast *forecasts, const float *deck,
                     float *row) {
    const Seat *seat = &table->seat[at];
    const Prospects *after = forecasts[at].after, real = after[0];
    Mask offered = forecasts[(at + table->seats - 1) % table->seats].after[0].spare;
    float stuck = real.needed - real.lacks, offers = fmaxf(__builtin_popcountll(offered), 1);
    float skips = 0;
    EACH(turn, least(seat->draws, 2)) skips += seat->pile[seat->draws - 1 - turn] == SKIP;
    ROW(row, real.needed / 3.f, real.lacks / 2.f, real.lacks == 0, real.lacks == 1, real.lacks == 2,
        seat->groups > 0, stuck / 2, stuck == 0, stuck <= 1, real.needed <= 1,
        3 * sum_in(deck, real.wants), 3 * sum_in(deck, real.sheds), seat->cards[WILD] / 2.f,
        seat->cards[SKIP], skips, seat->skipped, points_in(table, seat->cards) / 60.f, seat->laying,
        __builtin_popcountll(offered & real.wants) / offers,
        __builtin_popcountll(offered & real.sheds) / offers);
    EACH(turn, FORESEEN) {
        Prospects then = after[turn + 1];
        ROW(row + 20 + 4 * turn, then.lacks / 2.f, then.needed / 3.f, !then.lacks, !then.needed);
    }
    memcpy(row + 20 + 4 * FORESEEN, seat->phase->shape, sizeof seat->phase->shape);
}

// For the critic: the mover, the rival nearest to going out, and a weighted mean of the rivals.
static void true_standings(const Table *table, int has_drawn, Forecast *forecasts,
                           float rows[3][STANDING]) {
    float deck[FACES] = {0}, row[STANDING], worth = 0;
    const float *denying = table->seat[table->turn].denying;
    EACH(at, table->seats) {
        update_forecast(table, at, has_drawn && at == table->turn, &forecasts[at]);
        EACH(card, table->seat[at].draws) deck[table->seat[at].pile[card]] += 1.f / table->deck;
    }
    EACH(rival, table->seats - 1) worth += denying[rival];
    standing(table, table->turn, forecasts, deck, rows[0]);
    float soonest = 99;
    EACH(rival, table->seats - 1) {
        standing(table, rival_seat(table, rival), forecasts, deck, row);
        float needed = 0;
        EACH(turn, FORESEEN + 1) needed += forecasts[rival_seat(table, rival)].after[turn].needed;
        if (needed < soonest) memcpy(rows[1], row, sizeof row), soonest = needed;
        EACH(at, STANDING) rows[2][at] += row[at] * denying[rival] / worth;
    }
}
