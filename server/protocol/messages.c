#include "protocol/messages.h"

static bool has_content(const cJSON *item)
{
    return item && item->child;
}

bool update_is_empty(struct update update)
{
    return !has_content(update.patch) && !has_content(update.events);
}

static cJSON *envelope(const char *type)
{
    cJSON *message = cJSON_CreateObject();
    json_put_constant(message, "type", type);
    return message;
}

static cJSON *reply(int64_t id, bool ok)
{
    cJSON *message = envelope("reply");
    if (id)
        json_put_integer(message, "id", id);
    json_put_boolean(message, "ok", ok);
    return message;
}

static void put_clock(cJSON *message, struct day_clock clock)
{
    cJSON *members = json_put_object(message, "clock");
    json_put_integer(members, "day_ms", clock.day_ms);
    json_put_integer(members, "time_scale", clock.time_scale);
    json_put_integer(members, "realm_ms", clock.realm_ms);
}

// By reference, since the same news goes into a reply and into an update for the other tabs.
static void put_update(cJSON *message, struct update update)
{
    if (has_content(update.patch))
        json_put(message, "patch", cJSON_CreateObjectReference(update.patch->child));
    if (has_content(update.events))
        json_put(message, "events", cJSON_CreateArrayReference(update.events->child));
}

struct json_text message_snapshot(const char *edition, int64_t last_id, struct day_clock clock,
                                  cJSON *state, cJSON *events, cJSON *profile)
{
    cJSON *message = envelope("snapshot");
    json_put_constant(message, "edition", edition);
    json_put_integer(message, "last_id", last_id);
    put_clock(message, clock);
    json_put(message, "state", state);
    json_put(message, "events", events ? events : cJSON_CreateArray());
    if (has_content(profile))
        json_put(message, "realm", profile);
    return json_print(message);
}

struct json_text message_update(struct day_clock clock, struct update update)
{
    cJSON *message = envelope("update");
    put_clock(message, clock);
    put_update(message, update);
    return json_print(message);
}

struct json_text message_accepted(int64_t id, struct update update, cJSON *result)
{
    cJSON *message = reply(id, true);
    put_update(message, update);
    if (result)
        json_put(message, "result", result);
    return json_print(message);
}

struct json_text message_refused(int64_t id, const struct refusal *refusal)
{
    cJSON *message = reply(id, false);
    json_put(message, "error", refusal_json(refusal->code, refusal->message));
    return json_print(message);
}

struct json_text message_broadcast(const char *key, cJSON *item)
{
    cJSON *message = envelope("broadcast");
    json_put(message, key, item);
    return json_print(message);
}

cJSON *visit_update_json(int64_t keeper_id, int32_t day_ms, struct update update)
{
    cJSON *object = cJSON_CreateObject();
    json_put_id(object, "keeper", keeper_id);
    json_put_integer(object, "day_ms", day_ms);
    put_update(object, update);
    return object;
}

struct json_text message_error(const char *code, const char *message)
{
    cJSON *body = cJSON_CreateObject();
    json_put(body, "error", refusal_json(code, message));
    return json_print(body);
}

cJSON *refusal_json(const char *code, const char *message)
{
    cJSON *object = cJSON_CreateObject();
    json_put_constant(object, "code", code);
    json_put_text(object, "message", message);
    return object;
}

void put_refusal(cJSON *object, const struct refusal *refusal)
{
    json_put(object, "refusal", refusal_json(refusal->code, refusal->message));
}
