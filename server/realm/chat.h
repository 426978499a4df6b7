// The realm's chat, which carries its news too.
#pragma once

#include "game/core/change.h"
#include "protocol/json.h"
#include "store/chat.h"

struct realm;

// Saves the line, and sends it to all who listen, but for those who block its keeper. False,
// with nothing done, if the realm has had too many such lines of late.
bool chat_post(struct realm *realm, const struct player *keeper, bool is_news, const char *text);
// The text follows the keeper's name.
void chat_tell_news(struct realm *realm, int64_t keeper_id, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// Tells of anything in a loft's change that the whole realm would want to hear.
void chat_review(struct realm *realm, int64_t keeper_id, const struct change *change);

cJSON *chat_line_json(const struct chat_line *line);
// Tells those of the keeper's connections that listen that a mute has been set or lifted.
void chat_tell_of_mute(struct realm *realm, int64_t keeper_id);
// Tells all who listen to drop lines. The key is "line" or "keeper_id".
void chat_tell_of_unsaid(struct realm *realm, const char *key, int64_t id);
// Tells them to listen again.
void chat_tell_of_change(struct realm *realm);
// The same, if the keeper has any lines.
void chat_tell_of_change_to(struct realm *realm, int64_t keeper_id);
