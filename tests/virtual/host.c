#include "virtual/host.h"

#include "base/memory.h"
#include "protocol/json.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

#define NEVER INT64_MAX

struct virtual_alarm {
    struct virtual_host *host;
    alarm_bell *ring;
    void *owner;
    int64_t due_us;
    struct virtual_alarm *prev, *next;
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

static void dismiss(void *context, enum dismissal why)
{
    struct virtual_peer *peer = context;
    peer->visit = NULL;
    peer->dismissal = why;
}

static void *alarm_new(void *host, alarm_bell *ring, void *owner)
{
    struct virtual_alarm *alarm = memory_new(sizeof *alarm);
    *alarm = (struct virtual_alarm){.host = host, .ring = ring, .owner = owner, .due_us = NEVER};
    DL_APPEND(alarm->host->alarms, alarm);
    return alarm;
}

static void alarm_set(void *context, int64_t delay_ms)
{
    struct virtual_alarm *alarm = context;
    alarm->due_us = alarm->host->now.steady_us + delay_ms * 1000;
}

static void alarm_free(void *context)
{
    struct virtual_alarm *alarm = context;
    DL_DELETE(alarm->host->alarms, alarm);
    free(alarm);
}

bool virtual_open(struct virtual_host *host, const struct realm_settings *settings,
                  struct refusal *refusal)
{
    struct realm_host services = {host,      now,       host->cpu_time_us, hold, dismiss,
                                  alarm_new, alarm_set, alarm_free,        NULL};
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
    peer->visit = visit_new(host->realm, player, login_id, client, json_decimal(player->id));
    if (!peer->visit)
        return false;
    visit_begin(peer->visit, peer);
    return true;
}

void virtual_disconnect(struct virtual_peer *peer)
{
    if (peer->visit)
        visit_hear(peer->visit);
    virtual_cut_off(peer);
}

void virtual_cut_off(struct virtual_peer *peer)
{
    if (peer->visit)
        visit_end(peer->visit);
    peer->visit = NULL;
    if (peer->host)
        drop_held(peer->host, peer);
}

void virtual_stall(struct virtual_host *host, int64_t ms)
{
    host->now.wall_ms += ms;
    host->now.steady_us += ms * 1000;
}

static struct virtual_alarm *earliest_alarm(const struct virtual_host *host)
{
    struct virtual_alarm *alarm, *earliest = host->alarms;
    DL_FOREACH (host->alarms, alarm) {
        if (alarm->due_us < earliest->due_us)
            earliest = alarm;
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
    struct virtual_alarm *alarm;
    while ((alarm = earliest_alarm(host)) && alarm->due_us <= end_us) {
        move_on_to(host, alarm->due_us);
        alarm->due_us = NEVER;
        alarm->ring(alarm->owner);
    }
    move_on_to(host, end_us);
}
