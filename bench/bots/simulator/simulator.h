// The practice yard: single hands, played some twenty times faster than the package plays them.
// It knows phases of one or two groups whose slots do not overlap. Python reads this file too.

#define NORMALS 48
#define WILD 48
#define SKIP 49
#define FACES 50
#define SEATS 6
#define SLOTS 16
#define PLANS 144
#define OPTIONS 64
#define TRAITS 22
#define FEATURES 48
#define CLUES 105
#define LAYER_1 64
#define LAYER_2 48
#define KNOWN 238

typedef uint64_t Mask;  // A bit for each normal face, in the order of faces.py.

typedef struct {
    Mask fits;  // What a set takes. For a run, the cards of its colour or of all colours.
    int is_run, low, high;  // Other groups count their cards as 1 to `high`.
} Group;

typedef struct {
    int plans, groups, size;
    float shape[6];
    Mask slots[SLOTS], takes[PLANS];
    float demand[PLANS][SLOTS];
    Group layout[PLANS][2];
} Phase;

enum Question { DRAWING, BUILDING, SHEDDING, AIMING, QUESTIONS };
enum Guess { WANTS, AWAITS, HOLDS, THROWS, WILL_TAKE, IS_NEAR, IS_FAR, GOES_OUT, GUESSES };
enum Style { EXPLORING, BEST, HASTY, SIMPLE, SIMPLE_KEEPER, SIMPLE_CARELESS };

typedef struct {
    const float *reader[3], *weights[QUESTIONS], *kinship;
} Brain;

typedef struct {
    float holds[FACES], thrown[FACES], just_thrown[FACES], passed[FACES], just_passed[FACES];
    int taken;
} Trail;

typedef struct {
    const Phase *phase;
    const Brain *brain;
    enum Style style;
    int hits_rivals, is_on_last_phase;
    float laying, denying[SEATS], point;  // Its stakes, with the rivals in the order of play.

    int8_t cards[FACES];
    int groups, skipped;
    Group group[2];
    Trail trail;
    // Each seat draws its own share of the deck. The odds are the same, and its luck is known.
    int draws, pile[108];
} Seat;

typedef struct {
    int seats, exact_lay, skips_next, costs[FACES];
    uint64_t luck;
    Seat seat[SEATS];
    int turn, turns, deck, discards, discard[108], laid[FACES];
} Table;

typedef struct {
    enum Question question;
    int options;
    float situation[FEATURES], traits[OPTIONS][TRAITS];
} Choice;

typedef struct {
    float question, seat;
    float later;  // How many decisions on the same seat's next one is; 0 for its last.
    float situation[FEATURES];
    float surprise[TRAITS];  // The traits of the option picked, less those to be expected.
    float known[KNOWN];  // What the critic is told. The pick is no part of it.
    float outcome[3];  // The seat laid; its rivals did not; it took fewer points than they did.
    float stakes[3];  // What each of those is worth.
} Decision;

typedef struct {
    float clues[CLUES], answers[GUESSES];  // About one rival and one face.
} Study;

typedef struct {
    float whim;  // An option worth this many phases less is tried 1/e as often.
    float studied;  // The share of turns in which a rival's hand is shown to the reader.
    int decisions, most_decisions, studies, most_studies;
    Decision *decision;
    Study *study;
} Lessons;

void practise(Table *table, Lessons *lessons);
void first_choice(Table *table, int has_drawn, Choice *choice);
