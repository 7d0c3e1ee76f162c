// Dealing and playing one hand, and recording its samples. This file includes the others.

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "simulator.h"

#include "cards.c"
#include "plans.c"
#include "placements.c"
#include "networks.c"
#include "estimates.c"
#include "before_laying.c"
#include "features.c"
#include "critic_inputs.c"
#include "players.c"

#define FADING 0.7f
#define TURNS_PER_SEAT 50
#define MOST_WATCHES 32

static void share_deck(Table *table, int *cards, int count) {
    for (table->deck = count; count;) {
        int at = uniform(table) * count;
        Seat *seat = &table->seat[count % table->seats];
        seat->pile[seat->draws++] = cards[at];
        cards[at] = cards[--count];
    }
}

static int draw(Table *table, int at) {
    if (!table->deck) {
        share_deck(table, table->discard, table->discards - 1);
        table->discard[0] = table->discard[table->discards - 1], table->discards = 1;
    }
    while (!table->seat[at].draws) at = (at + 1) % table->seats;
    table->deck--;
    return table->seat[at].pile[--table->seat[at].draws];
}

static void deal(Table *table) {
    int deck[108];
    EACH(at, 108) deck[at] = at < 96 ? at / 2 : at < 104 ? WILD : SKIP;
    share_deck(table, deck, 108);
    EACH(at, table->seats) EACH(card, 10) table->seat[at].cards[draw(table, at)]++;
    table->discard[0] = draw(table, 0), table->discards = 1;
    table->turn = (int)(uniform(table) * table->seats + (table->discard[0] == SKIP)) % table->seats;
}

static void remember(float *ever, float *lately, int card) {
    EACH(face, FACES) lately[face] *= FADING;
    ever[card]++, lately[card]++;
}

// Returns the discard that was taken, if it was.
static int start_turn(Turn *turn) {
    Table *table = turn->table;
    Seat *me = turn->me;
    int top_discard = table->discard[table->discards - 1];
    if (top_discard != SKIP && takes_top_discard(turn, top_discard)) {
        table->discards--, me->cards[top_discard]++;
        me->history.holds[top_discard]++, me->history.taken++;
        return top_discard;
    }
    remember(me->history.passed, me->history.just_passed, top_discard);
    me->cards[draw(table, table->turn)]++;
    return NOWHERE;
}

static void spend(Seat *seat, int card, int copies) {
    seat->cards[card] -= copies;
    seat->history.holds[card] = fdimf(seat->history.holds[card], copies);
}

static void swap_for_wilds(Table *table) {
    Seat *me = &table->seat[table->turn];
    EACH(owner, table->seats) EACH(at, table->seat[owner].groups) {
        if (!may_hit(table, table->turn, owner)) break;
        Group *group = &table->seat[owner].group[at];
        EACH_IN(place, group->wilds) {
            Mask fitting = faces_in(me->cards) & slot_at(*group, place);
            if (!fitting) continue;
            int card = __builtin_ctzll(fitting);
            spend(me, card, 1), me->cards[WILD]++, me->history.holds[WILD]++;
            table->laid[card]++, table->laid[WILD]--, group->wilds ^= 1 << place;
        }
    }
}

static void put_down(Table *table, const Placement *placement) {
    Seat *me = &table->seat[table->turn];
    Hand left = placement->cards;
    if (table->exact_lay && !me->groups) {
        left = placement->after_lay, me->groups = me->phase->groups;
        Filled laid = fill(held_in(me->cards), me->phase, placement->plan);
        memcpy(me->group, laid.group, sizeof me->group);
    } else {
        EACH(at, placement->groups) table->seat[placement->owner[at]].groups = 0;
        EACH(at, placement->groups) {
            Seat *owner = &table->seat[placement->owner[at]];
            owner->group[owner->groups++] = placement->group[at];
        }
    }
    EACH(face, FACES) {
        table->laid[face] += me->cards[face] - left[face];
        spend(me, face, me->cards[face] - left[face]);
    }
}

// Twelve samples of one rival, a face of each number. Some answers are known only after its turn.
typedef struct {
    int seat, turns_played, faces[12];
    RivalSample *rival_samples;
} Watch;

static int goes_out_with(const Table *table, int at, int face) {
    const Seat *seat = &table->seat[at];
    int8_t cards[HAND_BYTES];
    Placements found;
    memcpy(cards, seat->cards, HAND_BYTES);
    cards[swappable(table, at) & BIT(face) ? WILD : face]++;
    best_placements(table, at, cards, &found);
    return found.count && stuck_in(found.placement) <= 1 && (seat->groups || !table->exact_lay);
}

static Watch watch_rival(Table *table, Samples *samples) {
    Watch watch = {rival_seat(table, uniform(table) * (table->seats - 1))};
    const Seat *seat = &table->seat[watch.seat];
    Prospects real = prospects_of(table, watch.seat, seat->cards, 0);
    Estimates estimates;
    RivalInputs inputs;
    count_cards(table, &estimates);
    network_inputs(table, watch.seat, estimates.unseen, &inputs);
    watch.rival_samples = samples->rival_sample + samples->rival_samples;
    samples->rival_samples += 12;
    EACH(at, 12) {
        int face = watch.faces[at] = at + 12 * (int)(uniform(table) * 4);
        int wants = real.wants >> face & 1, hidden = seat->cards[face] - seat->history.holds[face];
        float holds = hidden / fmaxf(estimates.unseen[face], 1);
        int may_go_out = real.lacks <= 1 && seat->cards[face] < 2;
        input_row(&inputs, face, watch.rival_samples[at].inputs);
        ROW(watch.rival_samples[at].answers, wants, wants && (real.lacks ?: real.needed) <= 1,
            holds, 0, 0, may_go_out && goes_out_with(table, watch.seat, face),
            real.lacks <= 1, real.lacks >= 3, 0, 0, !real.lacks);
    }
    return watch;
}

static void record_answers(Watch *watch, const Seat *seat, int has_just_laid, int thrown) {
    Mask takes = 0;
    int is_out = !size_of(seat->cards);
    EACH(at, seat->groups * has_just_laid) takes |= taken_by(seat->group[at]);
    EACH(at, 12) {
        float *answers = watch->rival_samples[at].answers;
        answers[WILL_TAKE] += takes >> watch->faces[at] & 1;
        if (watch->turns_played < 2) answers[GOES_OUT_SOON] = is_out;
        if (watch->turns_played) continue;
        answers[THROWS] = thrown == watch->faces[at], answers[GOES_OUT] = is_out;
    }
    watch->turns_played++;
}

// Fills in a decision's `outcome` and `worth`, and returns its seat's result in phases.
static float record_outcome(const Table *table, Decision *made) {
    const Seat *seat = &table->seat[(int)made->seat];
    float denying = 0, denied = 0, points = 0, result = 0;
    EACH(rival, table->seats - 1) {
        const Seat *other = &table->seat[((int)made->seat + 1 + rival) % table->seats];
        denying += seat->denying[rival], denied += seat->denying[rival] * !other->groups;
        points += seat->denying[rival] * points_in(table, other->cards);
    }
    points = (points / denying - points_in(table, seat->cards)) / POINTS_A_HAND;
    ROW(made->outcome, seat->groups > 0, denied / denying, points);
    ROW(made->worth, seat->laying, denying, seat->point * POINTS_A_HAND);
    EACH(at, 3) result += made->outcome[at] * made->worth[at];
    return result;
}

static void record_outcomes(const Table *table, Decision *first, Decision *end) {
    Decision *next[SEATS] = {0};
    for (Decision *made = end; made != first;) {
        int at = (--made)->seat;
        record_outcome(table, made);
        made->later = next[at] ? next[at] - made : 0;
        // The critic is not told what a Skip is thrown with, so it cannot judge the step to there.
        if (made->question != SKIP_TARGET) next[at] = made;
    }
}

static void play_turns(Table *table, Samples *samples, int has_drawn, int taken) {
    Watch watches[MOST_WATCHES];
    Turn turn = {.table = table, .samples = samples};
    int watched = 0;
    for (; table->turns < TURNS_PER_SEAT * table->seats; table->turns++, has_drawn = 0) {
        Seat *me = turn.me = &table->seat[table->turn];
        turn.has_read_rivals = 0;
        turn.is_careless = me->style == EXPLORING && uniform(table) < CARELESS_SHARE;
        if (!has_drawn) taken = start_turn(&turn);
        if (table->swaps) swap_for_wilds(table);
        int was_down = me->groups;
        int has_room =
            watched < MOST_WATCHES && samples->rival_samples + 12 <= samples->most_rival_samples;
        if (me->style < SIMPLE && has_room && uniform(table) < samples->sample_share)
            watches[watched++] = watch_rival(table, samples);

        Play play = finish_turn(&turn, taken);
        if (!play.ending.waits) put_down(table, &play.ending.placement);
        int card = size_of(me->cards) ? play.ending.throw : NOWHERE;
        if (card != NOWHERE) {
            spend(me, table->discard[table->discards++] = card, 1);
            remember(me->history.thrown, me->history.just_thrown, card);
        }
        EACH(at, watched)
            if (watches[at].seat == table->turn) record_answers(&watches[at], me, !was_down, card);
        if (!size_of(me->cards)) break;

        if (play.target != NOWHERE) table->seat[play.target].skipped = 1;
        while (table->seat[table->turn = rival_seat(table, 0)].skipped)
            table->seat[table->turn].skipped = 0;
    }
}

// Deals and plays a hand at a copy of each table. `results` gets seat 0's, in phases.
void play_hands(const Table *tables, int count, uint64_t seed, Samples *samples, float *results) {
    EACH(at, count) {
        Decision *first = samples->decision + samples->decisions;
        Table table = tables[at];
        table.random_state = (seed + at) * 0x9E3779B97F4A7C15 | 1;  // Spreads seeds that are near.
        deal(&table);
        play_turns(&table, samples, 0, NOWHERE);
        record_outcomes(&table, first, samples->decision + samples->decisions);
        results[at] = record_outcome(&table, &(Decision){.seat = 0});
    }
}

// To the end of the hand. `taken` is the discard that the mover has just picked up, or -1.
void play_on(Table *table, int has_drawn, int taken) {
    play_turns(table, &(Samples){0}, has_drawn, taken);
}

// What the mover would weigh first, so that a test can compare it with the package's expert.
void first_choice(Table *table, int has_drawn, Choice *choice, float *values) {
    Turn turn = {table, &table->seat[table->turn], .first = choice, .first_values = values};
    int top_discard = table->discard[table->discards - 1];
    if (has_drawn) finish_turn(&turn, NOWHERE);
    else if (top_discard != SKIP) takes_top_discard(&turn, top_discard);
}
