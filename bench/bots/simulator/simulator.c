// Dealing and playing one hand, and noting what it teaches. This file includes the others.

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
#define MOST_STUDIES 32

static void share_deck(Table *table, int *cards, int count) {
    for (table->deck = count; count;) {
        int at = chance(table) * count;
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
    table->turn = (int)(chance(table) * table->seats + (table->discard[0] == SKIP)) % table->seats;
}

static void remember(float *ever, float *lately, int card) {
    EACH(face, FACES) lately[face] *= FADING;
    ever[card]++, lately[card]++;
}

// Returns the discard that was taken, if it was.
static int start_turn(Turn *turn) {
    Table *table = turn->table;
    Seat *me = turn->me;
    int offer = table->discard[table->discards - 1];
    if (offer != SKIP && takes_offer(turn, offer)) {
        table->discards--, me->cards[offer]++, me->trail.holds[offer]++, me->trail.taken++;
        return offer;
    }
    remember(me->trail.passed, me->trail.just_passed, offer);
    me->cards[draw(table, table->turn)]++;
    return NOWHERE;
}

static void spend(Seat *seat, int card, int copies) {
    seat->cards[card] -= copies;
    seat->trail.holds[card] = fdimf(seat->trail.holds[card], copies);
}

static void put_down(Table *table, const Way *way) {
    Seat *me = &table->seat[table->turn];
    Hand left = way->cards;
    if (table->exact_lay && !me->groups) {
        left = way->after_lay, me->groups = me->phase->groups;
        memcpy(me->group, me->phase->layout[way->plan], sizeof me->group);
    } else {
        EACH(at, way->groups) table->seat[way->owner[at]].groups = 0;
        EACH(at, way->groups) {
            Seat *owner = &table->seat[way->owner[at]];
            owner->group[owner->groups++] = way->group[at];
        }
    }
    EACH(face, FACES) {
        table->laid[face] += me->cards[face] - left[face];
        spend(me, face, me->cards[face] - left[face]);
    }
}

// A rival's face, one of each number, is shown to the reader. Some answers come later.
typedef struct {
    int seat, has_played, faces[12];
    Study *studies;
} Watch;

static Watch watch_rival(Table *table, Lessons *lessons) {
    Watch watch = {rival_seat(table, chance(table) * (table->seats - 1))};
    const Seat *seat = &table->seat[watch.seat];
    Prospects real = prospects_of(table, watch.seat);
    Reading reading;
    float clues[NORMALS][CLUES];
    count_cards(table, &reading);
    find_clues(table, watch.seat, reading.unseen, clues);
    watch.studies = lessons->study + lessons->studies, lessons->studies += 12;
    EACH(at, 12) {
        int face = watch.faces[at] = at + 12 * (int)(chance(table) * 4);
        int wants = real.wants >> face & 1, hidden = seat->cards[face] - seat->trail.holds[face];
        float holds = hidden / fmaxf(reading.unseen[face], 1);
        memcpy(watch.studies[at].clues, clues[face], sizeof clues[face]);
        ROW(watch.studies[at].answers, wants, wants && (real.lacks ?: fmaxf(real.stuck, 1)) == 1,
            holds, 0, 0, real.lacks <= 1, real.lacks >= 3, 0);
    }
    return watch;
}

static void mark(Watch *watch, const Seat *seat, int has_just_laid, int thrown) {
    Mask takes = 0;
    EACH(at, seat->groups * has_just_laid) takes |= taken_by(seat->group[at]);
    EACH(at, 12) {
        float *answers = watch->studies[at].answers;
        answers[WILL_TAKE] += takes >> watch->faces[at] & 1;
        if (watch->has_played) continue;
        answers[THROWS] = thrown == watch->faces[at], answers[GOES_OUT] = !size_of(seat->cards);
    }
    watch->has_played = 1;
}

static void settle(const Table *table, Decision *first, Decision *end) {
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
        ROW(made->stakes, seat->laying, denying, seat->point * POINTS_A_HAND);
        made->later = next[at] ? next[at] - made : 0;
        next[at] = made;
    }
}

void practise(Table *table, Lessons *lessons) {
    Decision *first = lessons->decision + lessons->decisions;
    Watch watches[MOST_STUDIES];
    Turn turn = {.table = table, .lessons = lessons};
    int watched = 0;
    for (deal(table); table->turns < TURNS_PER_SEAT * table->seats; table->turns++) {
        Seat *me = turn.me = &table->seat[table->turn];
        int taken = start_turn(&turn), was_down = me->groups;
        int has_room = watched < MOST_STUDIES && lessons->studies + 12 <= lessons->most_studies;
        if (me->style < SIMPLE && has_room && chance(table) < lessons->studied)
            watches[watched++] = watch_rival(table, lessons);

        Play play = finish_turn(&turn, taken);
        if (!play.ending.waits) put_down(table, &play.ending.way);
        int card = size_of(me->cards) ? play.ending.throw : NOWHERE;
        if (card != NOWHERE) {
            spend(me, table->discard[table->discards++] = card, 1);
            remember(me->trail.thrown, me->trail.just_thrown, card);
        }
        EACH(at, watched)
            if (watches[at].seat == table->turn) mark(&watches[at], me, !was_down, card);
        if (!size_of(me->cards)) break;

        if (play.target != NOWHERE) table->seat[play.target].skipped = 1;
        while (table->seat[table->turn = rival_seat(table, 0)].skipped)
            table->seat[table->turn].skipped = 0;
    }
    settle(table, first, lessons->decision + lessons->decisions);
}

// What the mover would weigh first, so that a test can compare it with the package's expert.
void first_choice(Table *table, int has_drawn, Choice *choice) {
    Turn turn = {.table = table, .me = &table->seat[table->turn], .first = choice};
    int offer = table->discard[table->discards - 1];
    if (has_drawn) finish_turn(&turn, NOWHERE);
    else if (offer != SKIP) takes_offer(&turn, offer);
}
