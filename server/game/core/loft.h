// Everything that one keeper has, as plain data.
#pragma once

#include "game/birds/bird.h"
#include "game/core/refusal.h"
#include "game/pets/pet.h"

enum {
    PERCHES_MAX = 50,
    NESTS_MAX = 5,
    LONG_LOST_MAX = 12,  // lost birds that no longer hold a perch
    LOFT_BIRDS_MAX = 72, // all of those, and the strays that come and go within one change
};

struct stray {
    int64_t bird; // 0 if none waits
    int32_t leaves_on_day;
    bool young;      // as it arrived
    bool frightened; // until the day changes

    // If it is another keeper's lost bird: see game/strays/ringed.h.
    bool caught;
    int64_t ringed_bird, ringed_keeper;
};

enum mood { MOOD_FEEDING, MOOD_CURIOUS, MOOD_ALERT };

// The catching game at the Trap.
struct attempt {
    int64_t bird;     // 0 if none is under way
    int32_t occasion; // tells its rolls from those of any other attempt on this bird
    bool practice;
    bool drawn; // the bird is a neighbour's, and is not among the loft's
    uint8_t distance;
    uint8_t grain;
    uint8_t turns_left;
    enum mood mood;
    enum mood posture; // what the keeper sees of the mood
};

enum { CLUTCH_EGGS = 2 };

struct nest {
    int32_t number; // from 1; 0 while the box is empty
    int32_t hatches_on_day;
    int32_t fledges_on_day;
    bool at_stud;               // the cock is in another loft
    bool drawn_cock, drawn_hen; // so is that parent, which was drawn in a mix
    int64_t cock, hen;
    int64_t chicks[CLUTCH_EGGS];
};

struct toss {
    int32_t day; // 0 if none is under way
    int32_t site;
    int32_t left_ms, due_ms; // places in the day
};

enum routine_setting { ROUTINE_OFF, ROUTINE_ON, ROUTINE_PAUSED }; // see game/flying/routine.h

struct away_report {
    int32_t days; // 0 if there is no report
    int32_t left_on_day;
    int32_t flock_size;
    int32_t lured_days; // on which a flock drew strays to the Trap
    int64_t feed_cost;
    int64_t left_at_ms; // on the realm's clock
};

// It owns its birds, its pets, their names and its strain's. A change's copy of it does not.
struct loft {
    struct dice_key key;
    int64_t coins;

    bool has_woken;         // the calendar starts with the first connection
    int32_t awake_in_run;   // of the daemon, or 0; it tells admins who is online
    int32_t day;            // from 1
    int32_t day_ms;         // the place in the day, as of accounted_ms
    int32_t carried_ms;     // time away that has not yet made a whole day
    int64_t accounted_ms;   // on the realm's clock
    int32_t cut_off_on_day; // whose dusk fell after the keeper's last sign of life, or 0

    bool has_trap;
    bool hand_fed_today;
    bool tossed_today;
    bool holds_caught_bird; // see street/drawn_bird.h
    uint8_t routine;        // an enum routine_setting
    int32_t perches;
    int32_t nest_boxes;
    int32_t birds_bought;
    int32_t practices;
    int32_t strays_caught;
    int32_t rings; // on the wall
    int32_t race_wins;
    int32_t derby_cups;
    int32_t rosettes[3]; // firsts, seconds and thirds
    int32_t unread_mail;
    int32_t news_latest, news_seen; // see news.h
    int32_t guided_until;           // the guide shows while strays_caught is lower

    int64_t drawn_bird; // that waits for its game at the Trap, or 0
    const char *strain; // the name that the birds from its nests carry, or NULL

    word_set goals;                       // reached
    word_set breeds_owned, breeds_caught; // the studbook: ever owned, and ever caught as strays
    word_set colours_owned;
    word_set decorations, on_show;
    word_set tips_seen;

    struct nest nests[NESTS_MAX];
    struct toss toss;
    struct stray stray;
    struct attempt attempt;
    struct away_report away;

    int64_t keeper_id; // 0 until the loft has been stored
    struct pet *pets;  // one for each species, or NULL if it has none; a change always has them
    size_t bird_count;
    struct bird *birds; // by rising id
};

#define FOR_EACH_BIRD(each, loft)                                                                  \
    for (struct bird *each = (loft)->birds; each < (loft)->birds + (loft)->bird_count; each++)

static inline bool loft_stray_is_at_the_trap(const struct loft *loft)
{
    return loft->attempt.bird && !loft->attempt.practice && !loft->attempt.drawn;
}

// Until the hatching.
static inline bool nest_cock_sits(const struct nest *nest)
{
    return !nest->at_stud && !nest->drawn_cock;
}

// True of a bird from the loft's own nest, even one that was sold and has been bought back.
static inline bool loft_bred(const struct loft *loft, const struct bird *bird)
{
    return bird->origin == ORIGIN_BRED && bird->breeder == loft->keeper_id;
}

// NULL unless it has been adopted.
static inline const struct pet *loft_pet(const struct loft *loft, enum species_kind species)
{
    return loft->pets && loft->pets[species].name ? &loft->pets[species] : NULL;
}

// NULL if the loft has no such bird.
struct bird *loft_bird(const struct loft *loft, int64_t id);
// Ends any attempt on it too, since only a bird at home can stand at the Trap. One that is lost
// or has departed drops out of the kit.
void loft_move_bird(struct loft *loft, struct bird *bird, enum bird_status status);
// The bird leaves the loft for good.
void loft_lose_bird(struct loft *loft, struct bird *bird, enum bird_status fate);
// Birds that are kept and not lost.
int loft_mouths(const struct loft *loft);
// Refuses a loft that has been left with no bird but those for sale.
bool loft_keeps_a_bird(const struct loft *loft, struct refusal *refusal);
// The same, asked before one leaves.
bool loft_can_spare_a_bird(const struct loft *loft, struct refusal *refusal);
bool loft_can_afford(const struct loft *loft, int64_t price, struct refusal *refusal);
// Gives a loft that owns its parts the room for pets, if it lacks that.
void loft_make_room_for_pets(struct loft *loft);
void loft_free(struct loft *loft);
