// Dealing and playing one hand, and recording its samples. This file includes the others.

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "simulator.h"

#include "cards.c"
#include "placements.c"
#include "estimates.c"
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

static void put_down(Table *table, const Placement *placement) {
    Seat *me = &table->seat[table->turn];
    Hand left = placement->cards;
    if (table->exact_lay && !me->groups) {
        left = placement->after_lay, me->groups = me->phase->groups;
        memcpy(me->group, me->phase->layout[placement->plan], sizeof me->group);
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
    int seat, has_played, faces[12];
    RivalSample *rival_samples;
} Watch;

static Watch watch_rival(Table *table, Samples *samples) {
    Watch watch = {rival_seat(table, uniform(table) * (table->seats - 1))};
    const Seat *seat = &table->seat[watch.seat];
    Prospects real = prospects_of(table, watch.seat);
    Estimates estimates;
    float inputs[NORMALS][RIVAL_INPUTS];
    count_cards(table, &estimates);
    network_inputs(table, watch.seat, estimates.unseen, inputs);
    watch.rival_samples = samples->rival_sample + samples->rival_samples;
    samples->rival_samples += 12;
    EACH(at, 12) {
        int face = watch.faces[at] = at + 12 * (int)(uniform(table) * 4);
        int wants = real.wants >> face & 1, hidden = seat->cards[face] - seat->history.holds[face];
        float holds = hidden / fmaxf(estimates.unseen[face], 1);
        memcpy(watch.rival_samples[at].inputs, inputs[face], sizeof inputs[face]);
        ROW(watch.rival_samples[at].answers, wants,
            wants && (real.lacks ?: fmaxf(real.stuck, 1)) == 1,
            holds, 0, 0, real.lacks <= 1, real.lacks >= 3, 0);
    }
    return watch;
}

static void record_answers(Watch *watch, const Seat *seat, int has_just_laid, int thrown) {
    Mask takes = 0;
    EACH(at, seat->groups * has_just_laid) takes |= taken_by(seat->group[at]);
    EACH(at, 12) {
        float *answers = watch->rival_samples[at].answers;
        answers[WILL_TAKE] += takes >> watch->faces[at] & 1;
        if (watch->has_played) continue;
        answers[THROWS] = thrown == watch->faces[at], answers[GOES_OUT] = !size_of(seat->cards);
    }
    watch->has_played = 1;
}

static void record_outcomes(const Table *table, Decision *first, Decision *end) {
    Decision *next[SEATS] = {0};
    for (Decision *made = end; made != first;) {
        int at = (--made)->seat;
        const Seat *seat = &table->seat[at];
        float denying = 0, denied = 0, points = 0;
        EACH(rival, table->seats - 1) {
            const Seat *other = &table->seat[(at + 1 + rival) % table->seats];
            denying += seat->denying[rival], denied += seat->denying[rival] * !other->groups;
            points += seat->denying[rival] * points_in(table, other->cards);
        }
        points = (points / denying - points_in(table, seat->cards)) / POINTS_A_HAND;
        ROW(made->outcome, seat->groups > 0, denied / denying, points);
        ROW(made->worth, seat->laying, denying, seat->point * POINTS_A_HAND);
        made->later = next[at] ? next[at] - made : 0;
        next[at] = made;
    }
}

static void play_turns(Table *table, Samples *samples, int has_drawn, int taken) {
    Watch watches[MOST_WATCHES];
    Turn turn = {.table = table, .samples = samples};
    int watched = 0;
    for (; table->turns < TURNS_PER_SEAT * table->seats; table->turns++, has_drawn = 0) {
        Seat *me = turn.me = &table->seat[table->turn];
        if (!has_drawn) taken = start_turn(&turn);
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

void play_hand(Table *table, Samples *samples) {
    Decision *first = samples->decision + samples->decisions;
    deal(table);
    play_turns(table, samples, 0, NOWHERE);
    record_outcomes(table, first, samples->decision + samples->decisions);
}

// To the end of the hand. `taken` is the discard that the mover has just picked up, or -1.
void play_on(Table *table, int has_drawn, int taken) {
    play_turns(table, &(Samples){0}, has_drawn, taken);
}

// What the mover would weigh first, so that a test can compare it with the package's expert.
void first_choice(Table *table, int has_drawn, Choice *choice) {
    Turn turn = {.table = table, .me = &table->seat[table->turn], .first = choice};
    int top_discard = table->discard[table->discards - 1];
    if (has_drawn) finish_turn(&turn, NOWHERE);
    else if (top_discard != SKIP) takes_top_discard(&turn, top_discard);
}
