#include "admin/console.h"

#include "admin/dispatch.h"
#include "admin/many.h"
#include "base/memory.h"
#include "protocol/json_reading.h"

#include <stdlib.h>
#include <string.h>

static const struct net_refusal no_role = {403, "forbidden",
                                           "The console is for the realm's admins and moderators."};

static unsigned status_of(const struct refusal *refusal)
{
    if (strcmp(refusal->code, "forbidden") == 0)
        return 403;
    return strcmp(refusal->code, "damaged") == 0 ? 500 : 400;
}

struct held_answer {
    struct deletion waiter;
    struct net_exchange *exchange;
    char *json;
};

static void send_held_answer(struct deletion *waiter)
{
    struct held_answer *held = (struct held_answer *)waiter;
    net_answer(held->exchange, 200, held->json, NULL);
    free(held->json);
    free(held);
}

static void answer_after(struct deletions *deletions, struct net_exchange *exchange,
                         const char *json)
{
    struct held_answer *held = memory_new(sizeof *held);
    *held = (struct held_answer){{.done = send_held_answer}, exchange, memory_copy_text(json)};
    deletions_await(deletions, &held->waiter);
}

static bool put_id(cJSON *fields, struct store *store, const char *id, struct refusal *refusal)
{
    (void)store;
    (void)refusal;
    json_put_text(fields, "player", id);
    return true;
}

// An act may come with a random `client`, and is then done only once, however often it is sent.
static cJSON *dispatch_once(const struct admin_context *context, const struct account *caller,
                            const char *client, cJSON *command, struct refusal *refusal)
{
    struct store *store = realm_store(context->realm);
    struct store_mark mark = store_mark(store);
    char cause[STORE_ERROR_BYTES];
    bool is_repeated = client[0] && clients_last_id(store, caller->player.id, client);
    if (store_recover(store, mark, cause)) {
        refusal_set(refusal, "damaged", "the realm cannot be read for that: %s", cause);
        return NULL;
    }
    if (is_repeated) {
        refusal_set(refusal, "repeated", "That was done already, and only its answer was lost.");
        return NULL;
    }
    struct admin_actor actor = {caller->player.name, caller->role};
    cJSON *answer = cJSON_HasObjectItem(command, "players")
                        ? admin_dispatch_many(context, actor, command, put_id, refusal)
                        : admin_dispatch(context, actor, command, refusal);
    if (answer && client[0])
        clients_set_last_id(store, caller->player.id, client, 1,
                            realm_machine_time(context->realm).wall_ms);
    return answer;
}

static const char *text_of(const cJSON *object, const char *key)
{
    return cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
}

// The command has only allowed and audited it. Another thread reads the data.
static void answer_with_export(struct exports *exports, struct net_exchange *exchange,
                               const struct net_request *request, const cJSON *command)
{
    if (!exports_submit(exports, exchange, request, strtoll(text_of(command, "player"), NULL, 10)))
        net_refuse(exchange, exports_busy);
}

static void run(const struct admin_context *context, const struct account *caller,
                struct net_exchange *exchange, const struct net_request *request)
{
    struct refusal refusal;
    cJSON *command, *answer = NULL;
    uint64_t started = context->deletions->started;
    if (json_read_object(request->body, request->body_length, &command, &refusal))
        answer = dispatch_once(context, caller, request->client, command, &refusal);
    if (!answer)
        net_refuse(exchange,
                   (struct net_refusal){status_of(&refusal), refusal.code, refusal.message});
    else if (strcmp(text_of(command, "type"), "export") == 0)
        answer_with_export(context->exports, exchange, request, command);
    else if (context->deletions->started > started)
        answer_after(context->deletions, exchange, json_print(answer).bytes);
    else
        net_answer(exchange, 200, json_print(answer).bytes, NULL);
}

void console_handle(const struct admin_context *context, struct net_exchange *exchange,
                    const struct net_request *request)
{
    struct budgets *budgets = realm_budgets(context->realm);
    int64_t began_us = budget_begin_work(budgets);
    struct account caller;
    if (!net_require_method(exchange, NET_POST) ||
        !api_require_budget(context->realm, exchange, request, &caller))
        return;
    if (!caller.player.id) {
        net_refuse(exchange, accounts_not_logged_in);
        return;
    }
    if (accounts_names_another(request, &caller))
        net_refuse(exchange, accounts_other_player);
    else if (caller.role == STAFF_NONE || caller.player.guest)
        net_refuse(exchange, no_role);
    else
        run(context, &caller, exchange, request);
    budget_charge(budgets, caller.player.id, began_us);
}
