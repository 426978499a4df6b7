#include "protocol/messages.h"

bool update_is_empty(struct update update)
{
    return json_is_empty(update.patch) && json_is_empty(update.events);
}

static struct json_writer begin_message(const char *type)
{
    struct json_writer out = json_begin_object();
    json_write_word(&out, "type", type);
    return out;
}

static struct json_writer begin_reply(int64_t id, bool ok)
{
    struct json_writer out = begin_message("reply");
    if (id)
        json_write_integer(&out, "id", id);
    json_write_boolean(&out, "ok", ok);
    return out;
}

static void write_clock(struct json_writer *out, struct day_clock clock)
{
    json_open_object(out, "clock");
    json_write_integer(out, "day_ms", clock.day_ms);
    json_write_integer(out, "time_scale", clock.time_scale);
    json_write_integer(out, "realm_ms", clock.realm_ms);
    json_close_object(out);
}

static void write_update(struct json_writer *out, struct update update)
{
    if (!json_is_empty(update.patch))
        json_write_raw(out, "patch", update.patch);
    if (!json_is_empty(update.events))
        json_write_raw(out, "events", update.events);
}

struct json_text message_snapshot(const char *edition, int64_t last_id, struct day_clock clock,
                                  struct json_text state, struct json_text events, cJSON *profile)
{
    struct json_writer out = begin_message("snapshot");
    json_write_text(&out, "edition", edition);
    json_write_integer(&out, "last_id", last_id);
    write_clock(&out, clock);
    json_write_raw(&out, "state", state);
    json_write_raw(&out, "events", events.bytes ? events : (struct json_text){"[]", 2});
    if (profile->child)
        json_write_raw(&out, "realm", json_print(profile));
    return json_finish(&out);
}

struct json_text message_update(struct day_clock clock, struct update update)
{
    struct json_writer out = begin_message("update");
    write_clock(&out, clock);
    write_update(&out, update);
    return json_finish(&out);
}

struct json_text message_accepted(int64_t id, struct update update, cJSON *result)
{
    struct json_writer out = begin_reply(id, true);
    write_update(&out, update);
    if (result)
        json_write_raw(&out, "result", json_print(result));
    return json_finish(&out);
}

struct json_text message_refused(int64_t id, const struct refusal *refusal)
{
    struct json_writer out = begin_reply(id, false);
    write_refusal(&out, "error", refusal);
    return json_finish(&out);
}

struct json_text message_broadcast(const char *key, cJSON *item)
{
    struct json_writer out = begin_message("broadcast");
    json_write_raw(&out, key, json_print(item));
    return json_finish(&out);
}

cJSON *visit_update_json(int64_t keeper_id, int32_t day_ms, struct update update)
{
    cJSON *object = cJSON_CreateObject();
    json_put_id(object, "keeper", keeper_id);
    json_put_integer(object, "day_ms", day_ms);
    if (!json_is_empty(update.patch))
        json_put(object, "patch", json_raw(update.patch.bytes));
    if (!json_is_empty(update.events))
        json_put(object, "events", json_raw(update.events.bytes));
    return object;
}

struct json_text message_error(const char *code, const char *message)
{
    cJSON *body = cJSON_CreateObject();
    json_put(body, "error", refusal_json(code, message));
    return json_print(body);
}

static struct json_text refusal_text(const char *code, const char *message)
{
    struct json_writer out = json_begin_object();
    json_write_word(&out, "code", code);
    json_write_text(&out, "message", message);
    return json_finish(&out);
}

cJSON *refusal_json(const char *code, const char *message)
{
    return json_raw(refusal_text(code, message).bytes);
}

void write_refusal(struct json_writer *out, const char *key, const struct refusal *refusal)
{
    json_write_raw(out, key, refusal_text(refusal->code, refusal->message));
}

void put_refusal(cJSON *object, const struct refusal *refusal)
{
    json_put(object, "refusal", refusal_json(refusal->code, refusal->message));
}
