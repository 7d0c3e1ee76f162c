// The expert's turn, as in expert/player.py, and the simple players that it also meets.

#define PATIENCE 20

static const int TRAITS_OF[QUESTIONS] = {17, 22, 22, 8};

typedef struct {
    Table *table;
    Seat *me;
    Lessons *lessons;
    Choice *first;  // Where to copy the turn's first choice, if anywhere.
    Reading reading;
    Choice choice;
} Turn;

typedef struct {
    Ending ending;  // If it waits, nothing is put on the table.
    int target;
} Play;

static int weigh(const Turn *turn, float *worths) {
    const Choice *choice = &turn->choice;
    const float *table = turn->me->brain->weights[choice->question];
    int best = 0;
    EACH(option, choice->options) worths[option] = 0;
    EACH(trait, TRAITS_OF[choice->question]) {
        float weight = 0;
        EACH(at, FEATURES) weight += table[trait * FEATURES + at] * choice->situation[at];
        if (turn->me->style == HASTY && choice->question == SHEDDING && trait == WAITS) weight = -9;
        EACH(option, choice->options) worths[option] += weight * choice->traits[option][trait];
    }
    EACH(option, choice->options) if (worths[option] > worths[best]) best = option;
    return best;
}

static void note_decision(Turn *turn, const float *chances, int picked) {
    const Choice *choice = &turn->choice;
    Decision *made = &turn->lessons->decision[turn->lessons->decisions++];
    *made = (Decision){choice->question, turn->table->turn};
    float *known = made->known;
    truth(turn->table, choice->question != DRAWING, (float(*)[STANDING])known);
    memcpy(known += 3 * STANDING, choice->situation, sizeof choice->situation);
    memcpy(made->situation, choice->situation, sizeof choice->situation);
    (known += FEATURES)[choice->question] = 1;
    known += QUESTIONS;
    EACH(question, (int)choice->question) known += TRAITS_OF[question];
    EACH(trait, TRAITS_OF[choice->question]) {
        EACH(at, choice->options) known[trait] += chances[at] * choice->traits[at][trait];
        made->surprise[trait] = choice->traits[picked][trait] - known[trait];
    }
}

static int pick(Turn *turn) {
    float worths[OPTIONS], chances[OPTIONS], sum = 0;
    int best = weigh(turn, worths), options = turn->choice.options, picked = 0;
    if (turn->first) *turn->first = turn->choice, turn->first = NULL;
    if (turn->me->style != EXPLORING || options == 1) return best;
    EACH(at, options) sum += chances[at] = expf((worths[at] - worths[best]) / turn->lessons->whim);
    EACH(at, options) chances[at] /= sum;
    for (float lot = chance(turn->table); picked < options - 1 && (lot -= chances[picked]) > 0;)
        picked++;
    if (turn->lessons->decisions < turn->lessons->most_decisions)
        note_decision(turn, chances, picked);
    return picked;
}

static int list_throws(Hand cards, int keeping, int *throws) {
    int count = 0;
    EACH(face, FACES) if (cards[face] && face != WILD && face != keeping) throws[count++] = face;
    return count;
}

static void stand_as(Turn *turn, const float *row) {
    float *into = turn->choice.situation;
    situation(turn->table, &turn->reading, row[MISSING], row[STUCK], row[HELP_CHANCE], into);
}

// Completes a building choice, whose options have the traits of the hands kept.
static void ask_building(Turn *turn, const int *throws, int count) {
    float(*rows)[TRAITS] = turn->choice.traits;
    int quickest = 0;
    turn->choice.question = BUILDING, turn->choice.options = count;
    EACH(at, count) {
        thrown_traits(turn->table, &turn->reading, throws[at], rows[at] + KEPT);
        if (rows[at][TO_GO_OUT] < rows[quickest][TO_GO_OUT]) quickest = at;
    }
    stand_as(turn, rows[quickest]);
}

static int takes_offer(Turn *turn, int offer) {
    const Seat *me = turn->me;
    int8_t cards[FACES];
    Ways before, after;
    memcpy(cards, me->cards, FACES);
    cards[offer]++;
    find_ways(turn->table, cards, &after);
    if (after.count) {
        find_ways(turn->table, me->cards, &before);
        return !before.count || stuck_in(after.way) <= stuck_in(before.way);
    }
    int throws[FACES], count = list_throws(cards, offer, throws);
    if (offer == WILD || !count) return offer == WILD;
    if (me->style >= SIMPLE) return missing(cards, me->phase) < missing(me->cards, me->phase);

    float(*rows)[TRAITS] = turn->choice.traits, now[TRAITS], change[TRAITS], worths[OPTIONS];
    read_table(turn->table, &turn->reading);
    throws[count] = offer;
    kept_traits(turn->table, &turn->reading, cards, throws, count + 1, rows);
    memcpy(now, rows[count], sizeof now);
    ask_building(turn, throws, count);
    const float *swap = rows[weigh(turn, worths)];
    EACH(trait, KEPT) change[trait] = swap[trait] - now[trait];
    if (fminf(change[MISSING], fminf(change[GOOD_PLANS], change[TO_GO_OUT])) > -0.02f) return 0;
    int fits = (table_takes(turn->table, turn->table->turn, 0) & BIT(offer)) != 0;
    ROW(change + KEPT, 1, fits, now[HELP_CHANCE], swap[FEEDS_A_PHASE]);
    memset(rows[0], 0, sizeof change);
    memcpy(rows[1], change, sizeof change);
    turn->choice.question = DRAWING, turn->choice.options = 2;
    stand_as(turn, now);
    return pick(turn);
}

// A simple player throws a Skip, or else its highest spare card, or any if it is careless.
static int simple_throw(Turn *turn, Hand hand, int is_building) {
    int8_t cards[FACES];
    int worst = WILD;
    float least = 1e9f;
    Mask keeps = 0;
    if (turn->me->style == SIMPLE_KEEPER)
        keeps = prospects_of(turn->table, turn->table->turn).sheds;
    memcpy(cards, hand, FACES);
    EACH(face, FACES) if (cards[face] && face != WILD) {
        cards[face]--;
        float loss = is_building ? 100 * missing(cards, turn->me->phase) : 0;
        loss += turn->me->style == SIMPLE_CARELESS ? chance(turn->table) : -number_of(face);
        loss += (keeps & BIT(face) ? 20 : 0) - (face == SKIP ? 50 : 0);
        if (loss < least) least = loss, worst = face;
        cards[face]++;
    }
    return worst;
}

static Ending build(Turn *turn, int taken) {
    Hand cards = turn->me->cards;
    if (turn->me->style >= SIMPLE)
        return (Ending){.throw = simple_throw(turn, cards, 1), .waits = 1};
    int throws[FACES] = {WILD}, count = list_throws(cards, taken, throws);
    count = count ?: list_throws(cards, NOWHERE, throws) ?: 1;
    read_table(turn->table, &turn->reading);
    kept_traits(turn->table, &turn->reading, cards, throws, count, turn->choice.traits);
    ask_building(turn, throws, count);
    return (Ending){.throw = throws[pick(turn)], .waits = 1};
}

static int add_endings(Ending *endings, int count, Way way, int waits) {
    int throws[FACES] = {WILD};
    int many = list_throws(way.cards, NOWHERE, throws) ?: 1;
    EACH(at, many) if (count < OPTIONS) endings[count++] = (Ending){way, throws[at], waits};
    return count;
}

static Ending shed(Turn *turn, const Ways *found) {
    Table *table = turn->table;
    Ending endings[OPTIONS];
    int count = 0, may_hit = turn->me->groups || !table->exact_lay, stuck = stuck_in(found->way);
    Way spent = wilds_spent(table, found->way[0]).way[0];
    if (turn->me->style >= SIMPLE || (may_hit && size_of(spent.cards) <= 1)) {
        if (!may_hit) spent = found->way[0];
        Hand left = size_of(spent.cards) ? spent.cards : spent.after_lay;
        return (Ending){spent, simple_throw(turn, left, 0)};
    }
    int may_wait = !turn->me->is_on_last_phase && table->turns < PATIENCE * table->seats;
    if (may_hit && may_wait && !turn->me->groups) count = add_endings(endings, 0, found->way[0], 1);
    EACH(at, found->count) {
        Way way = found->way[at];
        if (!may_hit && !stuck) memcpy(way.cards, way.after_lay, FACES);
        count = add_endings(endings, count, way, 0);
        if (!may_hit || at >= 3 || !way.cards[WILD]) continue;
        Ways each = wilds_spent(table, way);
        EACH(end, each.count) count = add_endings(endings, count, each.way[end], 0);
    }
    float(*rows)[TRAITS] = turn->choice.traits, help = -9;
    read_table(table, &turn->reading);
    EACH(at, count) {
        shed_traits(table, &turn->reading, endings[at], rows[at]);
        thrown_traits(table, &turn->reading, endings[at].throw, rows[at] + KEPT);
        help = fmaxf(help, rows[at][SHED_HELP]);
    }
    turn->choice.question = SHEDDING, turn->choice.options = count;
    situation(table, &turn->reading, 0, stuck - 1, expf(help), turn->choice.situation);
    return endings[pick(turn)];
}

// The seat that a Skip falls on.
static int aim(Turn *turn) {
    Table *table = turn->table;
    int targets[SEATS], count = 0, fewest = 0;
    EACH(rival, table->seats - 1) if (!table->seat[rival_seat(table, rival)].skipped) {
        if (turn->me->style < SIMPLE)
            target_traits(table, &turn->reading, rival, turn->choice.traits[count]);
        targets[count++] = rival_seat(table, rival);
    }
    if (!count || table->skips_next) return count ? targets[0] : NOWHERE;
    turn->choice.question = AIMING, turn->choice.options = count;
    if (turn->me->style < SIMPLE) return targets[pick(turn)];
    EACH(at, count)
        if (size_of(table->seat[targets[at]].cards) < size_of(table->seat[targets[fewest]].cards))
            fewest = at;
    return targets[fewest];
}

static Play finish_turn(Turn *turn, int taken) {
    Ways found;
    find_ways(turn->table, turn->me->cards, &found);
    Ending ending = found.count ? shed(turn, &found) : build(turn, taken);
    int goes_on = ending.waits || size_of(ending.way.cards) > 1;
    return (Play){ending, ending.throw == SKIP && goes_on ? aim(turn) : NOWHERE};
}
