// Birds by their ids and their families, in whichever loft they are or were.
#pragma once

#include "game/core/loft.h"
#include "store/store.h"

// For a bird that has just come to the loft. Notes its parents, if it has any.
void lineage_add(struct store *store, int64_t player_id, const struct bird *bird);

// A parent from another keeper's loft.
struct loan {
    int64_t keeper_id;    // at the time; 0 if the chick had no such parent
    int64_t drawn_parent; // 0 if the sire was hired at stud
};

// For the eggs that have just been laid, which are the last birds of a change's loft.
void lineage_credit_loan(struct store *store, const struct loft *loft, struct loan loan);
struct loan lineage_find_loan(struct store *store, int64_t chick);

// The inbreeding coefficient of the pair's chicks. Both birds must have been saved.
double lineage_inbreeding(struct store *store, int64_t cock, int64_t hen);
// The latest first. Returns how many.
size_t lineage_chicks(struct store *store, int64_t parent, int64_t *chicks, size_t capacity);

// Its keeper's id, or 0 if there is no such bird.
int64_t lineage_find_keeper(struct store *store, int64_t id);
// Who bred it, or 0. It may be a deleted account's bird.
int64_t lineage_breeder(struct store *store, int64_t id);
// `keeper_id` is what that gave. The caller gives its name to names_release.
bool lineage_find_bird(struct store *store, int64_t keeper_id, int64_t id, struct bird *bird);
// The latest first. Returns how many.
size_t lineage_retired(struct store *store, int64_t player_id, int64_t *ids, size_t capacity);

// A bird that another player lost long ago: the first from this id on, going round. Or 0.
int64_t lineage_find_lost_bird(struct store *store, int64_t finder, int64_t from_id);
