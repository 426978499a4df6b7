// Fills a new realm with players, through the realm's own code. Each buys the Trap, adopts a macaw,
// leaves a flock out, comes back six days later, lists a bird and has a place on the leaderboard.
// Each joins a street with a kit of four. One in ten enters the next race and the Derby, and their
// cookies are printed. Usage: populate PATH COUNT

#include "api/logins.h"
#include "base/scratch.h"
#include "commands/dispatch.h"
#include "daemon/host.h"
#include "realm/players.h"
#include "store/contests/standings.h"
#include "store/sql.h"
#include "support/virtual/host.h"

#include <sodium.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STARTERS = 6, PLAYERS_PER_COMMIT = 1000, PLAYERS_PER_RACER = 10, SIX_DAYS_MS = 720 * 1000 };

static struct virtual_host host;

static void ignore(void *context, const char *text, size_t length)
{
    (void)context, (void)text, (void)length;
}

__attribute__((format(printf, 2, 3))) static void command(struct virtual_peer *peer,
                                                          const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    dispatch_message(peer->session, text, (size_t)length);
}

// The Derby takes no other, and a real one would take 50 days to breed.
static void make_racers_home_bred(void)
{
    char statement[128];
    snprintf(statement, sizeof statement,
             "UPDATE birds SET origin = 'bred', breeder = player_id WHERE id %% %d = %d",
             PLAYERS_PER_RACER * STARTERS, (PLAYERS_PER_RACER - 1) * STARTERS + 1);
    sql_execute(realm_store(host.realm), statement);
}

static void settle_in(struct virtual_peer *peer, long long id)
{
    long long bird = (id - 1) * STARTERS + 1;
    command(peer, "{\"id\":1,\"type\":\"shop.buy\",\"item\":\"trap\"}");
    command(peer, "{\"id\":2,\"type\":\"flock.release\",\"birds\":[\"%lld\",\"%lld\"]}", bird + 2,
            bird + 3);
    command(peer, "{\"id\":3,\"type\":\"pet.adopt\",\"species\":\"macaw\",\"coat\":\"scarlet\","
                  "\"name\":\"Mango\"}");
}

static void take_a_roof(struct virtual_peer *peer, long long bird)
{
    command(peer, "{\"id\":5,\"type\":\"street.join\"}");
    command(peer,
            "{\"id\":6,\"type\":\"street.set_kit\",\"calls\":[\"cut\",\"drop\",\"cut\"],"
            "\"birds\":[\"%lld\",\"%lld\",\"%lld\",\"%lld\"]}",
            bird, bird + 1, bird + 2, bird + 3);
}

static void go_to_town(struct virtual_peer *peer, long long id)
{
    long long bird = (id - 1) * STARTERS + 1;
    command(peer, "{\"id\":4,\"type\":\"market.list\",\"bird\":\"%lld\",\"price\":%u}",
            bird + 1 + id % (STARTERS - 1), 1 + randombytes_uniform(5000));
    standings_add(realm_store(host.realm), (struct leaderboard){BOARD_RACING, 1}, id,
                  1 + (int)randombytes_uniform(3000), false);
    take_a_roof(peer, bird);
    if (id % PLAYERS_PER_RACER != 0)
        return;
    command(peer, "{\"id\":7,\"type\":\"contest.enter\",\"contest\":\"club\",\"bird\":\"%lld\"}",
            bird);
    command(peer, "{\"id\":8,\"type\":\"derby.enter\",\"bird\":\"%lld\"}", bird);
    char token[LOGIN_TOKEN_BYTES];
    logins_issue(host.realm, id, token);
    printf("loft_%s=%s\n", realm_tag(host.realm), token);
}

static void pay_visit(long long id, void (*play)(struct virtual_peer *peer, long long id))
{
    struct virtual_peer peer = {.receive = ignore};
    virtual_connect(&host, &peer, &(struct player){.id = id}, 0, "bench");
    play(&peer, id);
    virtual_disconnect(&peer);
    scratch_reset();
    if (id % PLAYERS_PER_COMMIT == 0)
        virtual_commit(&host);
}

int main(int argc, char **argv)
{
    if (argc != 3 || sodium_init() < 0)
        return EXIT_FAILURE;
    scratch_reset();
    host.now = host_on_loop(NULL).now(NULL);
    struct refusal refusal;
    if (!virtual_open(&host, &(struct realm_settings){argv[1], .time_scale = 1}, &refusal)) {
        fprintf(stderr, "%s\n", refusal.message);
        return EXIT_FAILURE;
    }

    long long count = strtoll(argv[2], NULL, 10);
    for (long long id = 1; id <= count; id++) {
        char name[32];
        snprintf(name, sizeof name, "keeper %lld", id);
        players_claim(realm_store(host.realm), realm_add_guest(host.realm), name,
                      "no password matches this");
        pay_visit(id, settle_in);
    }
    make_racers_home_bred();
    virtual_stall(&host, SIX_DAYS_MS);
    for (long long id = 1; id <= count; id++)
        pay_visit(id, go_to_town);

    bool saved = virtual_commit(&host);
    virtual_close(&host);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
