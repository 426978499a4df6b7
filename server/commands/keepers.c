// Commands about other keepers: finding, visiting, following and blocking them.

#include "commands/handlers.h"
#include "realm/directory.h"
#include "realm/offline_change.h"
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
    json_put_boolean(object, "online", awake_loft_find(call->realm, id));
    if (relation != RELATION_NONE)
        put_word(object, "relation", &relation_words, relation);
    return object;
}

static cJSON *player_json(const struct call *call, const struct player *player)
{
    return keeper_json(call, player->id, player->name,
                       relations_find(call->store, call->player_id, player->id));
}

static bool refuse_unknown(const struct call *call)
{
    return refuse(&call->change->refusal, "no_such_keeper",
                  "There is no such keeper in this realm.");
}

bool handle_loft_visit(struct call *call, const struct loft_visit_args *args)
{
    struct offline_change offline;
    if (!offline_change_begin(&offline, call->realm, args->keeper))
        return directory_find_keeper(call->store, args->keeper, &(struct account){0})
                   ? refuse(&call->change->refusal, "set_aside",
                            "That loft is closed until the realm's admin has mended it.")
                   : refuse_unknown(call);
    if (offline.target->is_banned) {
        offline_change_drop(&offline);
        return refuse_unknown(call);
    }
    call->result = cJSON_CreateObject();
    const cJSON *keeper = player_json(call, &offline.player);
    json_put(call->result, "state",
             json_raw(state_for_visitors(&offline.target->loft, keeper).bytes));
    json_put_integer(call->result, "day_ms", awake_loft_day_clock(offline.target).day_ms);
    offline_change_drop(&offline);
    topic_subscribe(call->realm, &call->session->watching, TOPIC_LOFT, args->keeper);
    return true;
}

bool handle_watch_stop(struct call *call)
{
    topic_unsubscribe(&call->session->watching);
    return true;
}

bool handle_keeper_find(struct call *call, const struct keeper_find_args *args)
{
    if (args->has_keeper == args->has_name)
        return refuse(&call->change->refusal, "bad_argument",
                      "Give either the id of a \"keeper\" or a \"name\".");
    struct account account;
    bool found = args->has_keeper ? players_find_by_id(call->store, args->keeper, &account)
                                  : directory_find_player(call->store, args->name, &account);
    if (!found || account.banned_for[0])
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
    struct store *store = call->store;
    int64_t since = realm_unix_time(call->realm) - RECENT_SECONDS;
    int64_t ids[RECENT_SOUGHT];
    size_t count = players_find_seen_since(store, since, ids, RECENT_SOUGHT);

    cJSON *recent = json_put_array(call->result, "recent");
    for (size_t i = 0; i < count && cJSON_GetArraySize(recent) < RECENT_LISTED; i++) {
        if (awake_loft_find(call->realm, ids[i]))
            continue;
        enum relation relation = relations_find(store, call->player_id, ids[i]);
        struct account account;
        if (relation != RELATION_BLOCK && players_find_by_id(store, ids[i], &account))
            cJSON_AddItemToArray(recent, keeper_json(call, ids[i], account.player.name, relation));
    }
}

bool handle_keepers_list(struct call *call)
{
    call->result = cJSON_CreateObject();
    json_put_array(call->result, "known");
    relations_read(call->store, call->player_id, append_known, call);
    json_put_integer(call->result, "online_count", realm_metrics(call->realm)->players_online);

    cJSON *online = json_put_array(call->result, "online");
    int64_t ids[ONLINE_LISTED];
    size_t count = awake_loft_find_latest(call->realm, ids, ARRAY_LENGTH(ids));
    for (size_t i = 0; i < count; i++) {
        struct account account;
        if (players_find_by_id(call->store, ids[i], &account))
            cJSON_AddItemToArray(online, player_json(call, &account.player));
    }
    put_recent(call);
    return true;
}

bool handle_keeper_relate(struct call *call, const struct keeper_relate_args *args)
{
    struct store *store = call->store;
    int64_t other = args->keeper;
    enum relation relation = args->relation;
    if (other == call->player_id)
        return refuse(&call->change->refusal, "yourself", "You cannot follow or block yourself.");
    if (!players_find_by_id(store, other, &(struct account){0}))
        return refuse_unknown(call);

    bool is_new = relation != RELATION_NONE && !relations_find(store, call->player_id, other);
    if (is_new && relations_count(store, call->player_id) >= RELATIONS_MAX)
        return refuse(&call->change->refusal, "too_many",
                      "You can follow and block %d keepers in all. Let one go first.",
                      RELATIONS_MAX);
    relations_set(store, call->player_id, other, relation);
    return true;
}
