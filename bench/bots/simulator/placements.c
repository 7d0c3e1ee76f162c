// The ways to put cards on the table in one turn, as in expert/ways.py.

#define MOST_LAYS 8
#define MOST_WAYS 6

typedef struct {
    int8_t cards[FACES], after_lay[FACES];
    int groups, owner[2 * SEATS], plan;
    Group group[2 * SEATS];
    Mask wild_slots;  // What the wilds in the mover's own groups stand for.
} Way;

typedef struct {
    int count;
    Way way[MOST_WAYS];
} Ways;

static Mask way_takes(const Way *way) {
    Mask takes = 0;
    EACH(at, way->groups) takes |= taken_by(way->group[at]);
    return takes;
}

static int stuck_in(const Way *way) {
    return size_of(way->cards) - (way_takes(way) ? way->cards[WILD] : 0);
}

static void hit(const Table *table, Way *way, int card, int at, int end) {
    Group *group = &way->group[at];
    if (card == WILD && way->owner[at] == table->turn)
        way->wild_slots |= group->is_run ? beyond(*group, end, 0) : group->fits;
    way->cards[card]--;
    if (end) group->high++;
    else group->low--;
}

static void keep_if_best(Ways *found, const Way *way) {
    int lead = found->count ? stuck_in(found->way) - stuck_in(way) : 1;
    if (lead > 0) found->count = 0;
    if (lead >= 0 && found->count < MOST_WAYS) found->way[found->count++] = *way;
}

// Tries each point at which to stop adding to each end of a run, from end number `next` on.
static void stretch(const Table *table, Way way, int next, Ways *found) {
    int at = next / 2, end = next % 2;
    if (at == way.groups) {
        EACH(at, way.groups) if (!way.group[at].is_run)
            EACH(face, NORMALS) if (way.group[at].fits & BIT(face)) way.cards[face] = 0;
        if (!(faces_in(way.cards) & way_takes(&way))) keep_if_best(found, &way);
        return;
    }
    stretch(table, way, next + 1, found);
    for (Mask slot; (slot = beyond(way.group[at], end, 0));) {
        Mask held = faces_in(way.cards) & slot;
        if (!held && !way.cards[WILD]) break;
        hit(table, &way, held ? __builtin_ctzll(held) : WILD, at, end);
        if (held) stretch(table, way, next + 1, found);
    }
}

// Lays the plan's groups at their exact sizes. Each gets a normal card before any gets two.
static int lay(const Table *table, Way *way, int plan) {
    const Phase *phase = table->seat[table->turn].phase;
    int filled[2] = {0};
    EACH(pass, 2) EACH(at, phase->groups) {
        Group group = phase->layout[plan][at];
        for (int place = group.low; place <= group.high && (pass || !filled[at]); place++) {
            Mask slot = group.is_run ? group.fits & numbered(place) : group.fits;
            Mask held = faces_in(way->cards) & slot;
            if (filled[at] >> place & 1 || !(held || pass)) continue;
            if (!held && (!filled[at] || !way->cards[WILD])) return 0;
            way->cards[held ? __builtin_ctzll(held) : WILD]--;
            way->wild_slots |= held ? 0 : slot;
            filled[at] |= 1 << place;
        }
        if (pass) way->owner[way->groups] = table->turn, way->group[way->groups++] = group;
    }
    memcpy(way->after_lay, way->cards, FACES);
    way->plan = plan;
    return 1;
}

static void find_ways(const Table *table, Hand cards, Ways *found) {
    const Seat *me = &table->seat[table->turn];
    Way start = {0};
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
        Way way = start;
        if (lay(table, &way, near.plan[at])) stretch(table, way, 0, found);
    }
}

// The way with its spare wilds added too: one way for each end that the last could go on.
static Ways wilds_spent(const Table *table, Way way) {
    Ways found = {0};
    EACH(runs, 2) EACH(at, way.groups) EACH(end, 2) {
        Group group = way.group[at];
        int is_open = runs ? beyond(group, end, 0) != 0 : !group.is_run && end && !found.count;
        if (!is_open || !way.cards[WILD] || found.count == MOST_WAYS) continue;
        Way longer = way;
        hit(table, &longer, WILD, at, end);
        if (longer.cards[WILD]) return wilds_spent(table, longer);
        found.way[found.count++] = longer;
    }
    return found.count ? found : (Ways){1, {way}};
}
