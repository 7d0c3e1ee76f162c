// The expert's turn, as in expert/player.py, and the simple players that it also meets.

#define LAY_BY_TURN 20
#define LEAST_CHANCE 0.01f  // An option with lower odds than this against the best is not tried.
// A few turns are this many times as careless. The coach needs the values of bad options too.
#define CARELESS_SHARE 0.03f
#define CARELESSNESS 6

static const int FEATURES_OF[QUESTIONS] = {31, 40, 35, 13};

typedef struct {
    Table *table;
    Seat *me;
    Samples *samples;
    Choice *first;  // Where to copy the turn's first choice, if anywhere.
    float *first_values;
    int has_read_rivals, is_careless;
    Estimates estimates;
    Choice choice;
    Forecast forecasts[SEATS];
} Turn;

typedef struct {
    TurnEnding ending;  // If it waits, nothing is put on the table.
    int target;
} Play;

static void update_estimates(Turn *turn) {
    estimate(turn->table, turn->has_read_rivals, &turn->estimates);
    turn->has_read_rivals = 1;
}

static int weigh(const Turn *turn, float *values) {
    const Choice *choice = &turn->choice;
    int best = 0;
    option_values(turn->me->model, choice, FEATURES_OF[choice->question], values);
    if (turn->me->style == HASTY && choice->question == GOING_OUT)
        EACH(option, choice->options) values[option] -= 9 * choice->features[option][WAITS];
    EACH(option, choice->options) if (values[option] > values[best]) best = option;
    return best;
}

static void note_decision(Turn *turn, const float *chances, int picked) {
    const Choice *choice = &turn->choice;
    const Table *table = turn->table;
    Samples *samples = turn->samples;
    Decision *made = &samples->decision[samples->decisions++];
    *made = (Decision){choice->question, table->turn};
    memcpy(made->situation, choice->situation, sizeof choice->situation);
    EACH(at, choice->options) if (chances[at] > 0 && chances[picked] < 1) {
        Option *option = &samples->option[samples->options++];
        option->surprise = (at == picked) - chances[at], made->options++;
        memcpy(option->features, choice->features[at], sizeof option->features);
    }

    float *row = made->critic_inputs;
    true_standings(table, choice->question != DRAWING, turn->forecasts, (float(*)[STANDING])row);
    memcpy(row += 3 * STANDING, choice->situation, sizeof choice->situation);
    (row += SITUATION_SIZE)[choice->question] = 1;
    EACH(rival, table->seats - 1)
        row[QUESTIONS + table->seat[rival_seat(table, rival)].style] += 1.f / (table->seats - 1);
    Mask top_discard = choice->question == DRAWING ? BIT(table->discard[table->discards - 1]) : 0;
    *(row += QUESTIONS + STYLES) = (top_discard & turn->forecasts[table->turn].after[0].wants) != 0;
    // The features to be expected. A draw's begin as those of a discard do.
    row += 1 + (choice->question == GOING_OUT) * FEATURES;
    if (choice->question != SKIP_TARGET) EACH(at, choice->options)
        EACH(feature, FEATURES_OF[choice->question])
            row[feature] += chances[at] * choice->features[at][feature];
}

static int pick(Turn *turn) {
    const Samples *samples = turn->samples;
    float values[OPTIONS], chances[OPTIONS], sum = 0;
    int best = weigh(turn, values), options = turn->choice.options, picked = best;
    if (turn->first) {
        memcpy(turn->first_values, values, options * sizeof *values);
        *turn->first = turn->choice, turn->first = NULL;
    }
    if (turn->me->style != EXPLORING || options == 1) return best;
    float temperature = samples->temperature * (turn->is_careless ? CARELESSNESS : 1);
    EACH(at, options) {
        float odds = expf(fmaxf((values[at] - values[best]) / temperature, -20));
        sum += chances[at] = odds < LEAST_CHANCE ? 0 : odds;
    }
    float lot = uniform(turn->table);
    EACH(at, options) {
        if (lot >= 0 && chances[at]) picked = at;
        lot -= chances[at] = chances[at] == sum ? 1 : chances[at] / sum;
    }
    int has_room = samples->options + options <= samples->most_options;
    if (has_room && samples->decisions < samples->most_decisions) note_decision(turn, chances, picked);
    return picked;
}

static int list_throws(Hand cards, int keeping, int *throws) {
    int count = 0;
    Mask faces = faces_in(cards) | (Mask)(cards[SKIP] > 0) << SKIP;
    EACH_IN(face, faces) if ((int)face != keeping) throws[count++] = face;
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

// Makes the DRAWING choice, unless the card would be no progress.
static int ask_drawing_choice(Turn *turn, int top_discard, int *throws, int count) {
    float(*rows)[FEATURES] = turn->choice.features;
    float now[FEATURES], taking[FEATURES], values[OPTIONS];
    update_estimates(turn);
    throws[count] = top_discard, turn->me->cards[top_discard]++;
    kept_features(turn->table, &turn->estimates, throws, count + 1, rows);
    memcpy(now, rows[count], sizeof now);
    ask_discard_choice(turn, throws, count);
    turn->me->cards[top_discard]--;
    memcpy(taking, rows[weigh(turn, values)], sizeof taking);
    float change = fminf(taking[MISSING] - now[MISSING], taking[GOOD_PLANS] - now[GOOD_PLANS]);
    if (fminf(change, taking[TO_GO_OUT] - now[TO_GO_OUT]) > -0.02f && !turn->is_careless) return 0;

    const float *then = taking + KEPT;
    int fits = (table_takes(turn->table, turn->table->turn, 0) & BIT(top_discard)) != 0;
    memset(rows, 0, 2 * sizeof now);
    memcpy(rows[0], now, KEPT * sizeof *now), memcpy(rows[1], taking, KEPT * sizeof *now);
    ROW(rows[1] + KEPT, 1, fits, now[HELP_CHANCE], then[FEEDS_A_PHASE], then[FEEDS_A_HIT],
        then[FEEDS_THE_LAST_CARD], then[FEEDS_GOING_OUT],
        sum_in(turn->me->history.holds, numbered(number_of(top_discard))) > 0);
    turn->choice.question = DRAWING, turn->choice.options = 2;
    set_situation(turn, now);
    return 1;
}

static int takes_top_discard(Turn *turn, int top_discard) {
    const Table *table = turn->table;
    const Seat *me = turn->me;
    int8_t cards[HAND_BYTES];
    Placements before, after;
    if (swappable(table, table->turn) & BIT(top_discard)) return 1;
    memcpy(cards, me->cards, HAND_BYTES);
    cards[top_discard]++;
    best_placements(table, table->turn, cards, &after);
    if (after.count) {
        best_placements(table, table->turn, me->cards, &before);
        return !before.count || stuck_in(after.placement) <= stuck_in(before.placement);
    }
    int throws[FACES], count = list_throws(cards, top_discard, throws);
    if (top_discard == WILD || !count) return top_discard == WILD;
    if (me->style >= SIMPLE) return missing(cards, me->phase) < missing(me->cards, me->phase);
    return ask_drawing_choice(turn, top_discard, throws, count) && pick(turn);
}

// A simple player throws a Skip, or else its highest spare card, or any if it is careless.
static int simple_throw(Turn *turn, Hand hand, int is_building) {
    int8_t cards[HAND_BYTES];
    int worst = WILD;
    float least_loss = 1e9f;
    Mask keeps = 0;
    if (turn->me->style == SIMPLE_KEEPER)
        keeps = prospects_of(turn->table, turn->table->turn, turn->me->cards, 1).sheds;
    memcpy(cards, hand, HAND_BYTES);
    EACH(face, FACES) if (cards[face] && face != WILD) {
        cards[face]--;
        float loss = is_building ? 100 * missing(cards, turn->me->phase) : 0;
        loss += turn->me->style == SIMPLE_CARELESS ? uniform(turn->table) : -number_of(face);
        loss += (keeps & BIT(face) ? 20 : 0) - (face == SKIP ? 50 : 0);
        if (loss < least_loss) least_loss = loss, worst = face;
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
    update_estimates(turn);
    kept_features(turn->table, &turn->estimates, throws, count, turn->choice.features);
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

static int may_wait(const Table *table) {
    const Seat *me = &table->seat[table->turn];
    int is_raced = 0;
    EACH(at, table->seats)
        is_raced |= table->seat[at].laying_finishes && table->seat[at].score < me->score;
    int must_lay = me->laying_finishes && (!is_raced || me->model->is_released);
    return !me->groups && !must_lay && table->turns < LAY_BY_TURN * table->seats;
}

static TurnEnding lay_hit_and_discard(Turn *turn, const Placements *found) {
    Table *table = turn->table;
    TurnEnding endings[OPTIONS];
    int count = 0, may_hit = turn->me->groups || !table->exact_lay;
    int stuck = stuck_in(found->placement);
    Placement spent = with_spare_wilds_hit(found->placement[0]).placement[0];
    if (turn->me->style >= SIMPLE || (may_hit && size_of(spent.cards) <= 1)) {
        if (!may_hit) spent = found->placement[0];
        Hand left = size_of(spent.cards) ? spent.cards : spent.after_lay;
        return (TurnEnding){spent, simple_throw(turn, left, 0)};
    }
    if (may_hit && may_wait(table))
        count = add_endings(endings, 0, found->placement[0], 1);
    EACH(at, found->count) {
        Placement placement = found->placement[at];
        if (!may_hit && !stuck) memcpy(placement.cards, placement.after_lay, HAND_BYTES);
        count = add_endings(endings, count, placement, 0);
        if (!may_hit || at >= 3 || !placement.cards[WILD]) continue;
        Placements each = with_spare_wilds_hit(placement);
        EACH(end, each.count) count = add_endings(endings, count, each.placement[end], 0);
    }
    float(*rows)[FEATURES] = turn->choice.features, help = -9;
    update_estimates(turn);
    EACH(at, count) {
        going_out_features(table, &turn->estimates, endings[at], rows[at]);
        discard_features(table, &turn->estimates, endings[at].throw, rows[at] + SHED);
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
    best_placements(turn->table, turn->table->turn, turn->me->cards, &found);
    TurnEnding ending =
        found.count ? lay_hit_and_discard(turn, &found) : discard_before_laying(turn, taken);
    int goes_on = ending.waits || size_of(ending.placement.cards) > 1;
    return (Play){ending, ending.throw == SKIP && goes_on ? skip_target(turn) : NOWHERE};
}
