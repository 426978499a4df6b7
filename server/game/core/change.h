// A change to a loft. Rules work on a copy, and mark nothing: comparing the copy with the original
// finds what to save and what to show, and a refused change is simply dropped. Rules never
// allocate. A name that a rule sets is borrowed until the change is kept.
#pragma once

#include "game/core/event.h"
#include "game/core/loft.h"
#include "game/core/player.h"
#include "game/core/refusal.h"

enum {
    // The most eventful change is a catch-up in which every nest hatches, each time proving
    // something of every bird.
    CHANGE_EVENTS_MAX = (NESTS_MAX + 3) * LOFT_BIRDS_MAX,
    CHANGE_PAYMENTS_MAX = PERCHES_MAX + 1,
};

enum { ANY_PRICE = -1 };

struct payment {
    const char *reason;
    int32_t day;
    bool refundable; // a fee that can be had back, or its refund: a round of those is free
    int64_t amount;  // below 0 if the keeper pays
};

// A bird that another keeper lost long ago.
struct sighting {
    int64_t keeper_id; // 0 if there is none
    int32_t keepers_day;
    struct bird bird;
};

// `fraction`, from 0 to 1, chooses among all that the realm has.
typedef struct sighting lost_bird_finder(const void *context, double fraction);

struct change {
    struct loft loft;
    int64_t last_bird_id;             // of the whole realm; rises as birds are added
    lost_bird_finder *find_lost_bird; // NULL for a loft that is alone in the world
    const void *finder_context;
    const struct colour_register *colour_register; // the realm's; likewise
    int64_t price_seen;                            // that the command names, or ANY_PRICE
    bool is_timed; // a tick or a watched pet's step, which nobody asked for
    int training_rolls;
    size_t event_count;
    size_t payment_count;
    struct refusal refusal;

    struct pet pets[SPECIES_COUNT];
    struct bird birds[LOFT_BIRDS_MAX];
    struct event events[CHANGE_EVENTS_MAX];
    struct payment payments[CHANGE_PAYMENTS_MAX];
};

// Birds that a player named in a command, each once.
struct bird_ids {
    size_t count;
    int64_t ids[PERCHES_MAX];
};

void change_begin(struct change *change, const struct loft *loft, int64_t last_bird_id);
// Makes the loft what the change made of it, less the birds that have left.
void change_keep(const struct change *change, struct loft *loft);

// The bird may be NULL. The caller fills in any detail and amount.
struct event *change_emit(struct change *change, enum event_kind kind, const struct bird *bird);
// The same, of something that another keeper had a part in.
struct event *change_emit_about(struct change *change, enum event_kind kind,
                                const struct bird *bird, const struct player *other);
// Refuses if the command named another price. Every purchase and sale asks this, and before it asks
// whether the keeper can afford it.
bool change_price_stands(struct change *change, int64_t price);
// The only way that coins move.
void change_pay(struct change *change, const char *reason, int64_t amount);
// The same, for a payment that can be made and undone for nothing. The ledger keeps only a few of
// those apart in a day, and adds up the rest.
void change_pay_refundable(struct change *change, const char *reason, int64_t amount);
// A blank bird with a new id.
struct bird *change_add_bird(struct change *change);
// Another loft's bird, at home here with the same id and age. `its_day` is that loft's.
struct bird *change_take_over_bird(struct change *change, const struct bird *bird, int32_t its_day);
// One of the keeper's living birds, or NULL and a refusal.
struct bird *change_kept_bird(struct change *change, int64_t id);
// The same, for one that is free to be sold, paired or entered in anything.
struct bird *change_free_bird(struct change *change, int64_t id);
