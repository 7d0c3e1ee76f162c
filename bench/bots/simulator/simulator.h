// A simulator of single hands, far faster than the package. Python reads this file too.
// It knows phases of up to four groups. A seat swaps whenever it can, straight after its draw.

#define NORMALS 48
#define WILD 48
#define SKIP 49
#define FACES 50
#define HAND_BYTES 64
#define SEATS 8
#define GROUPS 4
#define SLOTS 64
#define PLANS 1408
#define OPTIONS 64
#define FEATURES 40
#define SITUATION_SIZE 64
#define RIVAL_INPUTS 116
#define LAYER_1 64
#define LAYER_2 48
#define CORRECTION_1 64
#define CORRECTION_2 32
#define LANES 16  // Floats in a vector. A layer's outputs are padded to a multiple of this.
#define CRITIC_INPUTS 288

typedef uint64_t Mask;  // A bit for each normal face, in the order of card_vectors.py.

typedef struct {
    Mask fits;  // What a set takes. For a run, the cards of its colour or of all colours.
    int8_t is_run, low, high;  // Other groups count their cards as 1 to `high`.
    uint32_t wilds;  // A bit for each of those places that holds a wild.
} Group;

typedef struct {
    int plans, groups, size, slots, overlaps;
    float shape[6], mix[3];
    Mask slot[SLOTS];
    uint64_t inside[SLOTS];  // A bit for each slot that is inside this one.
    int8_t demand[SLOTS][PLANS];
    Group layout[PLANS][GROUPS];
} Phase;

enum Question { DRAWING, BEFORE_LAYING, GOING_OUT, SKIP_TARGET, QUESTIONS };
enum RivalEstimate {
    WANTS, AWAITS, HOLDS, THROWS, WILL_TAKE, GOES_OUT_WITH,
    IS_NEAR, IS_FAR, GOES_OUT, GOES_OUT_SOON, IS_READY, RIVAL_OUTPUTS
};
enum Style { EXPLORING, BEST, HASTY, SIMPLE, SIMPLE_KEEPER, SIMPLE_CARELESS, STYLES };

typedef struct {
    const float *rival_network[3], *weights[QUESTIONS], *corrections[QUESTIONS][3], *relations;
    int is_released;  // The expert of release 0.1.0 never holds its last phase back.
} Model;

typedef struct {
    float holds[FACES], thrown[FACES], just_thrown[FACES], passed[FACES], just_passed[FACES];
    int taken;
} SeatHistory;

typedef struct {
    const Phase *phase;
    const Model *model;
    enum Style style;
    int hits_rivals, laying_finishes, score;
    float laying, denying[SEATS], point;  // Its HandValue, with the rivals in the order of play.

    int8_t cards[HAND_BYTES];  // By face.
    int groups, skipped;
    Group group[GROUPS];
    SeatHistory history;
    // Each seat draws its own share of the deck. The odds are the same, and its luck is known.
    int draws, pile[108];
} Seat;

typedef struct {
    int seats, exact_lay, skips_next, swaps, costs[FACES];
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
    float options;  // How many it had a real chance to pick. 0 if there was only one.
    float situation[SITUATION_SIZE];
    float critic_inputs[CRITIC_INPUTS];  // What the critic is told. The pick is no part of it.
    float outcome[3];  // The seat laid; its rivals did not; it took fewer points than they did.
    float worth[3];  // What each of those is worth.
} Decision;

typedef struct {
    float surprise;  // 1 if it was picked, less the chance that it would be.
    float features[FEATURES];
} Option;

typedef struct {
    float inputs[RIVAL_INPUTS], answers[RIVAL_OUTPUTS];  // About one rival and one face.
} RivalSample;

typedef struct {
    float temperature;  // An option worth this many phases less is tried 1/e as often.
    float sample_share;  // The share of turns in which a rival's hand is sampled.
    int most_decisions, most_options, most_rival_samples;
    Decision *decision;
    Option *option;  // Those of each decision in turn.
    RivalSample *rival_sample;
    int decisions, options, rival_samples;
} Samples;

void play_hands(const Table *tables, int count, uint64_t seed, Samples *samples, float *results);
void play_on(Table *table, int has_drawn, int taken);
void first_choice(Table *table, int has_drawn, Choice *choice, float *values);
