// Greedy accounts at an address of their own. In the hostile bots' shifts, each floods its socket
// with costly commands until the realm closes it, comes straight back, and asks for exports too.

#include "base/array.h"
#include "base/memory.h"
#include "soak/driver.h"

#include <inttypes.h>
#include <string.h>

enum { FLOOD_COMMANDS = 2000, COMMANDS_AHEAD = 100, MARKS = 500 };

static const char address[] = "127.0.0.2";

struct flooder {
    struct driver *driver;
    uv_timer_t timer;
    char cookie[COOKIE_BYTES];
    bool asking;
    struct websocket *websocket;
    int64_t last_id, answered_id; // of this socket's flood
};

static void send_command(struct flooder *flooder, int64_t id)
{
    char name[1 + 2 * MARKS + 1];
    char *end = stpcpy(name, "a");
    for (int i = 0; i < MARKS; i++)
        end = stpcpy(end, i % 2 ? "\u0316" : "\u0301");
    const char *const commands[][3] = {
        {"keeper.find", "name", name},
        {"lab.checks", "species", "macaw"},
        {"screen.show", "screen", "loft"},
    };
    const char *const *command = commands[(size_t)id % ARRAY_LENGTH(commands)];
    char text[sizeof name + 128];
    int length = snprintf(text, sizeof text, "{\"id\":%" PRId64 ",\"type\":\"%s\",\"%s\":\"%s\"}",
                          id, command[0], command[1], command[2]);
    websocket_send(flooder->websocket, text, (size_t)length, false);
}

static void on_message(void *owner, const char *text, size_t length)
{
    struct flooder *flooder = owner;
    struct findings *findings = &flooder->driver->group->findings;
    json_t *message = json_loadb(text, length, 0, NULL);
    if (text_is(message, "type", "snapshot")) {
        flooder->answered_id = integer_at(message, "last_id");
        flooder->last_id = flooder->answered_id + FLOOD_COMMANDS;
        for (int i = 1; i <= COMMANDS_AHEAD; i++)
            send_command(flooder, flooder->answered_id + i);
        flooder->driver->floods++;
    } else if (text_is(message, "type", "reply")) {
        findings_check(findings, PROMISE_REPLIES,
                       integer_at(message, "id") == ++flooder->answered_id,
                       "a flooder's reply came out of turn: %.*s", (int)length, text);
        findings_check(findings, PROMISE_FAIRNESS, flooder->answered_id != flooder->last_id,
                       "a flood of %d commands was not cut off", FLOOD_COMMANDS);
        send_command(flooder, flooder->answered_id + COMMANDS_AHEAD);
    }
    json_decref(message);
}

static void on_end(void *owner, int status)
{
    (void)status;
    ((struct flooder *)owner)->websocket = NULL;
}

static void on_answer(void *owner, const struct answer *answer)
{
    struct flooder *flooder = owner;
    flooder->asking = false;
    if (answer->status == 200 && !flooder->cookie[0])
        snprintf(flooder->cookie, sizeof flooder->cookie, "%s", answer->cookie);
}

static void on_timer(uv_timer_t *timer)
{
    static const struct websocket_handlers handlers = {on_message, on_end};
    struct flooder *flooder = timer->data;
    struct driver *driver = flooder->driver;
    uv_timer_start(timer, on_timer, driver_backoff_ms(driver), 0);
    if (driver->hostile_rest || driver->final_comparison) {
        if (flooder->websocket)
            websocket_close(flooder->websocket, true);
        flooder->websocket = NULL;
        return;
    }

    struct request request = {route_paths[flooder->cookie[0] ? ROUTE_EXPORT : ROUTE_GUEST], "{}",
                              flooder->cookie};
    if (!flooder->asking)
        flooder->asking =
            sockets_request(sockets_from(driver->sockets, address), request, on_answer, flooder);
    if (flooder->cookie[0] && !flooder->websocket)
        flooder->websocket = sockets_connect(sockets_from(driver->sockets, address), "flooder",
                                             flooder->cookie, &handlers, flooder);
}

void driver_add_flooder(struct driver *driver)
{
    struct flooder *flooder = memory_new(sizeof *flooder);
    flooder->driver = driver;
    uv_timer_init(driver->loop, &flooder->timer);
    flooder->timer.data = flooder;
    uv_timer_start(&flooder->timer, on_timer, driver_backoff_ms(driver), 0);
}
