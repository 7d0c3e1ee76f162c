// The features of the hand that each discard would leave, as in expert/features/before_laying.py.
// The innermost loops go over the nearest plans, so that the compiler makes vectors of them.

#define WIDTH 32  // PLANS_WEIGHED, padded with copies of the nearest plan that count for nothing.
#define REACH 3
#define MOST_ENDS (2 * GROUPS * SEATS)
#define EACH_PLAN EACH(at, WIDTH)

enum { MISSING = 0, GOOD_PLANS = 2, TO_GO_OUT = 4, HELP_CHANCE = 5, STUCK = 10, KEPT = 23 };
enum { NEAREST, GOOD, ANY, SOONEST, LAST, WEIGHINGS };

typedef float ByPlan[WIDTH];

// What is the same whichever card is thrown. Only the slots that some plan has are listed.
typedef struct {
    int slots, ends;
    Mask slot[SLOTS], inside[SLOTS];
    float have[SLOTS], rates[SLOTS], copies[SLOTS], drawn[SLOTS], will_take[SLOTS], wanted[SLOTS];
    ByPlan is_real, shed_rate, fitting, demand[SLOTS], is_taken[SLOTS], reached[MOST_ENDS][REACH];
    Mask takes[WIDTH], reach[MOST_ENDS][REACH][WIDTH];
} Weighed;

// Lists the ends of the runs among `groups`, after the first `ends`. Returns how many there are.
static int list_ends(const Group *groups, int count, Mask free, int plan, int ends,
                     Weighed *plans) {
    EACH(at, count) EACH(end, 2 * groups[at].is_run) {
        EACH(steps, REACH) plans->reach[ends][steps][plan] = beyond(groups[at], end, steps) & free;
        ends++;
    }
    return ends;
}

static void weigh_plans(const Table *table, const Estimates *estimates, Held held, Weighed *plans) {
    const Phase *phase = table->seat[table->turn].phase;
    Nearest near = nearest_plans(held, phase, PLANS_WEIGHED);
    Group laid[SEATS * GROUPS];
    int groups = hittable_groups(table, table->turn, laid), plan[WIDTH], listed[SLOTS];
    Mask on_table = 0, by_sets = 0;
    EACH(at, groups) on_table |= taken_by(laid[at]), by_sets |= laid[at].is_run ? 0 : laid[at].fits;
    EACH_PLAN {
        plan[at] = near.plan[at < near.count ? at : 0], plans->is_real[at] = at < near.count;
        const Group *own = phase->layout[plan[at]];
        Mask takes = on_table, free = ~by_sets;
        EACH(group, phase->groups) takes |= taken_by(own[group]), free &= ~used_by(own[group]);
        plans->takes[at] = takes, plans->fitting[at] = count_in(held, takes);
        plans->shed_rate[at] = estimates->rates[WILD] + 0.005f;
        plans->shed_rate[at] += at < near.count ? sum_in(estimates->rates, takes) : 1;
        plans->ends = list_ends(own, phase->groups, free, at, 0, plans);
        plans->ends = list_ends(laid, groups, free, at, plans->ends, plans);
    }
    EACH(end, plans->ends) EACH(steps, REACH) EACH_PLAN
        plans->reached[end][steps][at] = count_in(held, plans->reach[end][steps][at]);

    plans->slots = 0;
    EACH(each, phase->slots) {
        int slot = plans->slots, asked = 0;
        EACH_PLAN asked |= phase->demand[each][plan[at]];
        if (!asked) continue;
        Mask faces = plans->slot[slot] = phase->slot[listed[plans->slots++] = each];
        float size = __builtin_popcountll(faces);
        EACH_PLAN plans->demand[slot][at] = phase->demand[each][plan[at]];
        EACH_PLAN plans->is_taken[slot][at] = (plans->takes[at] & faces) != 0;
        plans->have[slot] = count_in(held, faces);
        plans->rates[slot] = sum_in(estimates->rates, faces);
        plans->copies[slot] = sum_in(estimates->copies, faces) + 0.01f;
        plans->drawn[slot] = sum_in(estimates->drawn, faces);
        plans->will_take[slot] = sum_in(estimates->will_take, faces) / size;
        plans->wanted[slot] = sum_in(estimates->by_rival[next_rival(table)][WANTS], faces) / size;
    }
    EACH(slot, plans->slots) {
        plans->inside[slot] = 0;
        EACH(inner, plans->slots * phase->overlaps)
            plans->inside[slot] |= (phase->inside[listed[slot]] >> listed[inner] & 1) << inner;
    }
}

static float lowest(const ByPlan values) {
    float found = values[0];
    EACH_PLAN found = fminf(found, values[at]);
    return found;
}

static float dot(const ByPlan weights, const ByPlan values) {
    float sum = 0;
    EACH_PLAN sum += weights[at] * values[at];
    return sum;
}

static inline float log_soft_min(const Weighed *plans, const ByPlan turns, int sharpness) {
    ByPlan powers;
    EACH_PLAN powers[at] = __builtin_powif(turns[at], -sharpness);
    return -logf(dot(plans->is_real, powers)) / sharpness;
}

static void turns_to_lay(const Weighed *plans, ByPlan *gaps, const ByPlan lacks, int wilds,
                         float wild_rate, ByPlan turns) {
    ByPlan dwindled[SLOTS], waits[SLOTS], first = {0}, wait = {0}, last = {0}, step;
    EACH(slot, plans->slots) EACH_PLAN {
        float left = 1 + (1 - gaps[slot][at]) / plans->copies[slot];
        first[at] += fminf(gaps[slot][at], 1) * plans->rates[slot];
        dwindled[slot][at] = plans->rates[slot] * fminf(fmaxf(left, 0.05f), 1);
        wait[at] += waits[slot][at] = gaps[slot][at] / (dwindled[slot][at] + 0.02f);
    }
    EACH_PLAN wait[at] = (wilds + 1) / (wait[at] + 1e-9f);
    EACH(slot, plans->slots) EACH_PLAN
        last[at] += fminf(waits[slot][at] * wait[at], 1) * dwindled[slot][at];
    float stages = 0;
    EACH_PLAN {
        step[at] = (last[at] - first[at]) / fmaxf(lacks[at] - 1, 1);
        stages = fmaxf(stages, lacks[at]), turns[at] = 0;
    }
    EACH(stage, (int)stages) EACH_PLAN {
        float chance = first[at] + step[at] * fminf(stage, lacks[at] - 1) + wild_rate;
        turns[at] += fminf(fmaxf(lacks[at] - stage, 0), 1) / chance;
    }
}

static void beside_runs(const Weighed *plans, int thrown, ByPlan chained, ByPlan loose) {
    EACH(end, plans->ends) {
        ByPlan have[REACH];
        EACH(steps, REACH) EACH_PLAN have[steps][at] =
            plans->reached[end][steps][at] - (int)(plans->reach[end][steps][at] >> thrown & 1);
        EACH_PLAN {
            float first = fminf(have[0][at], 1), second = fminf(have[1][at], 1);
            float third = fminf(have[2][at], 1);
            chained[at] += first * second * (1 + third) - (have[0][at] - first);
            loose[at] += second * (1 - first) + third * (1 - first * second) / 2;
        }
    }
}

// The sum of `by_face` over the faces that fill a gap, each plan counting by its weight.
// `by_slot` has its sums for the slots, which is enough unless they overlap.
static float help(const Weighed *plans, ByPlan *gaps, const ByPlan weights, const float *by_slot,
                  const float *by_face, int overlaps) {
    float sum = 0, wanted[NORMALS];
    if (overlaps) memset(wanted, 0, sizeof wanted);
    EACH(slot, plans->slots) {
        float most = 0;
        EACH_PLAN most = fmaxf(most, fminf(gaps[slot][at], 1) * weights[at]);
        if (overlaps) EACH_IN(face, plans->slot[slot]) wanted[face] += most;
        else sum += most * by_slot[slot];
    }
    if (overlaps) EACH(face, NORMALS) sum += fminf(wanted[face], 1) * by_face[face];
    return sum;
}

static float among(Hand cards, const float *by_face) {
    float sum = 0;
    EACH(face, NORMALS) sum += cards[face] * by_face[face];
    return sum;
}

// `cards` is the hand without the card `thrown`.
static void features_without(const Table *table, const Estimates *estimates, const Weighed *plans,
                             Hand cards, int thrown, float *row) {
    const Phase *phase = table->seat[table->turn].phase;
    const float wild_rate = estimates->rates[WILD] + 0.005f, spare = 10 - phase->size;
    float have[SLOTS];
    ByPlan gaps[SLOTS], lacks = {0}, fitting, taken_in_use = {0}, wanted_in_use = {0};
    EACH(slot, plans->slots) have[slot] = plans->have[slot] - (plans->slot[slot] >> thrown & 1);
    EACH_PLAN fitting[at] = plans->fitting[at] - (int)(plans->takes[at] >> thrown & 1);
    EACH(slot, plans->slots) {
        ByPlan left;
        EACH_PLAN left[at] = have[slot];
        EACH_IN(inner, plans->inside[slot])
            EACH_PLAN left[at] -= fminf(have[inner], plans->demand[inner][at]);
        EACH_PLAN {
            float filled = fminf(fmaxf(left[at], 0), plans->demand[slot][at]);
            lacks[at] += gaps[slot][at] = plans->demand[slot][at] - filled;
            fitting[at] -= filled * plans->is_taken[slot][at];
            taken_in_use[at] += filled * plans->will_take[slot];
            wanted_in_use[at] += filled * plans->wanted[slot];
        }
    }
    EACH_PLAN lacks[at] = fmaxf(lacks[at] - cards[WILD], 1);

    ByPlan to_lay, chained = {0}, loose = {0}, stuck, left, to_go, to_go_out, needed, goes_out;
    turns_to_lay(plans, gaps, lacks, cards[WILD], wild_rate, to_lay);
    beside_runs(plans, thrown, chained, loose);
    EACH_PLAN {
        stuck[at] = fmaxf(spare - fmaxf(fitting[at], 0), 0);
        left[at] = fmaxf(spare - fmaxf(fitting[at] + chained[at], 0), 0);
        float slowness = 1 / (plans->shed_rate[at] + 0.1f);
        float padding = 999 * (1 - plans->is_real[at]);
        to_go[at] = to_lay[at] + stuck[at] * slowness;
        to_go_out[at] = to_lay[at] + left[at] * slowness + padding;
        needed[at] = lacks[at] + left[at], goes_out[at] = expf(stuck[at] * logf(0.3f));
    }

    float fewest = lowest(lacks), quickest = lowest(to_lay), soonest = lowest(to_go_out);
    ByPlan weights[WEIGHINGS], shedding;
    EACH_PLAN {
        float alike = __builtin_powif(quickest / to_lay[at], 2) * plans->is_real[at];
        weights[NEAREST][at] = lacks[at] == fewest ? plans->is_real[at] : 0;
        weights[GOOD][at] = alike * alike * alike, weights[ANY][at] = alike;
        weights[SOONEST][at] = __builtin_powif(soonest / to_go_out[at], 6) * plans->is_real[at];
        weights[LAST][at] = needed[at] == 1 ? plans->is_real[at] : 0;
        shedding[at] = fminf(left[at], 1) * plans->shed_rate[at];
    }
    float helped[WEIGHINGS];
    EACH(kind, WEIGHINGS) helped[kind] = wild_rate +
        help(plans, gaps, weights[kind], plans->rates, estimates->rates, phase->overlaps);
    const float *wants = estimates->by_rival[next_rival(table)][WANTS];
    const float *good = weights[GOOD], likely = dot(good, plans->is_real);
    float sheds = dot(weights[SOONEST], shedding) / dot(weights[SOONEST], plans->is_real);
    if (phase->overlaps) fewest = missing(cards, phase);
    ROW(row, fewest, logf(quickest), log_soft_min(plans, to_lay, 8), log_soft_min(plans, to_lay, 3),
        log_soft_min(plans, to_go, 6), helped[NEAREST], logf(helped[NEAREST]), logf(helped[GOOD]),
        logf(helped[ANY]), logf(dot(weights[NEAREST], plans->is_real)), dot(good, stuck) / likely,
        dot(good, goes_out) / likely, dot(good, plans->shed_rate) / likely,
        lowest(needed), log_soft_min(plans, to_go_out, 6), dot(good, left) / likely,
        dot(good, loose) / likely, logf(helped[SOONEST] + sheds), helped[NEAREST] * (fewest == 1),
        helped[LAST] * (lowest(needed) == 1),
        help(plans, gaps, weights[NEAREST], plans->drawn, estimates->drawn, phase->overlaps),
        among(cards, estimates->will_take) - dot(good, taken_in_use) / likely,
        among(cards, wants) - dot(good, wanted_in_use) / likely);
}

static void kept_features(const Table *table, const Estimates *estimates, const int *throws,
                          int count, float rows[][FEATURES]) {
    int8_t cards[HAND_BYTES];
    Weighed plans;
    memcpy(cards, table->seat[table->turn].cards, HAND_BYTES);
    weigh_plans(table, estimates, held_in(cards), &plans);
    EACH(option, count) {
        cards[throws[option]]--;
        features_without(table, estimates, &plans, cards, throws[option], rows[option]);
        cards[throws[option]]++;
    }
}
