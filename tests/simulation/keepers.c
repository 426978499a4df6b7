#include "simulation/keepers.h"

#include "base/memory.h"
#include "commands/dispatch.h"
#include "protocol/json.h"
#include "realm/operations/announcements.h"
#include "realm/players.h"
#include "simulation/digest.h"
#include "store/accounts/players.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    LOGIN_ID = 1,
    HALF_OPEN_MS = 60000, // three pings
    EAGER_COMMANDS = 4,
    LATE_JOINING_TURNS = 200,
    GRANT_MAX = 20000,
};

static const double GLANCES = 0.03; // the chance that a spare tab opens beside a live one

static void note_traffic(const struct connection *connection, const char *way, const char *text,
                         size_t length)
{
    struct world *world = connection->world;
    world_trace(world, "%s %s %s", connection->tab->client, way, text);
    digest_add(&world->counters->digest, text, length);
    world->counters->of[COUNT_MESSAGES]++;
}

static void receive(void *context, const char *text, size_t length)
{
    struct connection *connection = context;
    note_traffic(connection, "<-", text, length);
    tab_receive(connection->tab, text, length, connection->world->game_ms);
}

static void receive_unheard(void *connection, const char *text, size_t length)
{
    note_traffic(connection, "<- (lost)", text, length);
}

static void drop(struct virtual_peer **peer)
{
    if (*peer)
        virtual_cut_off(*peer);
    free(*peer);
    *peer = NULL;
}

static void hang_up(struct connection *connection)
{
    if (!connection->peer)
        return;
    world_trace(connection->world, "%s is disconnected", connection->tab->client);
    drop(&connection->peer);
    tab_disconnected(connection->tab);
}

static void leave_half_open(struct connection *connection)
{
    struct world *world = connection->world;
    world_trace(world, "%s is disconnected, unknown to the realm", connection->tab->client);
    world->counters->of[COUNT_HALF_OPEN]++;
    drop(&connection->half_open);
    connection->half_open = connection->peer;
    connection->half_open->receive = receive_unheard;
    connection->half_open_until_ms = world->game_ms + HALF_OPEN_MS;
    connection->peer = NULL;
    tab_disconnected(connection->tab);
}

static bool is_online(const struct keeper *keeper)
{
    bool online = false;
    for (int i = 0; i < TABS_PER_BOT; i++)
        online |= keeper->connections[i].peer != NULL;
    return online;
}

static void connect_connection(struct keeper *keeper, struct connection *connection)
{
    struct world *world = connection->world;
    world_trace(world, "%s connects", connection->tab->client);
    world->counters->of[COUNT_CONNECTIONS]++;
    world->counters->of[COUNT_SECOND_TABS] += is_online(keeper);
    tab_connecting(connection->tab, world->game_ms);
    connection->peer = memory_new(sizeof *connection->peer);
    *connection->peer = (struct virtual_peer){.receive = receive, .context = connection};
    bool admitted = virtual_connect(&world->host, connection->peer, &keeper->player, LOGIN_ID,
                                    connection->tab->client);
    world_expect(world, admitted, "connection", "%s is refused", connection->tab->client);
}

static void break_connection(struct connection *connection)
{
    if (rng_chance(&connection->world->rng, 0.5))
        hang_up(connection);
    else
        leave_half_open(connection);
}

static void play(const struct keeper *keeper, struct connection *connection)
{
    struct world *world = connection->world;
    struct rng *rng = &world->rng;
    size_t most = tab_is_eager(connection->tab) ? EAGER_COMMANDS : keeper->habit->ahead;
    for (size_t left = 1 + rng_below(rng, most); left > 0 && connection->peer->session; left--) {
        bool nonsense = rng_chance(rng, keeper->habit->nonsense);
        const char *text = nonsense ? tab_nonsense(connection->tab) : tab_next(connection->tab);
        bool breaks = rng_chance(rng, world->scenario.broken_connection);
        bool arrives = !breaks || rng_chance(rng, 0.7);
        note_traffic(connection, arrives ? "->" : "-> (lost)", text, strlen(text));
        if (arrives)
            dispatch_message(connection->peer->session, text, strlen(text));
        if (breaks) {
            world->counters->of[arrives ? COUNT_LOST_REPLIES : COUNT_LOST_COMMANDS]++;
            break_connection(connection);
            return;
        }
    }
}

static void follow_habit(struct keeper *keeper, struct connection *connection)
{
    struct world *world = connection->world;
    struct rng *rng = &world->rng;
    const struct habit *habit = keeper->habit;
    if (world->game_ms >= connection->stay_or_away_ends_ms) {
        connection->staying = !connection->staying;
        connection->stay_or_away_ends_ms =
            world->game_ms + (connection->staying
                                  ? rng_within(rng, habit->stay_ms) * world->scenario.stay_factor
                                  : rng_within(rng, habit->away_ms));
    }

    if (!connection->staying) {
        hang_up(connection);
    } else if (!connection->peer) {
        connect_connection(keeper, connection);
        if (rng_chance(rng, world->scenario.broken_connection))
            break_connection(connection);
    } else if (world->game_ms >= connection->pause_ends_ms || tab_is_eager(connection->tab)) {
        connection->pause_ends_ms = world->game_ms + rng_within(rng, habit->pause_ms);
        play(keeper, connection);
    }
}

// Its snapshot is compared with the live tab's patched state.
static void glance(struct keeper *keeper, struct connection *connection)
{
    if (connection->peer && rng_chance(&connection->world->rng, 0.3))
        hang_up(connection);
    else if (!connection->peer && is_online(keeper) && rng_chance(&connection->world->rng, GLANCES))
        connect_connection(keeper, connection);
}

static void act(struct world *world, struct keeper *keeper)
{
    for (int i = 0; i < TABS_PER_BOT; i++) {
        struct connection *connection = &keeper->connections[i];
        if (world->game_ms >= connection->half_open_until_ms)
            drop(&connection->half_open);
        if (i < keeper->habit->tabs)
            follow_habit(keeper, connection);
        else if (i == TABS_PER_BOT - 1)
            glance(keeper, connection);
    }
}

static struct player promised_player(const struct keeper *keeper)
{
    struct player player = {.id = keeper->promised_id, .guest = !keeper->named};
    snprintf(player.name, sizeof player.name, "%s%" PRId64,
             keeper->named ? "keeper-" : GUEST_NAME_PREFIX, player.id);
    return player;
}

// Most have a name, and so can trade and talk. Half begin rich, and soon reach what is dear.
static void found_loft(struct world *world, struct keeper *keeper)
{
    keeper->promised_id = realm_add_guest(world->host.realm);
    keeper->named = rng_chance(&world->rng, 0.8);
    struct player player = promised_player(keeper);
    if (keeper->named)
        players_claim(realm_store(world->host.realm), player.id, player.name, "no password");
    if (rng_chance(&world->rng, 0.5))
        realm_grant(world->host.realm, keeper->promised_id,
                    rng_within(&world->rng, (struct span){1, GRANT_MAX}));
}

void keepers_create(struct world *world)
{
    world->keepers_end = world->keepers + world->scenario.keepers;
    for (struct keeper *keeper = world->keepers; keeper < world->keepers_end; keeper++) {
        // Not reading is a matter for sockets.
        do
            keeper->habit = habit_of(rng_below(&world->rng, 2 * HABIT_SHARES));
        while (keeper->habit->deaf);
        if (keeper > world->keepers && rng_chance(&world->rng, 0.3))
            keeper->joins_in_turn = (int64_t)rng_below(&world->rng, LATE_JOINING_TURNS);
    }
}

void keepers_act(struct world *world)
{
    for (struct keeper *keeper = world->keepers; keeper < world->keepers_end; keeper++) {
        if (keeper->player.id)
            act(world, keeper);
        else if (world->turn >= keeper->joins_in_turn)
            found_loft(world, keeper);
    }
    if (rng_chance(&world->rng, world->scenario.announcement))
        announcements_tell(world->host.realm, "The realm will restart at noon.", 1);
}

static void start_playing(struct world *world, struct keeper *keeper)
{
    keeper->player = promised_player(keeper);
    keeper->promised_id = 0;
    keeper->bot = bot_new(world->group, keeper->player.name, rng_next(&world->rng));
    for (int i = 0; i < TABS_PER_BOT; i++)
        keeper->connections[i] = (struct connection){.world = world, .tab = &keeper->bot->tabs[i]};
}

void keepers_follow_commit(struct world *world)
{
    for (struct keeper *keeper = world->keepers; keeper < world->keepers_end; keeper++) {
        if (keeper->promised_id)
            start_playing(world, keeper);
        for (struct connection *connection = keeper->connections;
             connection < keeper->connections + TABS_PER_BOT; connection++) {
            if (connection->peer && !connection->peer->session)
                hang_up(connection);
        }
    }
}

void keepers_cut_off(struct world *world)
{
    for (struct keeper *keeper = world->keepers; keeper < world->keepers_end; keeper++) {
        keeper->promised_id = 0;
        for (struct connection *connection = keeper->connections;
             connection < keeper->connections + TABS_PER_BOT; connection++) {
            hang_up(connection);
            drop(&connection->half_open);
        }
    }
}

void keepers_count(struct world *world)
{
    const struct bot_group *group = world->group;
    world->counters->outcomes = group->outcomes;
    world->counters->of[COUNT_RESENT] = group->resent;
    world->counters->of[COUNT_CATCH_UPS] = group->catch_ups;
    for (size_t i = 0; i < moves_count(); i++)
        world->counters->of[COUNT_ACCEPTED] += group->moves[i].accepted;
}
