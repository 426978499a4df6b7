#include "admin/many.h"

#include "admin/dispatch.h"
#include "base/clocks.h"
#include "protocol/json_reading.h"

#include <string.h>

enum { SLICE_US = 2000 };

static bool check_list(const cJSON *players, struct refusal *refusal)
{
    int count = cJSON_IsArray(players) ? cJSON_GetArraySize(players) : 0;
    if (count < 1 || count > MANY_PLAYERS_MAX)
        return refuse(refusal, "bad_argument", "\"players\" must be a list of 1 to %d ids.",
                      MANY_PLAYERS_MAX);
    for (const cJSON *entry = players->child; entry; entry = entry->next) {
        if (!cJSON_IsString(entry))
            return refuse(refusal, "bad_argument",
                          "Each of \"players\" must be an id in a string, such as \"12\".");
        for (const cJSON *earlier = players->child; earlier != entry; earlier = earlier->next) {
            if (strcmp(earlier->valuestring, entry->valuestring) == 0)
                return refuse(refusal, "bad_argument", "\"players\" lists %s twice.",
                              json_quotable(entry->valuestring));
        }
    }
    return true;
}

// What would be refused for every player alike is refused once.
static bool check_command(struct admin_actor actor, const cJSON *request, struct refusal *refusal)
{
    const struct admin_command *command = admin_find_allowed(actor, request, refusal);
    if (!command)
        return false;
    if (!command->many)
        return refuse(refusal, "bad_argument", "%s takes one player at a time", command->type);
    if (cJSON_HasObjectItem(request, "player"))
        return refuse(refusal, "bad_argument", "Give \"player\" or \"players\", not both.");
    cJSON *example = cJSON_Duplicate(request, true);
    json_put_id(example, "player", 1);
    return arguments_read(example, (const char *[]){"type", NULL}, &command->parameters, refusal);
}

cJSON *admin_dispatch_many(const struct admin_context *context, struct admin_actor actor,
                           cJSON *request, player_finder *find, struct refusal *refusal)
{
    int64_t began_us = cpu_time_us();
    const cJSON *players = cJSON_DetachItemFromObject(request, "players");
    if (!check_command(actor, request, refusal) || !check_list(players, refusal))
        return NULL;

    cJSON *answer = cJSON_CreateObject();
    cJSON *results = json_put_array(answer, "results");
    for (const cJSON *entry = players->child; entry; entry = entry->next) {
        struct refusal own;
        const cJSON *done = NULL;
        if (find(request, realm_store(context->realm), entry->valuestring, &own))
            done = admin_dispatch(context, actor, request, &own);
        cJSON_DetachItemFromObject(request, "player");

        cJSON *result = json_append_object(results);
        json_put_text(result, "player", entry->valuestring);
        json_put_boolean(result, "ok", done != NULL);
        json_put_text(result, "message",
                      done ? cJSON_GetStringValue(cJSON_GetObjectItem(done, "message"))
                           : own.message);
        if (cpu_time_us() - began_us >= SLICE_US)
            break;
    }
    return answer;
}
