#include "simulation/keepers.h"

#include "base/memory.h"
#include "protocol/json.h"
#include "simulation/digest.h"
#include "store/players.h"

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

static void note_traffic(const struct line *line, const char *way, const char *text, size_t length)
{
    struct world *world = line->world;
    world_trace(world, "%s %s %s", line->tab->client, way, text);
    digest_add(&world->census->digest, text, length);
    world->census->of[COUNT_MESSAGES]++;
}

static void receive(void *context, const char *text, size_t length)
{
    struct line *line = context;
    note_traffic(line, "<-", text, length);
    tab_receive(line->tab, text, length, line->world->game_ms);
}

static void receive_unheard(void *line, const char *text, size_t length)
{
    note_traffic(line, "<- (lost)", text, length);
}

static void drop(struct virtual_peer **peer)
{
    if (*peer)
        virtual_cut_off(*peer);
    free(*peer);
    *peer = NULL;
}

static void hang_up(struct line *line)
{
    if (!line->peer)
        return;
    world_trace(line->world, "%s is disconnected", line->tab->client);
    drop(&line->peer);
    tab_disconnected(line->tab);
}

static void leave_half_open(struct line *line)
{
    struct world *world = line->world;
    world_trace(world, "%s is disconnected, unknown to the realm", line->tab->client);
    world->census->of[COUNT_HALF_OPEN]++;
    drop(&line->half_open);
    line->half_open = line->peer;
    line->half_open->receive = receive_unheard;
    line->half_open_until_ms = world->game_ms + HALF_OPEN_MS;
    line->peer = NULL;
    tab_disconnected(line->tab);
}

static bool is_online(const struct keeper *keeper)
{
    bool online = false;
    for (int i = 0; i < TABS_PER_BOT; i++)
        online |= keeper->lines[i].peer != NULL;
    return online;
}

static void connect_line(struct keeper *keeper, struct line *line)
{
    struct world *world = line->world;
    world_trace(world, "%s connects", line->tab->client);
    world->census->of[COUNT_CONNECTIONS]++;
    world->census->of[COUNT_SECOND_TABS] += is_online(keeper);
    tab_connecting(line->tab, world->game_ms);
    line->peer = memory_new(sizeof *line->peer);
    *line->peer = (struct virtual_peer){.receive = receive, .context = line};
    bool admitted =
        virtual_connect(&world->host, line->peer, &keeper->player, LOGIN_ID, line->tab->client);
    world_expect(world, admitted, "connection", "%s is refused", line->tab->client);
}

static void break_line(struct line *line)
{
    if (chance_of(&line->world->chance, 0.5))
        hang_up(line);
    else
        leave_half_open(line);
}

static void play(const struct keeper *keeper, struct line *line)
{
    struct world *world = line->world;
    struct chance *chance = &world->chance;
    size_t most = tab_is_eager(line->tab) ? EAGER_COMMANDS : keeper->habit->ahead;
    for (size_t left = 1 + chance_below(chance, most); left > 0 && line->peer->session; left--) {
        bool nonsense = chance_of(chance, keeper->habit->nonsense);
        const char *text = nonsense ? tab_nonsense(line->tab) : tab_next(line->tab);
        bool breaks = chance_of(chance, world->mix.broken_line);
        bool arrives = !breaks || chance_of(chance, 0.7);
        note_traffic(line, arrives ? "->" : "-> (lost)", text, strlen(text));
        if (arrives)
            session_receive(line->peer->session, text, strlen(text));
        if (breaks) {
            world->census->of[arrives ? COUNT_LOST_REPLIES : COUNT_LOST_COMMANDS]++;
            break_line(line);
            return;
        }
    }
}

static void follow_habit(struct keeper *keeper, struct line *line)
{
    struct world *world = line->world;
    struct chance *chance = &world->chance;
    const struct habit *habit = keeper->habit;
    if (world->game_ms >= line->stay_or_away_ends_ms) {
        line->staying = !line->staying;
        line->stay_or_away_ends_ms =
            world->game_ms + (line->staying
                                  ? chance_within(chance, habit->stay_ms) * world->mix.patience
                                  : chance_within(chance, habit->away_ms));
    }

    if (!line->staying) {
        hang_up(line);
    } else if (!line->peer) {
        connect_line(keeper, line);
        if (chance_of(chance, world->mix.broken_line))
            break_line(line);
    } else if (world->game_ms >= line->pause_ends_ms || tab_is_eager(line->tab)) {
        line->pause_ends_ms = world->game_ms + chance_within(chance, habit->pause_ms);
        play(keeper, line);
    }
}

// Its snapshot is compared with the live tab's patched state.
static void glance(struct keeper *keeper, struct line *line)
{
    if (line->peer && chance_of(&line->world->chance, 0.3))
        hang_up(line);
    else if (!line->peer && is_online(keeper) && chance_of(&line->world->chance, GLANCES))
        connect_line(keeper, line);
}

static void act(struct world *world, struct keeper *keeper)
{
    for (int i = 0; i < TABS_PER_BOT; i++) {
        struct line *line = &keeper->lines[i];
        if (world->game_ms >= line->half_open_until_ms)
            drop(&line->half_open);
        if (i < keeper->habit->tabs)
            follow_habit(keeper, line);
        else if (i == TABS_PER_BOT - 1)
            glance(keeper, line);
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
    keeper->named = chance_of(&world->chance, 0.8);
    struct player player = promised_player(keeper);
    if (keeper->named)
        players_claim(realm_store(world->host.realm), player.id, player.name, "no password");
    if (chance_of(&world->chance, 0.5))
        realm_grant(world->host.realm, keeper->promised_id,
                    chance_within(&world->chance, (struct span){1, GRANT_MAX}));
}

void keepers_cast(struct world *world)
{
    world->keepers_end = world->keepers + world->mix.keepers;
    for (struct keeper *keeper = world->keepers; keeper < world->keepers_end; keeper++) {
        // Not reading is a matter for sockets.
        do
            keeper->habit = habit_of(chance_below(&world->chance, 2 * HABIT_SHARES));
        while (keeper->habit->deaf);
        if (keeper > world->keepers && chance_of(&world->chance, 0.3))
            keeper->joins_in_turn = (int64_t)chance_below(&world->chance, LATE_JOINING_TURNS);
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
    if (chance_of(&world->chance, world->mix.announcement))
        realm_announce(world->host.realm, "The realm will restart at noon.");
}

static void move_in(struct world *world, struct keeper *keeper)
{
    keeper->player = promised_player(keeper);
    keeper->promised_id = 0;
    keeper->bot = bot_new(world->troupe, keeper->player.name, chance_next(&world->chance));
    for (int i = 0; i < TABS_PER_BOT; i++)
        keeper->lines[i] = (struct line){.world = world, .tab = &keeper->bot->tabs[i]};
}

void keepers_follow_commit(struct world *world)
{
    for (struct keeper *keeper = world->keepers; keeper < world->keepers_end; keeper++) {
        if (keeper->promised_id)
            move_in(world, keeper);
        for (struct line *line = keeper->lines; line < keeper->lines + TABS_PER_BOT; line++) {
            if (line->peer && !line->peer->session)
                hang_up(line);
        }
    }
}

void keepers_cut_off(struct world *world)
{
    for (struct keeper *keeper = world->keepers; keeper < world->keepers_end; keeper++) {
        keeper->promised_id = 0;
        for (struct line *line = keeper->lines; line < keeper->lines + TABS_PER_BOT; line++) {
            hang_up(line);
            drop(&line->half_open);
        }
    }
}

void keepers_count(struct world *world)
{
    const struct troupe *troupe = world->troupe;
    world->census->outcomes = troupe->outcomes;
    world->census->of[COUNT_RESENT] = troupe->resent;
    world->census->of[COUNT_CATCH_UPS] = troupe->catch_ups;
    for (size_t i = 0; i < moves_count(); i++)
        world->census->of[COUNT_ACCEPTED] += troupe->moves[i].accepted;
}
