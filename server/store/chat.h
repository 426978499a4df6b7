// The lines of the town's and the streets' chats, the notes on lofts, and mutes.
#pragma once

#include "game/core/vocabulary.h"
#include "store/store.h"

enum { CHAT_LINES_SHOWN = 50 };

// A loft's lines are the notes that visitors leave on it.
enum chat_channel { CHANNEL_TOWN, CHANNEL_STREET, CHANNEL_LOFT, CHANNEL_FEDERATION, CHANNEL_COUNT };
extern const struct vocabulary chat_channel_words;

// Where a line is said. One that is all zeros is the town.
struct chat_room {
    enum chat_channel channel;
    int64_t id; // of the street, or of the loft's keeper
};

// Its texts last only for the call that it is given to.
struct chat_line {
    int64_t id;
    struct chat_room room;
    bool is_news;
    int64_t keeper_id;
    const char *keeper;
    const char *text;
    int64_t happened_at;
};

// Who said a line, and where.
struct chat_source {
    int64_t keeper_id; // 0 if there is no such line
    struct chat_room room;
};

typedef void line_reader(void *context, const struct chat_line *line);

// Returns its id. The room's oldest lines are forgotten, and so are a keeper's oldest notes.
int64_t chat_add_line(struct store *store, const struct chat_line *line);
// The latest, oldest first, less those of anyone who is banned and those that a block hides.
void chat_read_lines(struct store *store, struct chat_room room, int64_t player_id,
                     line_reader *reader, void *context);
// Whether a block keeps this line from the player.
bool chat_is_hidden(struct store *store, int64_t line, int64_t player_id);
// A Unix time, or 0 if none of the player's lines is kept.
int64_t chat_last_spoke_at(struct store *store, int64_t player_id);
struct chat_source chat_find_source(struct store *store, int64_t line);
// The line that the visitor has left on that keeper's loft, or 0.
int64_t chat_find_note(struct store *store, int64_t keeper_id, int64_t visitor_id);
int64_t chat_count_lines(struct store *store, int64_t player_id);
void chat_delete_line(struct store *store, int64_t line);
void chat_delete_lines_of(struct store *store, int64_t player_id);

// A Unix time, or 0.
int64_t chat_muted_until(struct store *store, int64_t player_id);
void chat_mute(struct store *store, int64_t player_id, int64_t until);
