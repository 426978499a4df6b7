// The envelopes of what the server sends. Each text lasts until scratch_reset.
#pragma once

#include "game/core/refusal.h"
#include "protocol/json_writer.h"

// What a change has to tell. Either part may be empty, or no text.
struct update {
    struct json_text patch;
    struct json_text events;
};

struct day_clock {
    int32_t day_ms;
    int time_scale;
    int64_t realm_ms;
};

bool update_is_empty(struct update update);

struct json_text message_snapshot(const char *edition, int64_t last_id, struct day_clock clock,
                                  struct json_text state, struct json_text events, cJSON *profile);
struct json_text message_update(struct day_clock clock, struct update update);
// `result` is a query's, or NULL.
struct json_text message_accepted(int64_t id, struct update update, cJSON *result);
// `id` is 0 if the command had none.
struct json_text message_refused(int64_t id, const struct refusal *refusal);
// With this one member.
struct json_text message_broadcast(const char *key, cJSON *item);
// The body of an HTTP refusal.
struct json_text message_error(const char *code, const char *message);

// What the visitors of a loft are told of a change to it.
cJSON *visit_update_json(int64_t keeper_id, int32_t day_ms, struct update update);

cJSON *refusal_json(const char *code, const char *message);
void write_refusal(struct json_writer *out, const char *key, const struct refusal *refusal);
// In a query's result: why the thing described cannot be done now.
void put_refusal(cJSON *object, const struct refusal *refusal);
