// What one turn can put on the table, as in expert/placements.py.

#define MOST_LAYS 8
#define MOST_PLACEMENTS 6

typedef struct {
    int8_t cards[FACES], after_lay[FACES];
    int groups, owner[2 * SEATS], plan;
    Group group[2 * SEATS];
    Mask wild_slots;  // What the wilds in the mover's own groups stand for.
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

static void hit(const Table *table, Placement *placement, int card, int at, int end) {
    Group *group = &placement->group[at];
    if (card == WILD && placement->owner[at] == table->turn)
        placement->wild_slots |= group->is_run ? beyond(*group, end, 0) : group->fits;
    placement->cards[card]--;
    if (end) group->high++;
    else group->low--;
}

static void keep_if_best(Placements *found, const Placement *placement) {
    int lead = found->count ? stuck_in(found->placement) - stuck_in(placement) : 1;
    if (lead > 0) found->count = 0;
    if (lead >= 0 && found->count < MOST_PLACEMENTS) found->placement[found->count++] = *placement;
}

// Tries each point at which to stop adding to each end of a run, from end number `next` on.
static void stretch(const Table *table, Placement placement, int next, Placements *found) {
    int at = next / 2, end = next % 2;
    if (at == placement.groups) {
        EACH(at, placement.groups) if (!placement.group[at].is_run)
            EACH(face, NORMALS) if (placement.group[at].fits & BIT(face)) placement.cards[face] = 0;
        if (!(faces_in(placement.cards) & placement_takes(&placement)))
            keep_if_best(found, &placement);
        return;
    }
    stretch(table, placement, next + 1, found);
    for (Mask slot; (slot = beyond(placement.group[at], end, 0));) {
        Mask held = faces_in(placement.cards) & slot;
        if (!held && !placement.cards[WILD]) break;
        hit(table, &placement, held ? __builtin_ctzll(held) : WILD, at, end);
        if (held) stretch(table, placement, next + 1, found);
    }
}

// Lays the plan's groups at their exact sizes. Each gets a normal card before any gets two.
static int lay(const Table *table, Placement *placement, int plan) {
    const Phase *phase = table->seat[table->turn].phase;
    int filled[2] = {0};
    EACH(pass, 2) EACH(at, phase->groups) {
        Group group = phase->layout[plan][at];
        for (int place = group.low; place <= group.high && (pass || !filled[at]); place++) {
            Mask slot = group.is_run ? group.fits & numbered(place) : group.fits;
            Mask held = faces_in(placement->cards) & slot;
            if (filled[at] >> place & 1 || !(held || pass)) continue;
            if (!held && (!filled[at] || !placement->cards[WILD])) return 0;
            placement->cards[held ? __builtin_ctzll(held) : WILD]--;
            placement->wild_slots |= held ? 0 : slot;
            filled[at] |= 1 << place;
        }
        if (!pass) continue;
        placement->owner[placement->groups] = table->turn;
        placement->group[placement->groups++] = group;
    }
    memcpy(placement->after_lay, placement->cards, FACES);
    placement->plan = plan;
    return 1;
}

static void best_placements(const Table *table, Hand cards, Placements *found) {
    const Seat *me = &table->seat[table->turn];
    Placement start = {0};
    memcpy(start.cards, cards, FACES);
    EACH(owner, table->seats) if (may_hit(table, table->turn, owner))
        EACH(at, table->seat[owner].groups) {
            start.owner[start.groups] = owner;
            start.group[start.groups++] = table->seat[owner].group[at];
        }
    found->count = 0;
    if (me->groups) return stretch(table, start, 0, found);
    Nearest near = nearest_plans(cards, me->phase, MOST_LAYS);
    for (int at = 0; at < near.count && near.gaps[at] <= cards[WILD]; at++) {
        Placement placement = start;
        if (lay(table, &placement, near.plan[at])) stretch(table, placement, 0, found);
    }
}

// One placement for each end that the last of the spare wilds could go on.
static Placements with_spare_wilds_hit(const Table *table, Placement placement) {
    Placements found = {0};
    EACH(runs, 2) EACH(at, placement.groups) EACH(end, 2) {
        Group group = placement.group[at];
        int is_open = runs ? beyond(group, end, 0) != 0 : !group.is_run && end && !found.count;
        if (!is_open || !placement.cards[WILD] || found.count == MOST_PLACEMENTS) continue;
        Placement longer = placement;
        hit(table, &longer, WILD, at, end);
        if (longer.cards[WILD]) return with_spare_wilds_hit(table, longer);
        found.placement[found.count++] = longer;
    }
    return found.count ? found : (Placements){1, {placement}};
}
