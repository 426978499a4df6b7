#include "bench/load/crowd.h"

#include "base/memory.h"
#include "bench/load/stopwatch.h"
#include "support/bots/chance.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

enum { JOINS_AT_ONCE = 256, QUOTED_BYTES = 400 };

// A line has the cookie, the first bird and the last ring, with tabs between.
static void read_member(FILE *roster, struct member *member)
{
    char bird[24];
    if (fscanf(roster, "%79[^\t]\t%23[^\t]\t%31[^\n]\n", member->cookie, bird, member->last_ring) !=
        3)
        errx(EXIT_FAILURE, "the roster is damaged: remove build/realms");
    member->first_bird = strtoll(bird, NULL, 10);
}

void crowd_load(struct crowd *crowd)
{
    char path[PATH_MAX];
    server_realm_path(crowd->server->settings, "roster", path);
    FILE *roster = fopen(path, "r");
    crowd->members = memory_new((size_t)crowd->count * sizeof *crowd->members);

    struct chance chance = {1};
    for (size_t i = 0; i < (size_t)crowd->count; i++) {
        struct member *place = &crowd->members[chance_below(&chance, i + 1)];
        crowd->members[i] = *place;
        *place = (struct member){.crowd = crowd};
        read_member(roster, place);
    }
    fclose(roster);
}

void crowd_join(struct crowd *crowd, int64_t count)
{
    while (crowd->joined < count) {
        while (crowd->connected < count && crowd->connected - crowd->joined < JOINS_AT_ONCE)
            crowd->connect(&crowd->members[crowd->connected++]);
        stopwatch_await(&crowd->joined, crowd->joined + 1, "a join");
    }
}

void crowd_leave(struct crowd *crowd)
{
    for (int64_t i = 0; i < crowd->connected; i++) {
        link_close(crowd->members[i].link);
        crowd->members[i].joined = false;
    }
    crowd->connected = crowd->joined = crowd->snapshot_bytes = 0;
}

void member_open(struct member *member, const char *path, link_handler *on_message)
{
    member->link = link_open((struct link_request){member->crowd->server->port,
                                                   path ? path : "/ws?client=" CROWD_CLIENT,
                                                   member->cookie, on_message, member});
}

void member_joined(struct member *member, const struct delivery *snapshot)
{
    if (snapshot) {
        member_expect(delivery_has(*snapshot, member->last_ring), "the player's birds", *snapshot);
        member->crowd->snapshot_bytes += (int64_t)snapshot->length;
    }
    member->joined = true;
    member->crowd->joined++;
}

void member_expect(bool holds, const char *what, struct delivery delivery)
{
    if (!holds)
        errx(EXIT_FAILURE, "expected %s, and got: %.*s", what,
             delivery.length < QUOTED_BYTES ? (int)delivery.length : QUOTED_BYTES, delivery.bytes);
}

const char *member_expect_after(struct delivery delivery, const char *text)
{
    const char *rest = delivery_after(delivery, text);
    member_expect(rest != NULL, text, delivery);
    return rest;
}
