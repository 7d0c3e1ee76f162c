// The features of other options, and the situation. Each row is in the order of feature_names.py.

#define POINTS_A_HAND 60

enum { SHED_HELP = 0, WAITS = 11, SHED = 18 };
enum { FEEDS_A_PHASE, FEEDS_A_HIT, FEEDS_THE_LAST_CARD, FEEDS_GOING_OUT = 9 };

typedef struct {
    Placement placement;
    int throw, waits;
} TurnEnding;

// As expert/features/going_out.py.
static void going_out_features(const Table *table, const Estimates *estimates, TurnEnding ending,
                               float *row) {
    const Placement *placement = &ending.placement;
    const float *rates = estimates->rates, wild_rate = rates[WILD] + 0.01f;
    Mask takes = placement_takes(placement), useful = 0;
    int has_wild = placement->cards[WILD], numbers = 0, laid_wilds = 0;
    EACH(at, placement->groups) {
        Mask slots = swapped_into(placement->group[at]);
        takes |= table->swaps ? slots : 0;
        useful |= takes | (ending.waits && placement->owner[at] == table->turn ? slots : 0);
        laid_wilds += __builtin_popcount(placement->group[at].wilds);
    }
    ending.placement.cards[ending.throw]--;
    Mask held = faces_in(placement->cards);
    float chained[2] = {0}, danger = fminf(estimates->goes_out, 1);
    EACH(at, placement->groups) EACH(end, 2) {
        useful |= has_wild ? beyond(placement->group[at], end, 1) : 0;
        EACH(steps, 2) if (beyond(placement->group[at], end, steps + 1) & held)
            chained[steps] += sum_in(rates, beyond(placement->group[at], end, 0)) + wild_rate;
    }
    EACH(number, 12) numbers += (held & numbered(number + 1)) != 0;
    Mask shown = ending.waits ? table_sheds(table, table->turn) : takes;
    float points = points_in(table, placement->cards);
    if (ending.waits)
        points = points_in(table, table->seat[table->turn].cards) - table->costs[ending.throw];
    float helped = sum_in(rates, useful) + wild_rate, kept = size_of(placement->cards);
    ROW(row, logf(helped), sum_in(estimates->drawn, useful),
        chained[0], chained[1], sum_in(estimates->will_take, held), numbers, placement->cards[WILD],
        points / 25, points / 25 * danger, sum_in(estimates->drawn, shown),
        sum_in(estimates->held, shown) / (table->seats - 1), ending.waits, ending.waits * danger,
        kept, placement->cards[SKIP], sum_in(estimates->by_rival[next_rival(table)][WANTS], held),
        helped * (kept - placement->cards[WILD] <= 1), laid_wilds * table->swaps * !ending.waits);
}

// As expert/features/discard_features.py.
static void discard_features(const Table *table, const Estimates *estimates, int card, float *row) {
    int next_seat = next_rival(table), at = rival_seat(table, next_seat);
    int is_down = table->seat[at].groups > 0;
    const float(*by_rival)[FACES] = estimates->by_rival[next_seat];
    const Seat *me = &table->seat[table->turn];
    Mask alike = numbered(number_of(card));
    ROW(row, by_rival[WANTS][card] * !is_down, is_down && table_sheds(table, at) & BIT(card),
        by_rival[AWAITS][card], (table_sheds(table, table->turn) & BIT(card)) != 0,
        (table_takes(table, table->turn, 1) & BIT(card)) != 0, estimates->will_take[card],
        sum_in(me->history.thrown, alike) > 0, card == SKIP, table->costs[card] / 10.f,
        by_rival[GOES_OUT_WITH][card], by_rival[WILL_TAKE][card],
        count_in(held_in(me->cards), alike) > 1, sum_in(me->history.holds, alike) > 0,
        sum_in(estimates->copies, alike) / 4, sum_in(estimates->held, alike) / (table->seats - 1),
        side_of(card), fabsf(side_of(card)));
}

static void skip_target_features(const Table *table, const Estimates *estimates, int rival,
                                 float *row) {
    const Seat *seat = &table->seat[rival_seat(table, rival)];
    const float(*by_rival)[FACES] = estimates->by_rival[rival];
    float is_down = seat->groups > 0, threat = table->seat[table->turn].denying[rival];
    float is_near = by_rival[IS_NEAR][0] * !is_down, goes_out = by_rival[GOES_OUT][0];
    ROW(row, goes_out, is_down, is_near, threat, threat * !is_down, threat * is_near,
        rival == next_rival(table), rival == table->seats - 2, by_rival[GOES_OUT_SOON][0],
        goes_out / (fminf(estimates->goes_out, 1) + 0.05f), by_rival[IS_READY][0] * !is_down,
        threat * by_rival[IS_FAR][0], is_down / size_of(seat->cards));
}

// As expert/features/situation.py.
static void situation(const Table *table, const Estimates *estimates, float lacks, float stuck,
                      float rate, float *row) {
    int rivals = table->seats - 1, next = next_rival(table), downs = 0;
    const Seat *me = &table->seat[table->turn], *next_seat = &table->seat[rival_seat(table, next)];
    float denying = -0.6f, denying_far = 0, denying_ready = 0, nearest = 0;
    EACH(rival, rivals) {
        const Seat *seat = &table->seat[rival_seat(table, rival)];
        int is_down = seat->groups > 0;
        downs += is_down, denying += me->denying[rival] * !is_down;
        denying_far += me->denying[rival] * !is_down * estimates->by_rival[rival][IS_FAR][0];
        denying_ready += me->denying[rival] * !is_down * estimates->by_rival[rival][IS_READY][0];
        if (is_down) nearest = fmaxf(nearest, 1.f / size_of(seat->cards));
    }
    const float *shape = me->phase->shape, danger = 3 * fminf(estimates->goes_out, 0.6f) - 0.4f;
    const float denying_next = me->denying[next] * !next_seat->groups - 0.5f;
    const float lateness = fminf(table->turns / 5.f / table->seats, 3) - 1;
    const float points = me->point * POINTS_A_HAND - 0.3f;
    const float race[] = {
        me->laying * !me->groups - 0.7f, denying, denying_next, downs > 0, danger,
        fminf(lacks, 5) / 2 - 0.7f, fminf(stuck, 4) / 2 - 1,
    };
    *row++ = 1;
    EACH(at, 6) *row++ = shape[at];
    EACH(at, 6) *row++ = next_seat->phase->shape[at];
    EACH(at, 7) *row++ = race[at];
    EACH(at, 7) *row++ = race[at] * (rivals > 1);
    ROW(row, rivals > 1, (rivals - 1) / 4.f, table->exact_lay, lateness, points, denying_far,
        downs == rivals, next_seat->groups > 0, size_of(next_seat->cards) == 1,
        2 * estimates->by_rival[next][IS_NEAR][0] - 1, me->groups > 0, lacks == 1,
        0.001f < stuck && stuck <= 1.2f, 3 * fminf(rate, 0.9f) - 1.2f,
        fminf(me->cards[WILD], 3) / 2 - 0.4f, me->cards[SKIP] > 0,
        (lacks == 1) * danger, (lacks == 1) * shape[1], denying_next * shape[5],
        denying * denying, lateness * points,
        me->phase->mix[0], me->phase->mix[1], me->phase->mix[2], table->swaps, !me->hits_rivals,
        estimates->by_rival[next][IS_READY][0] * !next_seat->groups, denying_ready,
        2 * fminf(estimates->goes_out_soon, 1) - 0.6f, nearest,
        size_of(next_seat->cards) / 10.f - 0.8f, table->deck / 50.f - 1,
        table->seat[rival_seat(table, rivals - 1)].groups > 0, (float)downs / rivals,
        3 * sum_in(estimates->drawn, table_takes(table, table->turn, 0)),
        points_in(table, me->cards) / 60.f - 1, total(me->history.holds) / 3);
}
