#include "support/virtual/host.h"

#include "base/decimal.h"
#include "base/memory.h"
#include "realm/lifecycle.h"
#include "realm/session.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

#define NEVER INT64_MAX

struct virtual_timer {
    struct virtual_host *host;
    timer_callback *callback;
    void *owner;
    int64_t due_us;
    struct virtual_timer *prev, *next;
};

static struct machine_time now(void *host)
{
    return ((struct virtual_host *)host)->now;
}

static void hold(void *peer, const char *text, size_t length)
{
    struct virtual_message *message = memory_new(sizeof *message + length + 1);
    message->peer = peer;
    message->length = length;
    memcpy(message->text, text, length);
    DL_APPEND(message->peer->host->held, message);
}

// With NULL, what is held for anyone.
static void drop_held(struct virtual_host *host, const struct virtual_peer *peer)
{
    struct virtual_message *message, *next, *held = host->held;
    host->held = NULL;
    DL_FOREACH_SAFE (held, message, next) {
        if (peer && message->peer != peer)
            DL_APPEND(host->held, message);
        else
            free(message);
    }
}

static void close_session(void *context, enum close_reason why)
{
    struct virtual_peer *peer = context;
    peer->session = NULL;
    peer->close_reason = why;
}

static void *timer_new(void *host, timer_callback *callback, void *owner)
{
    struct virtual_timer *timer = memory_new(sizeof *timer);
    *timer =
        (struct virtual_timer){.host = host, .callback = callback, .owner = owner, .due_us = NEVER};
    DL_APPEND(timer->host->timers, timer);
    return timer;
}

static void timer_set(void *context, int64_t delay_ms)
{
    struct virtual_timer *timer = context;
    timer->due_us = timer->host->now.steady_us + delay_ms * 1000;
}

static void timer_free(void *context)
{
    struct virtual_timer *timer = context;
    DL_DELETE(timer->host->timers, timer);
    free(timer);
}

bool virtual_open(struct virtual_host *host, const struct realm_settings *settings,
                  struct refusal *refusal)
{
    struct realm_host services = {host,      now,       host->cpu_time_us, hold, close_session,
                                  timer_new, timer_set, timer_free,        NULL};
    host->realm = realm_open(settings, &services, refusal);
    if (host->realm)
        realm_start(host->realm);
    return host->realm;
}

void virtual_close(struct virtual_host *host)
{
    realm_stop(host->realm);
    realm_close(host->realm);
    host->realm = NULL;
    drop_held(host, NULL);
}

bool virtual_commit(struct virtual_host *host)
{
    if (!realm_commit(host->realm))
        return false;
    const struct virtual_message *message;
    DL_FOREACH (host->held, message)
        message->peer->receive(message->peer->context, message->text, message->length);
    drop_held(host, NULL);
    return true;
}

bool virtual_connect(struct virtual_host *host, struct virtual_peer *peer,
                     const struct player *player, int64_t login_id, const char *client)
{
    peer->host = host;
    peer->session = session_new(host->realm, player, login_id, client, decimal_of(player->id).text);
    if (!peer->session)
        return false;
    session_begin(peer->session, peer);
    return true;
}

void virtual_disconnect(struct virtual_peer *peer)
{
    if (peer->session)
        session_note_alive(peer->session);
    virtual_cut_off(peer);
}

void virtual_cut_off(struct virtual_peer *peer)
{
    if (peer->session)
        session_end(peer->session);
    peer->session = NULL;
    if (peer->host)
        drop_held(peer->host, peer);
}

void virtual_stall(struct virtual_host *host, int64_t ms)
{
    host->now.wall_ms += ms;
    host->now.steady_us += ms * 1000;
}

static struct virtual_timer *earliest_timer(const struct virtual_host *host)
{
    struct virtual_timer *timer, *earliest = host->timers;
    DL_FOREACH (host->timers, timer) {
        if (timer->due_us < earliest->due_us)
            earliest = timer;
    }
    return earliest;
}

static void move_on_to(struct virtual_host *host, int64_t steady_us)
{
    if (steady_us > host->now.steady_us)
        virtual_stall(host, (steady_us - host->now.steady_us) / 1000);
}

void virtual_pass(struct virtual_host *host, int64_t ms)
{
    int64_t end_us = host->now.steady_us + ms * 1000;
    struct virtual_timer *timer;
    while ((timer = earliest_timer(host)) && timer->due_us <= end_us) {
        move_on_to(host, timer->due_us);
        timer->due_us = NEVER;
        timer->callback(timer->owner);
    }
    move_on_to(host, end_us);
}
