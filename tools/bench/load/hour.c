#include "bench/load/hour.h"

#include "bench/load/client_pool.h"
#include "bench/load/stopwatch.h"

#include <err.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HOUR_S = 3600, USUAL_S = 60 };

static const char *const watch_a_pet[] = {
    "\"type\":\"pet.adopt\",\"species\":\"macaw\",\"coat\":\"scarlet\",\"name\":\"Mango\"",
    "\"type\":\"screen.show\",\"screen\":\"aviary\"",
    NULL,
};

static const char *const rest[] = {"\"type\":\"screen.show\",\"screen\":\"loft\"", NULL};

struct lone_player {
    struct client_pool pool;
    const char *const *commands;
    struct hour_figures *figures;
    int64_t replies, updates;
    double written_before;
    double first_realm_ms, last_realm_ms; // of its updates
};

static void on_message(void *owner, struct delivery message)
{
    struct client *client = owner;
    struct lone_player *player = client->pool->context;
    if (message.length == 0)
        return;
    if (!client->joined) {
        client_joined(client, &message);
    } else if (delivery_has(message, "\"type\":\"reply\"")) {
        client_expect(delivery_has(message, "\"ok\":true"), "it to be accepted", message);
        player->replies++;
    } else if (delivery_has(message, "\"type\":\"update\"")) {
        player->last_realm_ms = strtod(client_expect_after(message, "\"realm_ms\":"), NULL);
        if (player->updates++ == 0)
            player->first_realm_ms = player->last_realm_ms;
    }
}

static void connect_player(struct client *client)
{
    client_open(client, NULL, on_message);
}

static void settle_in(struct lone_player *player, struct server *server)
{
    player->pool = (struct client_pool){server, connect_player, .context = player, .count = 1};
    client_pool_load(&player->pool);
    server_start(server);
    client_pool_join(&player->pool, 1);
    for (int64_t id = 1; player->commands[id - 1]; id++) {
        char text[160];
        snprintf(text, sizeof text, "{\"id\":%" PRId64 ",%s}", id, player->commands[id - 1]);
        raw_socket_send(player->pool.clients->raw_socket, text, strlen(text), false);
        stopwatch_await(&player->replies, id, "a reply");
    }
}

// A daemon that its fast clock did not reach would seem to write almost nothing.
static void take_figures(const struct lone_player *player)
{
    double lived_s = (player->last_realm_ms - player->first_realm_ms) / 1e3;
    if (fabs(lived_s - HOUR_S) > 0.1 * HOUR_S)
        errx(EXIT_FAILURE,
             "the player's updates span %.0f s, and not an hour: is libfaketime installed?",
             lived_s);
    double written = server_written_bytes(player->pool.server) - player->written_before;
    *player->figures = (struct hour_figures){written / 1e6, (double)player->updates};
}

void hour_run(const struct settings *settings, struct server servers[HOUR_SERVERS_MAX],
              struct figures figures[SUBJECT_COUNT])
{
    struct lone_player players[HOUR_SERVERS_MAX] = {
        {.commands = watch_a_pet, .figures = &figures[LOFTD].watching},
        {.commands = rest, .figures = &figures[LOFTD].resting},
        {.commands = watch_a_pet, .figures = &figures[BASELINE].watching},
        {.commands = rest, .figures = &figures[BASELINE].resting},
    };
    size_t each = HOUR_SERVERS_MAX / 2, count = settings->baseline ? 2 * each : each;
    double seconds = settings_seconds(settings, USUAL_S);
    for (size_t i = 0; i < count; i++) {
        servers[i] = (struct server){settings, PROGRAM_LOFTD, .is_baseline = i >= each,
                                     .clock_speed = HOUR_S / seconds};
        server_prepare(&servers[i]);
        figures[i < each ? LOFTD : BASELINE].players = 1;
    }
    for (size_t i = 0; i < count; i++)
        settle_in(&players[i], &servers[i]);

    for (size_t i = 0; i < count; i++) {
        players[i].written_before = server_written_bytes(&servers[i]);
        players[i].updates = 0;
    }
    stopwatch_wait(seconds);
    for (size_t i = 0; i < count; i++)
        take_figures(&players[i]);

    for (size_t i = 0; i < count; i++) {
        client_pool_leave(&players[i].pool);
        server_stop(&servers[i], SIGTERM);
        free(players[i].pool.clients);
    }
}
