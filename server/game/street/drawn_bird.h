// The bird that follows a mix's winner down. The real one stays in its own loft, and the winner has
// a frozen copy, which is not among the loft's birds and holds no perch. The loft knows only which
// copy waits, and whether it holds a caught one. The store keeps the copies, and lends them to
// these rules, which move them from stage to stage.
#pragma once

#include "game/breeding/nest.h"
#include "game/orders/townsfolk.h"
#include "game/strays/trap.h"

enum drawn_stage {
    DRAWN_WAITING, // until the next win
    DRAWN_AT_TRAP,
    // These have a ring on the wall.
    DRAWN_CAUGHT, // until the next catch
    DRAWN_SENT_HOME,
    DRAWN_BRED_FROM,
    DRAWN_LET_GO,
    // This one leaves no record.
    DRAWN_GOT_AWAY,
};
extern const struct vocabulary drawn_stage_words;

struct drawn_bird {
    struct bird bird; // with an id of its own, and no family
    enum drawn_stage stage;
    int64_t real_id; // 0 for a computer's bird that nobody has bred from
    int64_t mix;
    int roof;
    const struct townsperson *townsperson; // or NULL if a person keeps it
    int64_t keeper_id;                     // 0 for the computer, or a former keeper
    const char *keeper_name;               // likewise NULL
};

// Makes the copy of `drawn->bird`, which is the real one until then.
void drawn_bird_arrive(struct change *winner, struct drawn_bird *drawn);

// Refuses unless the copy is at that stage. It may be NULL.
bool drawn_bird_is(const struct drawn_bird *drawn, enum drawn_stage stage, struct refusal *refusal);

bool drawn_bird_begin_game(struct change *change, struct drawn_bird *drawn);
bool drawn_bird_play(struct change *change, struct drawn_bird *drawn, enum trap_move move);
// The caller adds the point.
void drawn_bird_send_home(struct change *change, struct drawn_bird *drawn);

// The real bird as the winner knows it: by its looks alone. A computer's bird that has no id yet
// takes the copy's.
struct bird drawn_bird_as_parent(const struct drawn_bird *drawn);
// For a pairing that nest_find_mate has made with that parent.
bool drawn_bird_pair(struct change *change, struct drawn_bird *drawn,
                     const struct pairing *pairing);

// Tells the real bird's keeper of the stage that the copy has reached, from DRAWN_CAUGHT on.
void drawn_bird_tell_keeper(struct change *keeper, const struct drawn_bird *drawn,
                            const struct player *winner);
