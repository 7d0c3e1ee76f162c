// The ways to make a phase, as in expert/plans.py.

#define PLANS_WEIGHED 24
#define BLOCK 64  // Plans that are measured at once.

typedef struct {
    int count, plan[PLANS_WEIGHED], gaps[PLANS_WEIGHED];
} Nearest;

static int8_t least(int8_t one, int8_t other) { return one < other ? one : other; }

static Nearest nearest_plans(Held held, const Phase *phase, int most) {
    int8_t have[SLOTS], gaps[PLANS], fewest = phase->size;
    EACH(slot, phase->slots) have[slot] = count_in(held, phase->slot[slot]);
    for (int first = 0; first < phase->plans; first += BLOCK) {
        int8_t open[BLOCK], left[BLOCK];
        EACH(at, BLOCK) open[at] = phase->size;
        EACH(slot, phase->slots) if (have[slot]) {
            EACH(at, BLOCK) left[at] = have[slot];
            EACH_IN(inner, phase->inside[slot]) if (have[inner])
                EACH(at, BLOCK) left[at] -= least(have[inner], phase->demand[inner][first + at]);
            EACH(at, BLOCK)
                open[at] -= least(left[at] > 0 ? left[at] : 0, phase->demand[slot][first + at]);
        }
        EACH(at, BLOCK) fewest = least(fewest, gaps[first + at] = open[at]);
    }
    Nearest near = {0};
    for (int level = fewest; level <= phase->size && near.count < most; level++)
        for (int8_t *at = gaps; near.count < most; at++) {
            if (!(at = memchr(at, level, gaps + phase->plans - at))) break;
            near.plan[near.count] = at - gaps, near.gaps[near.count++] = level;
        }
    return near;
}

static Mask used_by(Group group) {
    // The constant repeats twelve bits in each colour, so this is every number from low to high.
    Mask numbers = ((1ULL << group.high) - (1ULL << (group.low - 1))) * numbered(1);
    return group.is_run ? group.fits & numbers : group.fits;
}

typedef struct {
    Held left;
    Group group[GROUPS];  // With a wild in each place that no card fills.
    int gaps, has_only_wilds;
    Mask open;  // What would fill a gap.
} Filled;

// Each group gets a normal card before any gets two, and prefers those that no other could use.
static Filled fill(Held held, const Phase *phase, int plan) {
    Filled filled = {held};
    Mask used = 0, shared = 0;
    int anchor[GROUPS] = {0};
    EACH(at, phase->groups) {
        Mask own = used_by(filled.group[at] = phase->layout[plan][at]);
        shared |= used & own, used |= own;
    }
    EACH(pass, 2) EACH(at, phase->groups) {
        Group *group = &filled.group[at];
        for (int place = group->low; place <= group->high && (pass || !anchor[at]); place++) {
            Mask slot = slot_at(*group, place), fitting = filled.left.once & slot;
            if (place == anchor[at]) continue;
            take_out(&filled.left, fitting & ~shared ?: fitting);
            if (!pass) anchor[at] = fitting ? place : 0;
            else if (!fitting) filled.gaps++, filled.open |= slot, group->wilds |= 1 << place;
        }
        filled.has_only_wilds |= !anchor[at];
    }
    return filled;
}

// Counting takes a card for two where slots overlap, so there the nearest plans are filled.
static int missing(Hand cards, const Phase *phase) {
    Held held = held_in(cards);
    Nearest near = nearest_plans(held, phase, phase->overlaps ? PLANS_WEIGHED : 1);
    int gaps = phase->overlaps ? phase->size : near.gaps[0];
    for (int at = 0; at < near.count && near.gaps[at] < gaps; at++)
        gaps = least(gaps, fill(held, phase, near.plan[at]).gaps);
    return gaps > cards[WILD] ? gaps - cards[WILD] : 0;
}
