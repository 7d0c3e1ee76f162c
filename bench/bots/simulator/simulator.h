// A simulator of single hands, some twenty times faster than the package.
// It knows phases of one or two groups whose slots do not overlap. Python reads this file too.

#define NORMALS 48
#define WILD 48
#define SKIP 49
#define FACES 50
#define SEATS 6
#define SLOTS 16
#define PLANS 144
#define OPTIONS 64
#define FEATURES 22
#define SITUATION_SIZE 48
#define RIVAL_INPUTS 105
#define LAYER_1 64
#define LAYER_2 48
#define CRITIC_INPUTS 238

typedef uint64_t Mask;  // A bit for each normal face, in the order of card_vectors.py.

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

enum Question { DRAWING, BEFORE_LAYING, GOING_OUT, SKIP_TARGET, QUESTIONS };
enum RivalEstimate {
    WANTS, AWAITS, HOLDS, THROWS, WILL_TAKE, IS_NEAR, IS_FAR, GOES_OUT, RIVAL_OUTPUTS
};
enum Style { EXPLORING, BEST, HASTY, SIMPLE, SIMPLE_KEEPER, SIMPLE_CARELESS };

typedef struct {
    const float *rival_network[3], *weights[QUESTIONS], *relations;
} Model;

typedef struct {
    float holds[FACES], thrown[FACES], just_thrown[FACES], passed[FACES], just_passed[FACES];
    int taken;
} SeatHistory;

typedef struct {
    const Phase *phase;
    const Model *model;
    enum Style style;
    int hits_rivals, is_on_last_phase;
    float laying, denying[SEATS], point;  // Its HandValue, with the rivals in the order of play.

    int8_t cards[FACES];
    int groups, skipped;
    Group group[2];
    SeatHistory history;
    // Each seat draws its own share of the deck. The odds are the same, and its luck is known.
    int draws, pile[108];
} Seat;

typedef struct {
    int seats, exact_lay, skips_next, costs[FACES];
    uint64_t random_state;
    Seat seat[SEATS];
    int turn, turns, deck, discards, discard[108], laid[FACES];
} Table;

typedef struct {
    enum Question question;
    int options;
    float situation[SITUATION_SIZE], features[OPTIONS][FEATURES];
} Choice;

typedef struct {
    float question, seat;
    float later;  // How many rows later the same seat decides again; 0 if it never does.
    float situation[SITUATION_SIZE];
    float difference[FEATURES];  // The features of the option picked, less those to be expected.
    float critic_inputs[CRITIC_INPUTS];  // What the critic is told. The pick is no part of it.
    float outcome[3];  // The seat laid; its rivals did not; it took fewer points than they did.
    float worth[3];  // What each of those is worth.
} Decision;

typedef struct {
    float inputs[RIVAL_INPUTS], answers[RIVAL_OUTPUTS];  // About one rival and one face.
} RivalSample;

typedef struct {
    float temperature;  // An option worth this many phases less is tried 1/e as often.
    float sample_share;  // The share of turns in which a rival's hand is sampled.
    int decisions, most_decisions, rival_samples, most_rival_samples;
    Decision *decision;
    RivalSample *rival_sample;
} Samples;

void play_hand(Table *table, Samples *samples);
void play_on(Table *table, int has_drawn, int taken);
void first_choice(Table *table, int has_drawn, Choice *choice);
