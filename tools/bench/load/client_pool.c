#include "bench/load/client_pool.h"

#include "base/memory.h"
#include "bench/load/stopwatch.h"
#include "support/bots/rng.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

enum { JOINS_AT_ONCE = 256, QUOTED_BYTES = 400 };

// A line has the cookie, the first bird and the last ring, with tabs between.
static void read_client(FILE *roster, struct client *client)
{
    char bird[24];
    if (fscanf(roster, "%79[^\t]\t%23[^\t]\t%31[^\n]\n", client->cookie, bird, client->last_ring) !=
        3)
        errx(EXIT_FAILURE, "the roster is damaged: remove build/realms");
    client->first_bird = strtoll(bird, NULL, 10);
}

void client_pool_load(struct client_pool *pool)
{
    char path[PATH_MAX];
    server_realm_path(pool->server, "roster", path);
    FILE *roster = fopen(path, "r");
    pool->clients = memory_new((size_t)pool->count * sizeof *pool->clients);

    struct rng rng = {1};
    for (size_t i = 0; i < (size_t)pool->count; i++) {
        struct client *place = &pool->clients[rng_below(&rng, i + 1)];
        pool->clients[i] = *place;
        *place = (struct client){.pool = pool};
        read_client(roster, place);
    }
    fclose(roster);
}

void client_pool_join(struct client_pool *pool, int64_t count)
{
    while (pool->joined < count) {
        while (pool->connected < count && pool->connected - pool->joined < JOINS_AT_ONCE)
            pool->connect(&pool->clients[pool->connected++]);
        stopwatch_await(&pool->joined, pool->joined + 1, "a join");
    }
}

void client_pool_leave(struct client_pool *pool)
{
    for (int64_t i = 0; i < pool->connected; i++) {
        raw_socket_close(pool->clients[i].raw_socket);
        pool->clients[i].joined = false;
    }
    pool->connected = pool->joined = pool->snapshot_bytes = 0;
}

void client_open(struct client *client, const char *path, raw_socket_handler *on_message)
{
    client->raw_socket = raw_socket_open((struct raw_socket_request){
        client->pool->server->port, path ? path : "/ws?client=" CLIENT_POOL_CLIENT, client->cookie,
        on_message, client});
}

void client_joined(struct client *client, const struct delivery *snapshot)
{
    if (snapshot) {
        client_expect(delivery_has(*snapshot, client->last_ring), "the player's birds", *snapshot);
        client->pool->snapshot_bytes += (int64_t)snapshot->length;
    }
    client->joined = true;
    client->pool->joined++;
}

void client_expect(bool holds, const char *what, struct delivery delivery)
{
    if (!holds)
        errx(EXIT_FAILURE, "expected %s, and got: %.*s", what,
             delivery.length < QUOTED_BYTES ? (int)delivery.length : QUOTED_BYTES, delivery.bytes);
}

const char *client_expect_after(struct delivery delivery, const char *text)
{
    const char *rest = delivery_after(delivery, text);
    client_expect(rest != NULL, text, delivery);
    return rest;
}
