// The realm's chat: its lines, and mutes.
#pragma once

#include "store/store.h"

enum { CHAT_LINES_SHOWN = 50 };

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

// Returns its id. The oldest lines are forgotten.
int64_t chat_add_line(struct store *store, const struct chat_line *line);
// The latest, oldest first, less those of anyone who is banned or whom the player blocks.
void chat_read_lines(struct store *store, int64_t player_id, line_reader *reader, void *context);
// A Unix time, or 0 if none of the player's lines is kept.
int64_t chat_last_spoke_at(struct store *store, int64_t player_id);
// 0 if there is no such line.
int64_t chat_find_speaker(struct store *store, int64_t line);
int64_t chat_count_lines(struct store *store, int64_t player_id);
void chat_delete_line(struct store *store, int64_t line);
void chat_delete_lines_of(struct store *store, int64_t player_id);

// A Unix time, or 0.
int64_t chat_muted_until(struct store *store, int64_t player_id);
void chat_mute(struct store *store, int64_t player_id, int64_t until);
