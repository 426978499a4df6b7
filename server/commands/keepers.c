#include "commands/keepers.h"

#include "commands/caller.h"
#include "realm/directory.h"
#include "realm/offline_change.h"
#include "store/chat.h"
#include "views/fields.h"
#include "views/state.h"

enum {
    ONLINE_LISTED = 50,
    RECENT_LISTED = 10,
    RECENT_SOUGHT = 100, // if nearly all of these are online, there is company enough
    RECENT_SECONDS = 30 * 24 * 60 * 60,
};

static cJSON *keeper_json(const struct call *call, int64_t id, const char *name,
                          enum relation relation)
{
    cJSON *object = cJSON_CreateObject();
    json_put_id(object, "id", id);
    json_put_text(object, "name", name);
    json_put_boolean(object, "online", awake_loft_find(realm_of(call), id));
    if (relation != RELATION_NONE)
        put_word(object, "relation", &relation_words, relation);
    return object;
}

static cJSON *player_json(const struct call *call, const struct player *player)
{
    return keeper_json(call, player->id, player->name,
                       relations_find(store_of(call), caller_id(call), player->id));
}

static bool refuse_unknown(const struct call *call)
{
    return refuse(&call->change->refusal, "no_such_keeper",
                  "There is no such keeper in this realm.");
}

bool query_visit(struct call *call)
{
    struct offline_change offline;
    if (!offline_change_begin(&offline, realm_of(call), call->arguments[0].id))
        return players_find_by_id(store_of(call), call->arguments[0].id, &(struct account){0})
                   ? refuse(&call->change->refusal, "set_aside",
                            "That loft is closed until the realm's admin has mended it.")
                   : refuse_unknown(call);
    call->result = cJSON_CreateObject();
    cJSON *state = json_put(call->result, "state", state_for_visitors(&offline.target->loft));
    json_put(state, "keeper", player_json(call, &offline.player));
    json_put_integer(call->result, "day_ms", awake_loft_day_clock(offline.target).day_ms);
    offline_change_drop(&offline);
    topic_subscribe(&call->session->watching, TOPIC_LOFT, call->arguments[0].id);
    return true;
}

bool query_stop_watching(struct call *call)
{
    topic_unsubscribe(&call->session->watching);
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
                  : !directory_find_player(store_of(call), name->text, &account))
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

static void put_recent(const struct call *call)
{
    struct store *store = store_of(call);
    int64_t since = realm_unix_time(realm_of(call)) - RECENT_SECONDS;
    int64_t ids[RECENT_SOUGHT];
    size_t count = players_find_seen_since(store, since, ids, RECENT_SOUGHT);

    cJSON *recent = json_put_array(call->result, "recent");
    for (size_t i = 0; i < count && cJSON_GetArraySize(recent) < RECENT_LISTED; i++) {
        if (awake_loft_find(realm_of(call), ids[i]))
            continue;
        enum relation relation = relations_find(store, caller_id(call), ids[i]);
        struct account account;
        if (relation != RELATION_BLOCK && players_find_by_id(store, ids[i], &account))
            cJSON_AddItemToArray(recent, keeper_json(call, ids[i], account.player.name, relation));
    }
}

bool query_keepers(struct call *call)
{
    const struct awake_loft *awake_lofts = realm_of(call)->awake_lofts;
    call->result = cJSON_CreateObject();
    json_put_array(call->result, "known");
    relations_read(store_of(call), caller_id(call), append_known, call);
    json_put_integer(call->result, "online_count", HASH_COUNT(awake_lofts));

    cJSON *online = json_put_array(call->result, "online");
    const struct awake_loft *awake = ELMT_FROM_HH(awake_lofts->hh.tbl, awake_lofts->hh.tbl->tail);
    for (int count = 0; awake && count < ONLINE_LISTED; awake = awake->hh.prev, count++) {
        struct account account;
        if (players_find_by_id(store_of(call), awake->player_id, &account))
            cJSON_AddItemToArray(online, player_json(call, &account.player));
    }
    put_recent(call);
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

    bool is_new = relation != RELATION_NONE && !relations_find(store, caller_id(call), other);
    if (is_new && relations_count(store, caller_id(call)) >= RELATIONS_MAX)
        return refuse(&call->change->refusal, "too_many",
                      "You can follow and block %d keepers in all. Let one go first.",
                      RELATIONS_MAX);
    relations_set(store, caller_id(call), other, relation);
    return true;
}
