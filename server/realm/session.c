// One connection to a loft: its snapshot, and the way of each of its commands.

#include "base/memory.h"
#include "realm/awake_loft.h"
#include "realm/damage.h"
#include "store/clients.h"
#include "views/state.h"

#include <inttypes.h>
#include <utlist.h>

static struct session *find_client(const struct awake_loft *awake, const char *client)
{
    struct session *session;
    DL_FOREACH (awake->sessions, session) {
        if (strcmp(session->client, client) == 0)
            return session;
    }
    return NULL;
}

struct session *session_new(struct realm *realm, const struct player *player, int64_t login_id,
                            const char *client, const char *address)
{
    const struct awake_loft *awake = awake_loft_find(realm, player->id);
    if (awake && !find_client(awake, client)) {
        const struct session *other;
        int count;
        DL_COUNT(awake->sessions, other, count);
        if (count >= SESSIONS_PER_PLAYER_MAX)
            return NULL;
    }

    struct session *session = memory_new(sizeof *session + strlen(client) + strlen(address) + 2);
    session->realm = realm;
    session->watching.session = session->listening.session = session;
    session->login_id = login_id;
    session->player = memory_new(sizeof *player);
    *session->player = *player;
    session->address = memcpy(stpcpy(session->client, client) + 1, address, strlen(address) + 1);
    return session;
}

static void send_text(const struct session *session, struct json_text text)
{
    session->realm->host.send(session->peer, text.bytes, text.length);
}

static void send_refusal(const struct session *session, int64_t id, const struct refusal *refusal)
{
    counts_add(&session->realm->metrics.refusals, refusal->code);
    send_text(session, message_refused(id, refusal));
}

static void begin(struct session *session, void *peer)
{
    struct realm *realm = session->realm;
    session->peer = peer;
    cJSON *events = NULL;
    struct awake_loft *awake = NULL;
    struct store_mark mark = store_mark(realm->store);
    session->last_id = clients_last_id(realm->store, session->player->id, session->client);
    if (!damage_was_met(realm, mark, "join")) {
        awake = awake_loft_find(realm, session->player->id);
        awake = awake ? awake : awake_loft_wake(realm, session->player->id, &events);
    }
    if (!awake) {
        session_close(session, store_error(realm->store)[0] ? CLOSE_STOPPING : CLOSE_SET_ASIDE);
        return;
    }

    awake_loft_recover_mail(awake);
    awake_loft_note_alive(awake);

    // The new session comes in before the page's old one goes, so that the loft stays awake.
    struct session *replaced = find_client(awake, session->client);
    session->awake = awake;
    DL_APPEND(awake->sessions, session);

    send_text(session,
              message_snapshot(realm->edition, session->last_id, awake_loft_day_clock(awake),
                               state_whole(session->player, &awake->loft), events));
    free(session->player);
    session->player = NULL;
    if (replaced)
        session_close(replaced, CLOSE_REPLACED);
}

void session_begin(struct session *session, void *peer)
{
    struct realm *realm = session->realm;
    int64_t player_id = session->player->id, began_us = budget_begin_work(realm);
    begin(session, peer);
    budget_charge(realm, player_id, began_us);
}

void session_note_alive(struct session *session)
{
    if (session->awake)
        awake_loft_note_alive(session->awake);
}

void session_end(struct session *session)
{
    struct awake_loft *awake = session->awake;
    topic_unsubscribe(&session->watching);
    topic_unsubscribe(&session->listening);
    if (awake) {
        awake_loft_run_due_ticks(awake);
        DL_DELETE(awake->sessions, session);
        if (!awake->sessions)
            awake_loft_sleep(awake);
    }
    free(session->player);
    free(session);
}

void session_close(struct session *session, enum close_reason why)
{
    struct realm *realm = session->realm;
    void *peer = session->peer;
    session_end(session);
    realm->host.close(peer, why);
}

static void run(struct session *session, struct call *call)
{
    struct awake_loft *awake = session->awake;
    struct change change;
    awake_loft_run_due_ticks(awake);
    awake_loft_begin_change(awake, &change);
    change.price_seen = arguments_price_seen(call->command->parameters, call->arguments);
    call->change = &change;
    call->now_ms = realm_game_ms(session->realm);
    call->screen = session->screen;
    call->session = session;
    call->result = NULL;
    struct store_mark mark = store_mark(session->realm->store);
    bool accepted = call->command->run(call);
    if (damage_was_met(session->realm, mark, call->command->type))
        accepted = refuse(&change.refusal, DAMAGED_CODE, DAMAGED_MESSAGE);
    if (!accepted) {
        send_refusal(session, call->id, &change.refusal);
        return;
    }

    counts_add(&session->realm->metrics.commands, call->command->type);
    struct update update = {0};
    if (!call->command->query) {
        int64_t pet_was_due_ms = screen_next_change_ms(session->screen, &awake->loft);
        update = awake_loft_apply(awake, &change);
        session->screen = call->screen;
        if (screen_next_change_ms(session->screen, &awake->loft) < pet_was_due_ms)
            awake_loft_set_timer(awake);
        session->last_id = call->id;
        clients_set_last_id(session->realm->store, awake->player_id, session->client, call->id,
                            realm_machine_time(session->realm).wall_ms);
    }
    send_text(session, message_accepted(call->id, update, call->result));
    awake_loft_tell(awake, update, session);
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

void session_receive(struct session *session, const char *text, size_t length)
{
    static const struct refusal too_many = {
        "rate_limited", "That was too much at once. Wait a moment, and try again."};
    struct realm *realm = session->realm;
    int64_t player_id = session->awake->player_id, began_us = budget_begin_work(realm);
    session_note_alive(session);
    switch (budget_take_command(realm, player_id)) {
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
    budget_charge(realm, player_id, began_us);
}
