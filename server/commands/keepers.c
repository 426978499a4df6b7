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
    json_put_boolean(object, "online", room_find(realm_of(call), id));
    if (relation != RELATION_NONE)
        put_word(object, "relation", &relation_words, relation);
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
        return players_find_by_id(store_of(call), call->arguments[0].id, &(struct account){0})
                   ? refuse(&call->change->refusal, "set_aside",
                            "That loft is closed until the realm's admin has mended it.")
                   : refuse_unknown(call);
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
        if (room_find(realm_of(call), ids[i]))
            continue;
        enum relation relation = talk_relation(store, caller_id(call), ids[i]);
        struct account account;
        if (relation != RELATION_BLOCK && players_find_by_id(store, ids[i], &account))
            cJSON_AddItemToArray(recent, keeper_json(call, ids[i], account.player.name, relation));
    }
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

    bool is_new = relation != RELATION_NONE && !talk_relation(store, caller_id(call), other);
    if (is_new && talk_count_ties(store, caller_id(call)) >= TIES_MAX)
        return refuse(&call->change->refusal, "too_many",
                      "You can follow and block %d keepers in all. Let one go first.", TIES_MAX);
    talk_relate(store, caller_id(call), other, relation);
    return true;
}
