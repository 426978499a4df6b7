// One connection to a loft: its snapshot, and the way of each of its commands.

#include "base/memory.h"
#include "realm/awake_loft.h"
#include "realm/damage.h"
#include "store/clients.h"
#include "views/state.h"

#include <inttypes.h>
#include <utlist.h>

static struct visit *find_client(const struct room *room, const char *client)
{
    struct visit *visit;
    DL_FOREACH (room->visits, visit) {
        if (strcmp(visit->client, client) == 0)
            return visit;
    }
    return NULL;
}

struct visit *visit_new(struct realm *realm, const struct player *player, int64_t login_id,
                        const char *client, const char *address)
{
    const struct room *room = room_find(realm, player->id);
    if (room && !find_client(room, client)) {
        const struct visit *other;
        int count;
        DL_COUNT(room->visits, other, count);
        if (count >= VISITS_PER_PLAYER_MAX)
            return NULL;
    }

    struct visit *visit = memory_new(sizeof *visit + strlen(client) + strlen(address) + 2);
    visit->realm = realm;
    visit->watching.visit = visit->listening.visit = visit;
    visit->login_id = login_id;
    visit->player = memory_new(sizeof *player);
    *visit->player = *player;
    visit->address = memcpy(stpcpy(visit->client, client) + 1, address, strlen(address) + 1);
    return visit;
}

static void send_text(const struct visit *visit, struct json_text text)
{
    visit->realm->host.send(visit->peer, text.bytes, text.length);
}

static void send_refusal(const struct visit *visit, int64_t id, const struct refusal *refusal)
{
    counts_add(&visit->realm->metrics.refusals, refusal->code);
    send_text(visit, message_refused(id, refusal));
}

static void begin(struct visit *visit, void *peer)
{
    struct realm *realm = visit->realm;
    visit->peer = peer;
    cJSON *events = NULL;
    struct room *room = NULL;
    struct store_mark mark = store_mark(realm->store);
    visit->last_id = clients_last_id(realm->store, visit->player->id, visit->client);
    if (!damage_was_met(realm, mark, "join")) {
        room = room_find(realm, visit->player->id);
        room = room ? room : room_wake(realm, visit->player->id, &events);
    }
    if (!room) {
        visit_dismiss(visit,
                      store_error(realm->store)[0] ? DISMISSED_STOPPING : DISMISSED_SET_ASIDE);
        return;
    }

    room_recover_mail(room);
    room_hear(room);

    // The new visit comes in before the page's old one goes, so that the loft stays awake.
    struct visit *replaced = find_client(room, visit->client);
    visit->room = room;
    DL_APPEND(room->visits, visit);

    send_text(visit, message_snapshot(realm->edition, visit->last_id, room_day_clock(room),
                                      state_whole(visit->player, &room->loft), events));
    free(visit->player);
    visit->player = NULL;
    if (replaced)
        visit_dismiss(replaced, DISMISSED_REPLACED);
}

void visit_begin(struct visit *visit, void *peer)
{
    struct realm *realm = visit->realm;
    int64_t player_id = visit->player->id, began_us = budget_begin_work(realm);
    begin(visit, peer);
    budget_charge(realm, player_id, began_us);
}

void visit_hear(struct visit *visit)
{
    if (visit->room)
        room_hear(visit->room);
}

void visit_end(struct visit *visit)
{
    struct room *room = visit->room;
    audience_leave(&visit->watching);
    audience_leave(&visit->listening);
    if (room) {
        room_run_due_ticks(room);
        DL_DELETE(room->visits, visit);
        if (!room->visits)
            room_sleep(room);
    }
    free(visit->player);
    free(visit);
}

void visit_dismiss(struct visit *visit, enum dismissal why)
{
    struct realm *realm = visit->realm;
    void *peer = visit->peer;
    visit_end(visit);
    realm->host.dismiss(peer, why);
}

static void run(struct visit *visit, struct call *call)
{
    struct room *room = visit->room;
    struct change change;
    room_run_due_ticks(room);
    room_begin_change(room, &change);
    change.price_seen = arguments_price_seen(call->command->parameters, call->arguments);
    call->change = &change;
    call->now_ms = realm_game_ms(visit->realm);
    call->screen = visit->screen;
    call->visit = visit;
    call->result = NULL;
    struct store_mark mark = store_mark(visit->realm->store);
    bool accepted = call->command->run(call);
    if (damage_was_met(visit->realm, mark, call->command->type))
        accepted = refuse(&change.refusal, DAMAGED_CODE, DAMAGED_MESSAGE);
    if (!accepted) {
        send_refusal(visit, call->id, &change.refusal);
        return;
    }

    counts_add(&visit->realm->metrics.commands, call->command->type);
    struct news news = {0};
    if (!call->command->query) {
        int64_t pet_was_due_ms = screen_next_change_ms(visit->screen, &room->loft);
        news = room_apply(room, &change);
        visit->screen = call->screen;
        if (screen_next_change_ms(visit->screen, &room->loft) < pet_was_due_ms)
            room_set_alarm(room);
        visit->last_id = call->id;
        clients_set_last_id(visit->realm->store, room->player_id, visit->client, call->id,
                            realm_machine_time(visit->realm).wall_ms);
    }
    send_text(visit, message_accepted(call->id, news, call->result));
    room_tell(room, news, visit);
}

static bool is_new(const struct visit *visit, const struct call *call, struct refusal *refusal)
{
    return call->id > visit->last_id ||
           refuse(refusal, "repeated",
                  "Command %" PRId64 " was not run, because command %" PRId64
                  " has already taken effect.",
                  call->id, visit->last_id);
}

static void parse_and_run(struct visit *visit, const char *text, size_t length)
{
    struct call call;
    struct refusal refusal;
    if (command_parse(text, length, &call, &refusal) && is_new(visit, &call, &refusal))
        run(visit, &call);
    else
        send_refusal(visit, call.id, &refusal);
}

void visit_receive(struct visit *visit, const char *text, size_t length)
{
    static const struct refusal too_many = {
        "rate_limited", "That was too much at once. Wait a moment, and try again."};
    struct realm *realm = visit->realm;
    int64_t player_id = visit->room->player_id, began_us = budget_begin_work(realm);
    visit_hear(visit);
    switch (budget_take_command(realm, player_id)) {
    case BUDGET_ALLOWED:
        parse_and_run(visit, text, length);
        break;
    case BUDGET_SPENT:
        send_refusal(visit, command_id(text, length), &too_many);
        break;
    case BUDGET_FLOODING:
        visit_dismiss(visit, DISMISSED_FLOODING);
        break;
    }
    budget_charge(realm, player_id, began_us);
}
