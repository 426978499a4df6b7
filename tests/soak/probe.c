#include "soak/driver.h"

enum { TIMEOUT_MS = 15000 };

struct probe {
    struct driver *driver;
    char cookie[COOKIE_BYTES];
    struct websocket *websocket;
    bool heard;
};

static void on_catalog(void *owner, const struct answer *answer)
{
    struct probe *probe = owner;
    probe->heard = true;
    if (answer->status == 200)
        probe->driver->group = bot_group_new(answer->body, answer->length);
}

static void on_guest(void *owner, const struct answer *answer)
{
    struct probe *probe = owner;
    probe->heard = true;
    snprintf(probe->cookie, sizeof probe->cookie, "%s",
             answer->status == 200 ? answer->cookie : "");
}

static void on_message(void *owner, const char *text, size_t length)
{
    struct probe *probe = owner;
    json_t *message = json_loadb(text, length, 0, NULL);
    probe->heard = true;
    probe->driver->time_scale = integer_at(message, "clock.time_scale");
    json_decref(message);
}

static void on_end(void *owner, int status)
{
    (void)status;
    struct probe *probe = owner;
    probe->heard = true;
    probe->websocket = NULL;
}

static void await_news(struct probe *probe)
{
    uv_loop_t *loop = probe->driver->loop;
    uint64_t until_ms = uv_now(loop) + TIMEOUT_MS;
    for (probe->heard = false; !probe->heard && uv_now(loop) < until_ms;)
        uv_run(loop, UV_RUN_ONCE);
}

const char *probe_realm(struct driver *driver)
{
    static const struct websocket_handlers handlers = {on_message, on_end};
    struct probe probe = {.driver = driver};
    struct request catalog = {route_paths[ROUTE_CATALOG], NULL, ""};
    if (sockets_request(driver->sockets, catalog, on_catalog, &probe))
        await_news(&probe);
    if (!driver->group)
        return "No realm answers there with its catalog.";

    struct request guest = {route_paths[ROUTE_GUEST], "{}", ""};
    if (sockets_request(driver->sockets, guest, on_guest, &probe))
        await_news(&probe);
    if (!probe.cookie[0])
        return "The realm gives no new loft. Start it with --signups-per-hour 0.";

    probe.websocket = sockets_connect(driver->sockets, "probe", probe.cookie, &handlers, &probe);
    if (probe.websocket)
        await_news(&probe);
    if (probe.websocket)
        websocket_close(probe.websocket, false);
    return driver->time_scale > 0 ? NULL : "The realm gives no snapshot.";
}
