// The expert's turn, as in expert/player.py, and the simple players that it also meets.

#define LAY_BY_TURN 20

static const int FEATURES_OF[QUESTIONS] = {17, 22, 22, 8};

typedef struct {
    Table *table;
    Seat *me;
    Samples *samples;
    Choice *first;  // Where to copy the turn's first choice, if anywhere.
    Estimates estimates;
    Choice choice;
} Turn;

typedef struct {
    TurnEnding ending;  // If it waits, nothing is put on the table.
    int target;
} Play;

static int weigh(const Turn *turn, float *values) {
    const Choice *choice = &turn->choice;
    const float *table = turn->me->model->weights[choice->question];
    int best = 0;
    EACH(option, choice->options) values[option] = 0;
    EACH(feature, FEATURES_OF[choice->question]) {
        float weight = 0;
        EACH(at, SITUATION_SIZE)
            weight += table[feature * SITUATION_SIZE + at] * choice->situation[at];
        if (turn->me->style == HASTY && choice->question == GOING_OUT && feature == WAITS)
            weight = -9;
        EACH(option, choice->options) values[option] += weight * choice->features[option][feature];
    }
    EACH(option, choice->options) if (values[option] > values[best]) best = option;
    return best;
}

static void note_decision(Turn *turn, const float *chances, int picked) {
    const Choice *choice = &turn->choice;
    Decision *made = &turn->samples->decision[turn->samples->decisions++];
    *made = (Decision){choice->question, turn->table->turn};
    float *critic_inputs = made->critic_inputs;
    true_standings(turn->table, choice->question != DRAWING, (float(*)[STANDING])critic_inputs);
    memcpy(critic_inputs += 3 * STANDING, choice->situation, sizeof choice->situation);
    memcpy(made->situation, choice->situation, sizeof choice->situation);
    (critic_inputs += SITUATION_SIZE)[choice->question] = 1;
    critic_inputs += QUESTIONS;
    EACH(question, (int)choice->question) critic_inputs += FEATURES_OF[question];
    EACH(feature, FEATURES_OF[choice->question]) {
        EACH(at, choice->options)
            critic_inputs[feature] += chances[at] * choice->features[at][feature];
        made->difference[feature] = choice->features[picked][feature] - critic_inputs[feature];
    }
}

static int pick(Turn *turn) {
    float values[OPTIONS], chances[OPTIONS], sum = 0;
    int best = weigh(turn, values), options = turn->choice.options, picked = 0;
    if (turn->first) *turn->first = turn->choice, turn->first = NULL;
    if (turn->me->style != EXPLORING || options == 1) return best;
    EACH(at, options)
        sum += chances[at] = expf((values[at] - values[best]) / turn->samples->temperature);
    EACH(at, options) chances[at] /= sum;
    for (float lot = uniform(turn->table); picked < options - 1 && (lot -= chances[picked]) > 0;)
        picked++;
    if (turn->samples->decisions < turn->samples->most_decisions)
        note_decision(turn, chances, picked);
    return picked;
}

static int list_throws(Hand cards, int keeping, int *throws) {
    int count = 0;
    EACH(face, FACES) if (cards[face] && face != WILD && face != keeping) throws[count++] = face;
    return count;
}

static void set_situation(Turn *turn, const float *row) {
    float *into = turn->choice.situation;
    situation(turn->table, &turn->estimates, row[MISSING], row[STUCK], row[HELP_CHANCE], into);
}

// Completes a BEFORE_LAYING choice, whose options have the features of the hands kept.
static void ask_discard_choice(Turn *turn, const int *throws, int count) {
    float(*rows)[FEATURES] = turn->choice.features;
    int quickest = 0;
    turn->choice.question = BEFORE_LAYING, turn->choice.options = count;
    EACH(at, count) {
        discard_features(turn->table, &turn->estimates, throws[at], rows[at] + KEPT);
        if (rows[at][TO_GO_OUT] < rows[quickest][TO_GO_OUT]) quickest = at;
    }
    set_situation(turn, rows[quickest]);
}

static int takes_top_discard(Turn *turn, int top_discard) {
    const Seat *me = turn->me;
    int8_t cards[FACES];
    Placements before, after;
    memcpy(cards, me->cards, FACES);
    cards[top_discard]++;
    best_placements(turn->table, cards, &after);
    if (after.count) {
        best_placements(turn->table, me->cards, &before);
        return !before.count || stuck_in(after.placement) <= stuck_in(before.placement);
    }
    int throws[FACES], count = list_throws(cards, top_discard, throws);
    if (top_discard == WILD || !count) return top_discard == WILD;
    if (me->style >= SIMPLE) return missing(cards, me->phase) < missing(me->cards, me->phase);

    float(*rows)[FEATURES] = turn->choice.features, now[FEATURES];
    float taking[FEATURES], values[OPTIONS];
    estimate(turn->table, &turn->estimates);
    throws[count] = top_discard;
    kept_features(turn->table, &turn->estimates, cards, throws, count + 1, rows);
    memcpy(now, rows[count], sizeof now);
    ask_discard_choice(turn, throws, count);
    const float *swap = rows[weigh(turn, values)];
    memcpy(taking, swap, sizeof taking);
    float change = fminf(swap[MISSING] - now[MISSING], swap[GOOD_PLANS] - now[GOOD_PLANS]);
    if (fminf(change, swap[TO_GO_OUT] - now[TO_GO_OUT]) > -0.02f) return 0;
    int fits = (table_takes(turn->table, turn->table->turn, 0) & BIT(top_discard)) != 0;
    ROW(taking + KEPT, 1, fits, now[HELP_CHANCE], swap[FEEDS_A_PHASE]);
    ROW(now + KEPT, 0, 0, 0, 0);
    memcpy(rows[0], now, sizeof now);
    memcpy(rows[1], taking, sizeof now);
    turn->choice.question = DRAWING, turn->choice.options = 2;
    set_situation(turn, now);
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
        loss += turn->me->style == SIMPLE_CARELESS ? uniform(turn->table) : -number_of(face);
        loss += (keeps & BIT(face) ? 20 : 0) - (face == SKIP ? 50 : 0);
        if (loss < least) least = loss, worst = face;
        cards[face]++;
    }
    return worst;
}

static TurnEnding discard_before_laying(Turn *turn, int taken) {
    Hand cards = turn->me->cards;
    if (turn->me->style >= SIMPLE)
        return (TurnEnding){.throw = simple_throw(turn, cards, 1), .waits = 1};
    int throws[FACES] = {WILD}, count = list_throws(cards, taken, throws);
    count = count ?: list_throws(cards, NOWHERE, throws) ?: 1;
    estimate(turn->table, &turn->estimates);
    kept_features(turn->table, &turn->estimates, cards, throws, count, turn->choice.features);
    ask_discard_choice(turn, throws, count);
    return (TurnEnding){.throw = throws[pick(turn)], .waits = 1};
}

static int add_endings(TurnEnding *endings, int count, Placement placement, int waits) {
    int throws[FACES] = {WILD};
    int many = list_throws(placement.cards, NOWHERE, throws) ?: 1;
    EACH(at, many) if (count < OPTIONS)
        endings[count++] = (TurnEnding){placement, throws[at], waits};
    return count;
}

static TurnEnding lay_hit_and_discard(Turn *turn, const Placements *found) {
    Table *table = turn->table;
    TurnEnding endings[OPTIONS];
    int count = 0, may_hit = turn->me->groups || !table->exact_lay;
    int stuck = stuck_in(found->placement);
    Placement spent = with_spare_wilds_hit(table, found->placement[0]).placement[0];
    if (turn->me->style >= SIMPLE || (may_hit && size_of(spent.cards) <= 1)) {
        if (!may_hit) spent = found->placement[0];
        Hand left = size_of(spent.cards) ? spent.cards : spent.after_lay;
        return (TurnEnding){spent, simple_throw(turn, left, 0)};
    }
    int may_wait = !turn->me->is_on_last_phase && table->turns < LAY_BY_TURN * table->seats;
    if (may_hit && may_wait && !turn->me->groups)
        count = add_endings(endings, 0, found->placement[0], 1);
    EACH(at, found->count) {
        Placement placement = found->placement[at];
        if (!may_hit && !stuck) memcpy(placement.cards, placement.after_lay, FACES);
        count = add_endings(endings, count, placement, 0);
        if (!may_hit || at >= 3 || !placement.cards[WILD]) continue;
        Placements each = with_spare_wilds_hit(table, placement);
        EACH(end, each.count) count = add_endings(endings, count, each.placement[end], 0);
    }
    float(*rows)[FEATURES] = turn->choice.features, help = -9;
    estimate(table, &turn->estimates);
    EACH(at, count) {
        going_out_features(table, &turn->estimates, endings[at], rows[at]);
        discard_features(table, &turn->estimates, endings[at].throw, rows[at] + KEPT);
        help = fmaxf(help, rows[at][SHED_HELP]);
    }
    turn->choice.question = GOING_OUT, turn->choice.options = count;
    situation(table, &turn->estimates, 0, stuck - 1, expf(help), turn->choice.situation);
    return endings[pick(turn)];
}

// The seat that a Skip falls on.
static int skip_target(Turn *turn) {
    Table *table = turn->table;
    int targets[SEATS], count = 0, fewest = 0;
    EACH(rival, table->seats - 1) if (!table->seat[rival_seat(table, rival)].skipped) {
        if (turn->me->style < SIMPLE)
            skip_target_features(table, &turn->estimates, rival, turn->choice.features[count]);
        targets[count++] = rival_seat(table, rival);
    }
    if (!count || table->skips_next) return count ? targets[0] : NOWHERE;
    turn->choice.question = SKIP_TARGET, turn->choice.options = count;
    if (turn->me->style < SIMPLE) return targets[pick(turn)];
    EACH(at, count)
        if (size_of(table->seat[targets[at]].cards) < size_of(table->seat[targets[fewest]].cards))
            fewest = at;
    return targets[fewest];
}

static Play finish_turn(Turn *turn, int taken) {
    Placements found;
    best_placements(turn->table, turn->me->cards, &found);
    TurnEnding ending =
        found.count ? lay_hit_and_discard(turn, &found) : discard_before_laying(turn, taken);
    int goes_on = ending.waits || size_of(ending.placement.cards) > 1;
    return (Play){ending, ending.throw == SKIP && goes_on ? skip_target(turn) : NOWHERE};
}
