#include "admin/console.h"

#include "admin/dispatch.h"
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

static void run(const struct admin_context *context, const struct account *caller,
                struct net_exchange *exchange, const struct net_request *request)
{
    struct admin_actor actor = {caller->player.name, caller->role};
    struct refusal refusal;
    cJSON *command, *answer = NULL;
    uint64_t started = context->deletions->started;
    if (json_read_object(request->body, request->body_length, &command, &refusal))
        answer = admin_dispatch(context, actor, command, &refusal);
    if (answer && context->deletions->started > started)
        answer_after(context->deletions, exchange, json_print(answer).bytes);
    else if (answer)
        net_answer(exchange, 200, json_print(answer).bytes, NULL);
    else
        net_refuse(exchange,
                   (struct net_refusal){status_of(&refusal), refusal.code, refusal.message});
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
