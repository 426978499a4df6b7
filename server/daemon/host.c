#include "daemon/host.h"

#include "base/clocks.h"
#include "base/memory.h"
#include "base/scratch.h"
#include "net/net.h"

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

static void close_session(void *peer, enum close_reason why)
{
    static const struct {
        uint16_t code;
        const char *reason;
    } closes[] = {
        [CLOSE_REPLACED] = {4000, "This page has connected again."},
        [CLOSE_LOGGED_OUT] = {4001, "logged_out"},
        [CLOSE_TOO_MANY_LOGINS] = {4001, "too_many_logins"},
        [CLOSE_PASSWORD_CHANGED] = {4001, "password_changed"},
        [CLOSE_RECOVERED] = {4001, "recovered"},
        [CLOSE_ENDED_ELSEWHERE] = {4001, "ended_elsewhere"},
        [CLOSE_BANNED] = {4001, "banned"},
        [CLOSE_DELETED] = {4001, "deleted"},
        [CLOSE_FLOODING] = {1008, "Too many commands."},
        [CLOSE_STOPPING] = {1001, "The realm is stopping."},
        [CLOSE_SET_ASIDE] = {4002, "This loft is set aside until an admin has mended it."},
    };
    net_close(peer, closes[why].code, closes[why].reason);
}

struct timer {
    uv_timer_t handle; // first, so that either pointer is the other
    timer_callback *callback;
};

static void on_timer(uv_timer_t *handle)
{
    ((struct timer *)handle)->callback(handle->data);
    scratch_reset();
}

static void *timer_new(void *loop, timer_callback *callback, void *owner)
{
    struct timer *timer = memory_new(sizeof *timer);
    uv_timer_init(loop, &timer->handle);
    timer->handle.data = owner;
    timer->callback = callback;
    return timer;
}

static void timer_set(void *timer, int64_t delay_ms)
{
    uv_timer_start(timer, on_timer, (uint64_t)delay_ms, 0);
}

static void free_handle(uv_handle_t *handle)
{
    free(handle);
}

static void timer_free(void *timer)
{
    uv_close(timer, free_handle);
}

struct realm_host host_on_loop(uv_loop_t *loop)
{
    return (struct realm_host){loop,      now,       cpu_time_us, send_text, close_session,
                               timer_new, timer_set, timer_free,  ping};
}
