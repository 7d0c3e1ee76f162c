// The features of options, and the situation. Each row is in the order of priors.py.

#define PLANS_WEIGHED 24
#define POINTS_A_HAND 60
#define ROW(into, ...) memcpy(into, (float[]){__VA_ARGS__}, sizeof (float[]){__VA_ARGS__})

enum { MISSING = 0, GOOD_PLANS = 2, TO_GO_OUT = 4, HELP_CHANCE = 5, STUCK = 10, KEPT = 13 };
enum { SHED_HELP = 0, WAITS = 11, FEEDS_A_PHASE = KEPT };

static float turns_to_lay(const float *gaps, float lacks, int wilds, const float *rates,
                          const float *copies, float wild_rate) {
    float dwindled[SLOTS], waits[SLOTS], first = 0, wait = 1e-9f, last = 0, turns = 0;
    EACH(slot, SLOTS) {
        float left = (copies[slot] + 1 - gaps[slot]) / copies[slot];
        first += fminf(gaps[slot], 1) * rates[slot];
        dwindled[slot] = rates[slot] * fminf(fmaxf(left, 0.05f), 1);
        wait += waits[slot] = gaps[slot] / (dwindled[slot] + 0.02f);
    }
    EACH(slot, SLOTS) last += fminf(waits[slot] * (wilds + 1) / wait, 1) * dwindled[slot];
    EACH(stage, lacks)
        turns += 1 / (first + (last - first) * stage / fmaxf(lacks - 1, 1) + wild_rate);
    return turns;
}

static float log_soft_min(const float *turns, int count, int sharpness) {
    float sum = 0;
    EACH(at, count) sum += __builtin_powif(turns[at], -sharpness);
    return -logf(sum) / sharpness;
}

// As expert/before_laying.py.
static void kept_features(const Table *table, const Estimates *estimates, Hand cards,
                          const int *throws, int count, float rows[][FEATURES]) {
    const Phase *phase = table->seat[table->turn].phase;
    Nearest near = nearest_plans(cards, phase, PLANS_WEIGHED);
    float rates[SLOTS], copies[SLOTS], wild_rate = estimates->rates[WILD] + 0.005f;
    EACH(slot, SLOTS) {
        rates[slot] = sum_in(estimates->rates, phase->slots[slot]);
        copies[slot] = sum_in(estimates->copies, phase->slots[slot]) + 0.01f;
    }
    Mask takes[PLANS_WEIGHED], on_table = table_takes(table, table->turn, 0);
    float shed_rate[PLANS_WEIGHED], fitting[PLANS_WEIGHED], is_taken[PLANS_WEIGHED][SLOTS];
    EACH(at, near.count) {
        takes[at] = phase->takes[near.plan[at]] | on_table;
        shed_rate[at] = sum_in(estimates->rates, takes[at]) + wild_rate;
        fitting[at] = count_in(cards, takes[at]);
        EACH(slot, SLOTS) is_taken[at][slot] = (takes[at] & phase->slots[slot]) != 0;
    }
    EACH(option, count) {
        Mask thrown = BIT(throws[option]);
        int wilds = cards[WILD] - (throws[option] == WILD);
        float have[SLOTS], gaps[PLANS_WEIGHED][SLOTS], fewest = 10, quickest = 1e9f;
        float lacks[PLANS_WEIGHED], stuck[PLANS_WEIGHED];
        float to_lay[PLANS_WEIGHED], to_go[PLANS_WEIGHED];
        EACH(slot, SLOTS) have[slot] = near.have[slot] - ((phase->slots[slot] & thrown) != 0);
        EACH(at, near.count) {
            const float *demand = phase->demand[near.plan[at]];
            float open = 0, extras = fitting[at] - ((takes[at] & thrown) != 0);
            EACH(slot, SLOTS) {
                open += gaps[at][slot] = fmaxf(demand[slot] - have[slot], 0);
                extras -= fminf(demand[slot], have[slot]) * is_taken[at][slot];
            }
            lacks[at] = fmaxf(open - wilds, 1);
            stuck[at] = fmaxf(10 - phase->size - fmaxf(extras, 0), 0);
            to_lay[at] = turns_to_lay(gaps[at], lacks[at], wilds, rates, copies, wild_rate);
            to_go[at] = to_lay[at] + stuck[at] / (shed_rate[at] + 0.1f);
            fewest = fminf(fewest, lacks[at]), quickest = fminf(quickest, to_lay[at]);
        }
        float wanted[3][SLOTS] = {0}, help[3] = {wild_rate, wild_rate, wild_rate};
        float nearest = 0, likely = 0, left = 0, goes_out = 0, sheds = 0;
        EACH(at, near.count) {
            float alike = __builtin_powif(quickest / to_lay[at], 2);
            float weights[3] = {lacks[at] == fewest, alike * alike * alike, alike};
            EACH(kind, 3) EACH(slot, SLOTS) {
                float weight = fminf(gaps[at][slot], 1) * weights[kind];
                wanted[kind][slot] = fmaxf(wanted[kind][slot], weight);
            }
            nearest += weights[0], likely += weights[1], left += weights[1] * stuck[at];
            goes_out += weights[1] * __builtin_powif(0.3f, stuck[at]);
            sheds += weights[1] * shed_rate[at];
        }
        EACH(kind, 3) EACH(slot, SLOTS) help[kind] += wanted[kind][slot] * rates[slot];
        ROW(rows[option], fewest, logf(quickest), log_soft_min(to_lay, near.count, 8),
            log_soft_min(to_lay, near.count, 3), log_soft_min(to_go, near.count, 6),
            help[0], logf(help[0]), logf(help[1]), logf(help[2]), logf(nearest),
            left / likely, goes_out / likely, sheds / likely);
    }
}

typedef struct {
    Placement placement;
    int throw, waits;
} TurnEnding;

// As expert/going_out.py.
static void going_out_features(const Table *table, const Estimates *estimates, TurnEnding ending,
                               float *row) {
    const Placement *placement = &ending.placement;
    const float *rates = estimates->rates, wild_rate = rates[WILD] + 0.01f;
    Mask takes = placement_takes(placement);
    Mask useful = takes | (ending.waits ? placement->wild_slots : 0);
    int has_wild = placement->cards[WILD], numbers = 0;
    ending.placement.cards[ending.throw]--;
    Mask held = faces_in(placement->cards);
    float chained[2] = {0}, danger = fminf(estimates->goes_out, 1);
    EACH(at, placement->groups) EACH(end, 2) {
        useful |= has_wild ? beyond(placement->group[at], end, 1) : 0;
        EACH(steps, 2) if (beyond(placement->group[at], end, steps + 1) & held)
            chained[steps] += sum_in(rates, beyond(placement->group[at], end, 0)) + wild_rate;
    }
    EACH(number, 12) numbers += (held & numbered(number + 1)) != 0;
    Mask shown = ending.waits ? table_takes(table, table->turn, 0) : takes;
    float points = points_in(table, placement->cards);
    if (ending.waits)
        points = points_in(table, table->seat[table->turn].cards) - table->costs[ending.throw];
    ROW(row, logf(sum_in(rates, useful) + wild_rate), sum_in(estimates->drawn, useful),
        chained[0], chained[1], sum_in(estimates->will_take, held), numbers, placement->cards[WILD],
        points / 25, points / 25 * danger, sum_in(estimates->drawn, shown),
        sum_in(estimates->held, shown) / (table->seats - 1), ending.waits, ending.waits * danger);
}

// As expert/discard_features.py.
static void discard_features(const Table *table, const Estimates *estimates, int card, float *row) {
    int next_seat = next_rival(table), at = rival_seat(table, next_seat);
    int is_down = table->seat[at].groups > 0;
    const float(*by_rival)[FACES] = estimates->by_rival[next_seat];
    ROW(row, by_rival[WANTS][card] * !is_down, is_down && table_takes(table, at, 0) & BIT(card),
        by_rival[AWAITS][card], (table_takes(table, table->turn, 0) & BIT(card)) != 0,
        (table_takes(table, table->turn, 1) & BIT(card)) != 0, estimates->will_take[card],
        sum_in(table->seat[table->turn].history.thrown, numbered(number_of(card))) > 0,
        card == SKIP, table->costs[card] / 10.f);
}

static void skip_target_features(const Table *table, const Estimates *estimates, int rival,
                                 float *row) {
    float is_down = table->seat[rival_seat(table, rival)].groups > 0;
    float threat = table->seat[table->turn].denying[rival];
    float is_near = estimates->by_rival[rival][IS_NEAR][0] * !is_down;
    ROW(row, estimates->by_rival[rival][GOES_OUT][0], is_down, is_near, threat, threat * !is_down,
        threat * is_near, rival == next_rival(table), rival == table->seats - 2);
}

// As expert/situation.py.
static void situation(const Table *table, const Estimates *estimates, float lacks, float stuck,
                      float rate, float *row) {
    int rivals = table->seats - 1, next = next_rival(table), downs = 0;
    const Seat *me = &table->seat[table->turn], *next_seat = &table->seat[rival_seat(table, next)];
    float denying = -0.6f, denying_far = 0;
    EACH(rival, rivals) {
        int is_down = table->seat[rival_seat(table, rival)].groups > 0;
        downs += is_down, denying += me->denying[rival] * !is_down;
        denying_far += me->denying[rival] * !is_down * estimates->by_rival[rival][IS_FAR][0];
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
        denying * denying, lateness * points);
}
