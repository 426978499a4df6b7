// Delivering lines: in the town's chat, which carries the news too, on a street and on a loft.
#pragma once

#include "game/core/change.h"
#include "protocol/json.h"
#include "realm/topic.h"
#include "store/chat.h"

struct realm;

// In place of any other room that the subscriber listens to.
void chat_subscribe(struct realm *realm, struct subscriber *subscriber, struct chat_room room);
// Saves the line, and sends it to all who listen, but for those from whom a block hides it. False,
// with nothing done, if the town has had too many such lines of late.
bool chat_post(struct realm *realm, struct chat_room room, const struct player *keeper,
               bool is_news, const char *text);
// Deletes it, from open pages too.
void chat_unsay(struct realm *realm, struct chat_room room, int64_t line);
// The text follows the keeper's name.
void chat_tell_news(struct realm *realm, int64_t keeper_id, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// Tells of anything in a loft's change that the whole realm would want to hear.
void chat_review(struct realm *realm, int64_t keeper_id, const struct change *change);

cJSON *chat_line_json(const struct chat_line *line);
// Tells those of the keeper's connections that listen that a mute has been set or lifted.
void chat_tell_of_mute(struct realm *realm, int64_t keeper_id);
// Tells all who listen, in any room, to drop the keeper's lines.
void chat_tell_of_unsaid(struct realm *realm, int64_t keeper_id);
// Tells them to listen again.
void chat_tell_of_change(struct realm *realm);
// The same, if the keeper has any lines.
void chat_tell_of_change_to(struct realm *realm, int64_t keeper_id);
