#include "app/handlers/keepers.h"

#include "app/handlers/caller.h"
#include "app/realm/errand.h"
#include "app/roll.h"
#include "app/world/chat.h"
#include "protocol/names.h"
#include "protocol/state.h"

enum { ONLINE_LISTED = 50 };

static cJSON *keeper_json(const struct call *call, int64_t id, const char *name,
                          enum relation relation)
{
    cJSON *object = cJSON_CreateObject();
    json_put_id(object, "id", id);
    json_put_text(object, "name", name);
    json_put_boolean(object, "online", room_find(realm_of(call), id));
    if (relation != RELATION_NONE)
        json_put_constant(object, "relation", vocabulary_word(&relation_words, relation));
    return object;
}

static cJSON *player_json(const struct call *call, const struct player *player)
{
    return keeper_json(call, player->id, player->name,
                       talk_relation(store_of(call), caller_id(call), player->id));
}

static bool refuse_unknown(const struct call *call)
{
    return refuse(&call->change->refusal, "no_such_keeper",
                  "There is no such keeper in this realm.");
}

bool query_visit(struct call *call)
{
    struct errand errand;
    if (!errand_begin(&errand, realm_of(call), call->arguments[0].id))
        return refuse_unknown(call);
    call->result = cJSON_CreateObject();
    cJSON *state = json_put(call->result, "state", state_for_visitors(&errand.room->loft));
    json_put(state, "keeper", player_json(call, &errand.player));
    json_put_integer(call->result, "day_ms", room_day_clock(errand.room).day_ms);
    errand_drop(&errand);
    audience_join(&call->visit->watching, SUBJECT_LOFT, call->arguments[0].id);
    return true;
}

bool query_stop_watching(struct call *call)
{
    audience_leave(&call->visit->watching);
    return true;
}

bool query_keeper(struct call *call)
{
    const struct argument *id = &call->arguments[0], *name = &call->arguments[1];
    if (id->given == name->given)
        return refuse(&call->change->refusal, "bad_argument",
                      "Give either the id of a \"keeper\" or a \"name\".");
    struct account account;
    if (id->given ? !players_find_by_id(store_of(call), id->id, &account)
                  : !roll_find(store_of(call), name->name, &account))
        return refuse_unknown(call);
    call->result = cJSON_CreateObject();
    json_put(call->result, "keeper", player_json(call, &account.player));
    return true;
}

static void append_known(void *context, int64_t id, const char *name, enum relation relation)
{
    const struct call *call = context;
    cJSON_AddItemToArray(cJSON_GetObjectItem(call->result, "known"),
                         keeper_json(call, id, name, relation));
}

bool query_keepers(struct call *call)
{
    const struct room *rooms = realm_of(call)->rooms;
    call->result = cJSON_CreateObject();
    json_put_array(call->result, "known");
    talk_read_ties(store_of(call), caller_id(call), append_known, call);
    json_put_integer(call->result, "online_count", HASH_COUNT(rooms));

    cJSON *online = json_put_array(call->result, "online");
    const struct room *room = ELMT_FROM_HH(rooms->hh.tbl, rooms->hh.tbl->tail);
    for (int count = 0; room && count < ONLINE_LISTED; room = room->hh.prev, count++) {
        struct account account;
        if (players_find_by_id(store_of(call), room->player_id, &account))
            cJSON_AddItemToArray(online, player_json(call, &account.player));
    }
    return true;
}

bool command_relate(struct call *call)
{
    struct store *store = store_of(call);
    int64_t other = call->arguments[0].id;
    enum relation relation = (enum relation)call->arguments[1].word;
    if (other == caller_id(call))
        return refuse(&call->change->refusal, "yourself", "You cannot follow or block yourself.");
    if (!players_find_by_id(store, other, &(struct account){0}))
        return refuse_unknown(call);

    bool is_new = relation != RELATION_NONE && !talk_relation(store, caller_id(call), other);
    if (is_new && talk_count_ties(store, caller_id(call)) >= TIES_MAX)
        return refuse(&call->change->refusal, "too_many",
                      "You can follow and block %d keepers in all. Let one go first.", TIES_MAX);
    talk_relate(store, caller_id(call), other, relation);
    return true;
}

static bool may_speak(const struct call *call, const struct player *caller, struct refusal *refusal)
{
    if (caller->guest)
        return refuse(refusal, "guest", "Claim your loft with a name, and you can join in.");
    int64_t seconds =
        talk_muted_until(store_of(call), caller->id) - realm_unix_time(realm_of(call));
    return seconds <= 0 || refuse(refusal, "muted", "An admin has muted you for %d more hour%s.",
                                  (int)((seconds + 3599) / 3600), seconds > 3600 ? "s" : "");
}

static bool is_within_rate(const struct call *call)
{
    struct realm *realm = realm_of(call);
    return throttle_take(&realm->talk, json_decimal(caller_id(call)),
                         realm_machine_time(realm).steady_us) ||
           refuse(&call->change->refusal, "too_fast",
                  "That is too much at once. Wait a few seconds, and try again.");
}

static void append_line(void *list, const struct chat_line *line)
{
    cJSON_AddItemToArray(list, chat_line_json(line));
}

bool query_chat(struct call *call)
{
    if (!call->arguments[0].boolean) {
        audience_leave(&call->visit->listening);
        return true;
    }
    audience_join(&call->visit->listening, SUBJECT_CHAT, 0);
    call->result = cJSON_CreateObject();
    talk_read_lines(store_of(call), caller_id(call), append_line,
                    json_put_array(call->result, "lines"));
    json_put_integer(call->result, "length_max", chat_line_rule.length_most);

    struct player caller = caller_of(call);
    struct refusal refusal;
    if (!may_speak(call, &caller, &refusal))
        put_refusal(call->result, &refusal);
    return true;
}

bool command_say(struct call *call)
{
    struct player caller = caller_of(call);
    if (!may_speak(call, &caller, &call->change->refusal) || !is_within_rate(call))
        return false;
    return chat_post(realm_of(call), &caller, false, call->arguments[0].name) ||
           refuse(&call->change->refusal, "too_fast",
                  "Too many keepers are talking at once. Wait a few seconds, and try again.");
}

bool command_report(struct call *call)
{
    if (!is_within_rate(call))
        return false;
    return talk_report(store_of(call), caller_id(call), call->arguments[0].id,
                       realm_unix_time(realm_of(call))) ||
           refuse(&call->change->refusal, "no_such_line",
                  "That line is your own, or is no longer kept.");
}
