// Whom each player follows or blocks.
#pragma once

#include "game/core/vocabulary.h"
#include "store/store.h"

enum { RELATIONS_MAX = 200 };

enum relation { RELATION_NONE, RELATION_FOLLOW, RELATION_BLOCK };
extern const struct vocabulary relation_words;

typedef void relation_reader(void *context, int64_t keeper_id, const char *name,
                             enum relation relation);
typedef void blocker_reader(void *context, int64_t player_id);

enum relation relations_find(struct store *store, int64_t player_id, int64_t other_id);
int64_t relations_count(struct store *store, int64_t player_id);
void relations_set(struct store *store, int64_t player_id, int64_t other_id,
                   enum relation relation);
void relations_read(struct store *store, int64_t player_id, relation_reader *reader, void *context);
// Everyone who blocks the player, by rising id.
void relations_read_blockers(struct store *store, int64_t player_id, blocker_reader *reader,
                             void *context);
