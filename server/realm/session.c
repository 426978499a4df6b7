#include "realm/session.h"

#include "base/memory.h"
#include "realm/awake_loft.h"
#include "realm/damage.h"
#include "realm/operations/profile.h"
#include "realm/realm_private.h"
#include "store/accounts/players.h"
#include "views/state.h"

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
    session->login_id = login_id;
    session->player = memory_new(sizeof *player);
    *session->player = *player;
    session->address = memcpy(stpcpy(session->client, client) + 1, address, strlen(address) + 1);
    return session;
}

void session_send(const struct session *session, struct json_text text)
{
    session->realm->host.send(session->peer, text.bytes, text.length);
}

static void begin(struct session *session, void *peer)
{
    struct realm *realm = session->realm;
    session->peer = peer;
    session->watching = (struct subscriber){.peer = peer, .player_id = session->player->id};
    for (size_t channel = 0; channel < CHANNEL_COUNT; channel++)
        session->listening[channel] = session->watching;
    struct json_text events = {0};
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

    session_send(session,
                 message_snapshot(realm->edition, session->last_id, awake_loft_day_clock(awake),
                                  state_whole(session->player, &awake->loft), events,
                                  profile_json(realm, AUDIENCE_LIVE)));
    free(session->player);
    session->player = NULL;
    if (replaced)
        session_close(replaced, CLOSE_REPLACED);
}

void session_begin(struct session *session, void *peer)
{
    struct realm *realm = session->realm;
    int64_t player_id = session->player->id, began_us = budget_begin_work(&realm->budgets);
    begin(session, peer);
    budget_charge(&realm->budgets, player_id, began_us);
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
    for (size_t channel = 0; channel < CHANNEL_COUNT; channel++)
        topic_unsubscribe(&session->listening[channel]);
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
