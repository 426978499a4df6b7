// The realm's chat, reports of it, and whom each player follows or blocks.
#pragma once

#include "game/core/vocabulary.h"
#include "store/store.h"

enum { CHAT_LINES_SHOWN = 50, RELATIONS_MAX = 200 };

enum relation { RELATION_NONE, RELATION_FOLLOW, RELATION_BLOCK };
extern const struct vocabulary relation_words;

// Its texts last only for the call that it is given to.
struct chat_line {
    int64_t id;
    bool is_news;
    int64_t keeper_id;
    const char *keeper;
    const char *text;
    int64_t happened_at;
};

typedef void line_reader(void *context, const struct chat_line *line);
typedef void relation_reader(void *context, int64_t keeper_id, const char *name,
                             enum relation relation);
typedef void blocker_reader(void *context, int64_t player_id);

// Returns its id. The oldest lines are forgotten.
int64_t chat_add_line(struct store *store, const struct chat_line *line);
// The latest, oldest first, less those of anyone whom the player blocks.
void chat_read_lines(struct store *store, int64_t player_id, line_reader *reader, void *context);
// False if no other player said such a line.
bool chat_report(struct store *store, int64_t reporter, int64_t line, int64_t unix_time);

// A Unix time, or 0.
int64_t chat_muted_until(struct store *store, int64_t player_id);
void chat_mute(struct store *store, int64_t player_id, int64_t until);

enum relation relations_find(struct store *store, int64_t player_id, int64_t other_id);
int64_t relations_count(struct store *store, int64_t player_id);
void relations_set(struct store *store, int64_t player_id, int64_t other_id,
                   enum relation relation);
void relations_read(struct store *store, int64_t player_id, relation_reader *reader, void *context);
// Everyone who blocks the player.
void relations_read_blockers(struct store *store, int64_t player_id, blocker_reader *reader,
                             void *context);
