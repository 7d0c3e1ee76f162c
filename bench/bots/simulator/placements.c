// What one turn can put on the table, as in expert/placements.py.

#define MOST_LAYS 8
#define MOST_PLACEMENTS 6

typedef struct {
    int8_t cards[HAND_BYTES], after_lay[HAND_BYTES], owner[GROUPS * SEATS];
    int groups, plan;
    Group group[GROUPS * SEATS];
} Placement;

typedef struct {
    int count;
    Placement placement[MOST_PLACEMENTS];
} Placements;

static Mask placement_takes(const Placement *placement) {
    Mask takes = 0;
    EACH(at, placement->groups) takes |= taken_by(placement->group[at]);
    return takes;
}

static int stuck_in(const Placement *placement) {
    return size_of(placement->cards) - (placement_takes(placement) ? placement->cards[WILD] : 0);
}

static void hit(Placement *placement, int card, int at, int end) {
    Group *group = &placement->group[at];
    group->wilds |= (uint32_t)(card == WILD) << (end ? ++group->high : --group->low) % 32;
    placement->cards[card]--;
}

static void keep_if_best(Placements *found, const Placement *placement) {
    int lead = found->count ? stuck_in(found->placement) - stuck_in(placement) : 1;
    if (lead > 0) found->count = 0;
    if (lead >= 0 && found->count < MOST_PLACEMENTS) found->placement[found->count++] = *placement;
}

// Tries each point at which to stop adding to each end of a run, from end number `next` on.
static void stretch(const Placement *start, int next, Placements *found) {
    Placement placement = *start;
    Mask held = faces_in(placement.cards);
    for (; next < 2 * placement.groups; next++) {
        Group group = placement.group[next / 2];
        int is_reached = 0;
        EACH(wilds, placement.cards[WILD] + 1)
            is_reached |= (beyond(group, next % 2, wilds) & held) != 0;
        if (is_reached) break;
    }
    if (next == 2 * placement.groups) {
        EACH(at, placement.groups) if (!placement.group[at].is_run)
            EACH_IN(face, placement.group[at].fits & held) placement.cards[face] = 0;
        if (!(faces_in(placement.cards) & placement_takes(&placement)))
            keep_if_best(found, &placement);
        return;
    }
    stretch(&placement, next + 1, found);
    for (Mask slot; (slot = beyond(placement.group[next / 2], next % 2, 0));) {
        Mask fitting = faces_in(placement.cards) & slot;
        if (!fitting && !placement.cards[WILD]) break;
        hit(&placement, fitting ? __builtin_ctzll(fitting) : WILD, next / 2, next % 2);
        if (fitting) stretch(&placement, next + 1, found);
    }
}

static void best_placements(const Table *table, int seat, Hand cards, Placements *found) {
    const Phase *phase = table->seat[seat].phase;
    Held held = held_in(cards);
    Nearest near = {0};
    found->count = 0;
    if (!table->seat[seat].groups) near = nearest_plans(held, phase, MOST_LAYS);
    if (near.gaps[0] > cards[WILD]) return;

    Placement start = {0};
    memcpy(start.cards, cards, HAND_BYTES);
    EACH(owner, table->seats) EACH(at, table->seat[owner].groups * may_hit(table, seat, owner)) {
        start.owner[start.groups] = owner;
        start.group[start.groups++] = table->seat[owner].group[at];
    }
    if (table->seat[seat].groups) stretch(&start, 0, found);
    for (int at = 0; at < near.count && near.gaps[at] <= cards[WILD]; at++) {
        Filled filled = fill(held, phase, near.plan[at]);
        if (filled.gaps > cards[WILD] || filled.has_only_wilds) continue;
        Placement laid = start;
        EACH_IN(face, held.once) laid.cards[face] = count_in(filled.left, BIT(face));
        laid.cards[WILD] -= filled.gaps, laid.plan = near.plan[at];
        memcpy(laid.after_lay, laid.cards, HAND_BYTES);
        EACH(own, phase->groups)
            laid.owner[laid.groups] = seat, laid.group[laid.groups++] = filled.group[own];
        stretch(&laid, 0, found);
    }
}

// One placement for each end that the last of the spare wilds could go on.
static Placements with_spare_wilds_hit(Placement placement) {
    Placements found;
    found.count = 0;
    EACH(runs, 2) EACH(at, placement.groups) EACH(end, 2) {
        Group group = placement.group[at];
        int is_open = runs ? beyond(group, end, 0) != 0 : !group.is_run && end && !found.count;
        if (!is_open || !placement.cards[WILD] || found.count == MOST_PLACEMENTS) continue;
        Placement longer = placement;
        hit(&longer, WILD, at, end);
        if (longer.cards[WILD]) return with_spare_wilds_hit(longer);
        found.placement[found.count++] = longer;
    }
    if (!found.count) found.placement[found.count++] = placement;
    return found;
}
