#include "soak/scout.h"

enum { PATIENCE_MS = 15000 };

struct scout {
    struct crowd *crowd;
    char cookie[COOKIE_BYTES];
    struct line *line;
    bool heard;
};

static void on_catalog(void *owner, const struct answer *answer)
{
    struct scout *scout = owner;
    scout->heard = true;
    if (answer->status == 200)
        scout->crowd->troupe = troupe_new(answer->body, answer->length);
}

static void on_guest(void *owner, const struct answer *answer)
{
    struct scout *scout = owner;
    scout->heard = true;
    snprintf(scout->cookie, sizeof scout->cookie, "%s",
             answer->status == 200 ? answer->cookie : "");
}

static void on_message(void *owner, const char *text, size_t length)
{
    struct scout *scout = owner;
    json_t *message = json_loadb(text, length, 0, NULL);
    scout->heard = true;
    scout->crowd->time_scale = integer_at(message, "clock.time_scale");
    json_decref(message);
}

static void on_end(void *owner, int status)
{
    (void)status;
    struct scout *scout = owner;
    scout->heard = true;
    scout->line = NULL;
}

static void await_news(struct scout *scout)
{
    uv_loop_t *loop = scout->crowd->loop;
    uint64_t until_ms = uv_now(loop) + PATIENCE_MS;
    for (scout->heard = false; !scout->heard && uv_now(loop) < until_ms;)
        uv_run(loop, UV_RUN_ONCE);
}

const char *scout_realm(struct crowd *crowd)
{
    static const struct line_handlers handlers = {on_message, on_end};
    struct scout scout = {.crowd = crowd};
    struct request catalog = {route_paths[ROUTE_CATALOG], NULL, ""};
    if (wire_request(crowd->wire, catalog, on_catalog, &scout))
        await_news(&scout);
    if (!crowd->troupe)
        return "No realm answers there with its catalog.";

    struct request guest = {route_paths[ROUTE_GUEST], "{}", ""};
    if (wire_request(crowd->wire, guest, on_guest, &scout))
        await_news(&scout);
    if (!scout.cookie[0])
        return "The realm gives no new loft. Start it with --signups-per-hour 0.";

    scout.line = wire_connect(crowd->wire, "scout", scout.cookie, &handlers, &scout);
    if (scout.line)
        await_news(&scout);
    if (scout.line)
        line_close(scout.line, false);
    return crowd->time_scale > 0 ? NULL : "The realm gives no snapshot.";
}
