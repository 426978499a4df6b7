// The realm's chat, reports of it, and whom each player follows or blocks.
#pragma once

#include "game/core/vocabulary.h"
#include "store/store.h"

enum { CHAT_LINES_SHOWN = 50, TIES_MAX = 200 };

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
typedef void tie_reader(void *context, int64_t keeper_id, const char *name, enum relation relation);
typedef void blocker_reader(void *context, int64_t player_id);

// Returns its id. The oldest lines are forgotten.
int64_t talk_add_line(struct store *store, const struct chat_line *line);
// The latest, oldest first, less those of anyone whom the player blocks.
void talk_read_lines(struct store *store, int64_t player_id, line_reader *reader, void *context);
// False if no other player said such a line.
bool talk_report(struct store *store, int64_t reporter, int64_t line, int64_t unix_time);

// A Unix time, or 0.
int64_t talk_muted_until(struct store *store, int64_t player_id);
void talk_mute(struct store *store, int64_t player_id, int64_t until);

enum relation talk_relation(struct store *store, int64_t player_id, int64_t other_id);
int64_t talk_count_ties(struct store *store, int64_t player_id);
void talk_relate(struct store *store, int64_t player_id, int64_t other_id, enum relation relation);
void talk_read_ties(struct store *store, int64_t player_id, tie_reader *reader, void *context);
// Everyone who blocks the player.
void talk_read_blockers(struct store *store, int64_t player_id, blocker_reader *reader,
                        void *context);
