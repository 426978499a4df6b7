#include "commands/dispatch.h"

#include "commands/table.h"
#include "realm/damage.h"
#include "realm/session.h"
#include "store/accounts/players.h"
#include "store/deferred/write_back.h"

#include <inttypes.h>

static void send_refusal(const struct session *session, int64_t id, const struct refusal *refusal)
{
    counts_add(&realm_metrics(session->realm)->refusals, refusal->code);
    session_send(session, message_refused(id, refusal));
}

static struct update keep(struct session *session, const struct call *call)
{
    struct awake_loft *awake = session->awake;
    int64_t pet_was_due_ms = screen_next_change_ms(session->screen, &awake->loft);
    struct update update = awake_loft_apply(awake, call->change);
    session->screen = call->screen;
    if (screen_next_change_ms(session->screen, &awake->loft) < pet_was_due_ms)
        awake_loft_set_timer(awake);

    int64_t wall_ms = realm_machine_time(session->realm).wall_ms;
    if (session->last_id == 0)
        clients_make_room(call->store, awake->player_id, wall_ms);
    session->last_id = call->id;
    clients_set_last_id(call->store, awake->player_id, session->client, call->id, wall_ms);
    if (call->made_deal)
        write_back_loft(call->store, awake->player_id);
    return update;
}

static void run_and_reply(struct session *session, struct call *call)
{
    struct awake_loft *awake = session->awake;
    struct change change;
    awake_loft_begin_change(awake, &change);
    change.price_seen = arguments_price_seen(&call->command->parameters, call->arguments);
    call->realm = session->realm;
    call->store = realm_store(session->realm);
    call->session = session;
    call->player_id = awake->player_id;
    call->change = &change;
    call->now_ms = realm_game_ms(session->realm);
    call->screen = session->screen;
    call->made_deal = false;
    call->result = NULL;
    struct store_mark mark = store_mark(call->store);
    bool accepted = call->command->run(call);
    if (damage_was_met(session->realm, mark, call->command->type))
        accepted = refuse(&change.refusal, DAMAGED_CODE, DAMAGED_MESSAGE);
    if (!accepted) {
        send_refusal(session, call->id, &change.refusal);
        return;
    }

    counts_add(&realm_metrics(session->realm)->commands, call->command->type);
    struct update update = {0};
    if (!call->command->query)
        update = keep(session, call);
    session_send(session, message_accepted(call->id, update, call->result));
    awake_loft_tell(awake, update, session);
}

static void run(struct session *session, struct call *call)
{
    struct store *store = realm_store(session->realm);
    awake_loft_run_due_ticks(session->awake);
    store_forbid_writes(store, call->command->query);
    run_and_reply(session, call);
    store_forbid_writes(store, false);
}

static bool is_new(const struct session *session, const struct call *call, struct refusal *refusal)
{
    return call->id > session->last_id ||
           refuse(refusal, "repeated",
                  "Command %" PRId64 " was not run, because command %" PRId64
                  " has already taken effect.",
                  call->id, session->last_id);
}

static void parse_and_run(struct session *session, const char *text, size_t length)
{
    struct call call;
    struct refusal refusal;
    if (command_parse(text, length, &call, &refusal) && is_new(session, &call, &refusal))
        run(session, &call);
    else
        send_refusal(session, call.id, &refusal);
}

void dispatch_message(struct session *session, const char *text, size_t length)
{
    static const struct refusal too_many = {
        "rate_limited", "That was too much at once. Wait a moment, and try again."};
    struct budgets *budgets = realm_budgets(session->realm);
    int64_t player_id = session->awake->player_id, began_us = budget_begin_work(budgets);
    awake_loft_note_answer(session->awake);
    switch (budget_take_command(budgets, player_id)) {
    case BUDGET_ALLOWED:
        parse_and_run(session, text, length);
        break;
    case BUDGET_SPENT:
        send_refusal(session, command_id(text, length), &too_many);
        break;
    case BUDGET_FLOODING:
        session_close(session, CLOSE_FLOODING);
        break;
    }
    budget_charge(budgets, player_id, began_us);
}
