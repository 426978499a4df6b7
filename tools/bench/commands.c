// Has bots play some lofts of a realm on the virtual host, and times every command and query that
// is accepted. Prints JSON: for each type, its CPU time in microseconds (or null), with that of the
// commit apart. Usage: commands PATH FIRST_PLAYER COUNT

#include "base/decimal.h"
#include "base/memory.h"
#include "base/scratch.h"
#include "commands/dispatch.h"
#include "commands/table.h"
#include "daemon/host.h"
#include "protocol/json.h"
#include "realm/players.h"
#include "support/bots/bot.h"
#include "support/virtual/host.h"
#include "views/catalog.h"

#include <math.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ROUNDS = 600, ROUND_MS = 2500, PURSE = 5000 };

struct cost {
    int runs;
    double total_us, worst_us, commit_us;
};

static struct virtual_host host;
static struct cost costs[MOVES_MAX], joining;

static double cpu_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void hear(void *tab, const char *text, size_t length)
{
    tab_receive(tab, text, length, host.now.wall_ms);
}

// Gives the commit's own time, without the bots' reading of what it releases.
static double commit(void)
{
    scratch_reset();
    double began = cpu_us();
    bool saved = realm_commit(host.realm);
    double spent_us = cpu_us() - began;
    if (!saved || !virtual_commit(&host))
        exit(EXIT_FAILURE);
    return spent_us;
}

static struct cost commit_work_since(double began)
{
    double spent_us = cpu_us() - began;
    return (struct cost){1, spent_us, spent_us, commit()};
}

static void add_cost(struct cost *sum, struct cost one)
{
    sum->runs += one.runs;
    sum->total_us += one.total_us;
    sum->worst_us = fmax(sum->worst_us, one.worst_us);
    sum->commit_us += one.commit_us;
}

static void join(struct bot_group *group, struct virtual_peer *peer, int64_t id)
{
    struct player player = {.id = id};
    snprintf(player.name, sizeof player.name, "bot%s", decimal_of(id).text);
    struct tab *tab = bot_new(group, player.name, (uint64_t)id)->tabs;
    *peer = (struct virtual_peer){.receive = hear, .context = tab};
    realm_grant(host.realm, id, PURSE);
    commit();

    tab_connecting(tab, host.now.wall_ms);
    double began = cpu_us();
    if (!virtual_connect(&host, peer, &player, 0, tab->client) || !peer->session)
        exit(EXIT_FAILURE);
    add_cost(&joining, commit_work_since(began));
}

static void time_command(const struct virtual_peer *peer, const char *text)
{
    if (!text)
        return;
    const struct tab *tab = peer->context;
    size_t index = moves_index(tab->outbox.sent->move);
    const struct move_count *made = &tab->bot->group->moves[index];
    double began = cpu_us();
    dispatch_message(peer->session, text, strlen(text));
    struct cost cost = commit_work_since(began);
    if (made->accepted > costs[index].runs)
        add_cost(&costs[index], cost);
}

// Some make sense only on arrival, as does the reading of the away report.
static void try_each_query(const struct virtual_peer *peer)
{
    for (size_t i = 0; i < moves_count(); i++) {
        if (moves_at(i)->query)
            time_command(peer, tab_command(peer->context, moves_at(i)->type));
    }
}

// Each bot makes a move of its choice, and then tries the next type in turn.
static void play_round(const struct virtual_peer *peers, size_t count, size_t round)
{
    for (size_t i = 0; i < count; i++) {
        struct tab *tab = peers[i].context;
        time_command(&peers[i], tab_next(tab));
        const struct move *move = moves_at((round + i * moves_count() / count) % moves_count());
        time_command(&peers[i], tab_command(tab, move->type));
    }
    virtual_pass(&host, ROUND_MS);
    commit();
}

static json_t *cost_json(struct cost cost)
{
    if (cost.runs == 0)
        return json_null();
    return json_pack("{sfsfsf}", "mean", cost.total_us / cost.runs, "worst", cost.worst_us,
                     "commit", cost.commit_us / cost.runs);
}

static void print_costs(void)
{
    json_t *all = json_pack("{so}", "join, a day later", cost_json(joining));
    for (size_t i = 0; i < moves_count(); i++)
        json_object_set_new(all, moves_at(i)->type, cost_json(costs[i]));
    json_dumpf(all, stdout, 0);
    json_decref(all);
}

int main(int argc, char **argv)
{
    if (argc != 4 || sodium_init() < 0)
        return EXIT_FAILURE;
    scratch_reset();
    host.now = host_on_loop(NULL).now(NULL);
    struct realm_settings settings = {argv[1], .time_scale = 1, .market_from_day = 1};
    struct refusal refusal;
    if (!virtual_open(&host, &settings, &refusal)) {
        fprintf(stderr, "%s\n", refusal.message);
        return EXIT_FAILURE;
    }

    struct json_text catalog = json_print(catalog_json(commands, command_count));
    struct bot_group *group = bot_group_new(catalog.bytes, catalog.length);
    int64_t first = strtoll(argv[2], NULL, 10);
    size_t count = strtoul(argv[3], NULL, 10);
    struct virtual_peer *peers = memory_new(count * sizeof *peers);
    for (size_t i = 0; i < count; i++) {
        join(group, &peers[i], first + (int64_t)i);
        try_each_query(&peers[i]);
    }
    for (size_t round = 0; round < ROUNDS; round++)
        play_round(peers, count, round);
    print_costs();

    for (size_t i = 0; i < count; i++)
        virtual_disconnect(&peers[i]);
    commit();
    virtual_close(&host);
    bot_group_free(group);
    free(peers);
    return EXIT_SUCCESS;
}
