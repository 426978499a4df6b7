#include "daemon/host.h"

#include "base/cpu_time.h"
#include "base/memory.h"
#include "net/net.h"
#include "protocol/json.h"

#include <stdlib.h>

static struct machine_time now(void *loop)
{
    (void)loop;
    struct timespec wall;
    clock_gettime(CLOCK_REALTIME, &wall);
    return (struct machine_time){
        .wall_ms = (int64_t)wall.tv_sec * 1000 + wall.tv_nsec / 1000000,
        .steady_us = (int64_t)(uv_hrtime() / 1000),
    };
}

static void send_text(void *peer, const char *text, size_t length)
{
    net_send(peer, text, length);
}

static void ping(void *peer)
{
    net_ping(peer);
}

static void dismiss(void *peer, enum dismissal why)
{
    static const struct {
        uint16_t code;
        const char *reason;
    } closes[] = {
        [DISMISSED_REPLACED] = {4000, "This page has connected again."},
        [DISMISSED_LOGGED_OUT] = {4001, "logged_out"},
        [DISMISSED_TOO_MANY_LOGINS] = {4001, "too_many_logins"},
        [DISMISSED_PASSWORD_CHANGED] = {4001, "password_changed"},
        [DISMISSED_BANNED] = {4001, "banned"},
        [DISMISSED_DELETED] = {4001, "deleted"},
        [DISMISSED_FLOODING] = {1008, "Too many commands."},
        [DISMISSED_STOPPING] = {1001, "The realm is stopping."},
        [DISMISSED_SET_ASIDE] = {4002, "This loft is set aside until an admin has mended it."},
    };
    net_close(peer, closes[why].code, closes[why].reason);
}

struct alarm {
    uv_timer_t timer; // first, so that either pointer is the other
    alarm_bell *ring;
};

static void on_alarm(uv_timer_t *timer)
{
    ((struct alarm *)timer)->ring(timer->data);
    json_reset();
}

static void *alarm_new(void *loop, alarm_bell *ring, void *owner)
{
    struct alarm *alarm = memory_new(sizeof *alarm);
    uv_timer_init(loop, &alarm->timer);
    alarm->timer.data = owner;
    alarm->ring = ring;
    return alarm;
}

static void alarm_set(void *alarm, int64_t delay_ms)
{
    uv_timer_start(alarm, on_alarm, (uint64_t)delay_ms, 0);
}

static void free_handle(uv_handle_t *handle)
{
    free(handle);
}

static void alarm_free(void *alarm)
{
    uv_close(alarm, free_handle);
}

struct realm_host host_on_loop(uv_loop_t *loop)
{
    return (struct realm_host){loop,      now,       cpu_time_us, send_text, dismiss,
                               alarm_new, alarm_set, alarm_free,  ping};
}
