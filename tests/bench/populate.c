// Fills a new realm with players, through the realm's own code. Each buys the Trap, adopts a macaw,
// leaves a flock out, and comes back six days later. Usage: populate PATH COUNT

#include "app/host.h"
#include "protocol/json.h"
#include "store/players.h"

#include <sodium/core.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STARTERS = 6, PLAYERS_PER_COMMIT = 1000 };

static struct machine_time pretended;

static struct machine_time now(void *context)
{
    (void)context;
    return pretended;
}

static void discard(void *peer, const char *text, size_t length)
{
    (void)peer, (void)text, (void)length;
}

static void *no_alarm(void *context, struct room *room)
{
    (void)room;
    return context;
}

static void never_ring(void *alarm, int64_t delay_ms)
{
    (void)alarm, (void)delay_ms;
}

static void forget_alarm(void *alarm)
{
    (void)alarm;
}

static void command(struct visit *visit, int id, const char *type, const char *fields)
{
    char text[256];
    snprintf(text, sizeof text, "{\"id\":%d,\"type\":\"%s\",%s}", id, type, fields);
    visit_receive(visit, text, strlen(text));
}

static void pay_visit(struct realm *realm, long long id, bool first)
{
    struct visit *visit = visit_new(realm, &(struct player){.id = id}, 0, "bench");
    visit_begin(visit, NULL);
    if (first) {
        char release[64];
        long long bird = (id - 1) * STARTERS + 1;
        snprintf(release, sizeof release, "\"birds\":[\"%lld\",\"%lld\"]", bird + 2, bird + 3);
        command(visit, 1, "shop.buy", "\"item\":\"trap\"");
        command(visit, 2, "flock.release", release);
        command(visit, 3, "pet.adopt",
                "\"species\":\"macaw\",\"coat\":\"scarlet\",\"name\":\"Mango\"");
    }
    visit_end(visit);
    json_reset();
    if (id % PLAYERS_PER_COMMIT == 0)
        realm_commit(realm);
}

int main(int argc, char **argv)
{
    if (argc != 3 || sodium_init() < 0)
        return EXIT_FAILURE;
    json_reset();
    pretended = host_on_loop(NULL).now(NULL);
    struct realm_host host = {NULL, now, discard, NULL, no_alarm, never_ring, forget_alarm};
    struct refusal refusal;
    struct realm *realm =
        realm_open(&(struct realm_settings){argv[1], .time_scale = 1000}, &host, &refusal);
    if (!realm) {
        fprintf(stderr, "%s\n", refusal.message);
        return EXIT_FAILURE;
    }

    long long count = strtoll(argv[2], NULL, 10);
    for (long long id = 1; id <= count; id++) {
        char name[32];
        snprintf(name, sizeof name, "keeper %lld", id);
        players_claim(realm_store(realm), realm_add_guest(realm), name, name,
                      "no password matches this");
        pay_visit(realm, id, true);
    }
    pretended.steady_us += 720 * 1000; // six days, at this time scale
    for (long long id = 1; id <= count; id++)
        pay_visit(realm, id, false);

    bool saved = realm_commit(realm);
    realm_close(realm);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
