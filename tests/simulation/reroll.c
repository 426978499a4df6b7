#include "simulation/world.h"

#include "base/scratch.h"
#include "commands/dispatch.h"
#include "protocol/json.h"
#include "realm/players.h"
#include "simulation/file_checks.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

enum {
    STEPS = 30,
    WAIT_MS_MAX = 90000,
    TICK_MS = 15000,
    LOGIN_ID = 1,
    PLANS_TRIED = 300,
    SPENDING_COINS = 5000
};

static const double WAITS = 0.25, CRASHES = 0.15, SAME_MOVES = 0.4;

struct step {
    const char *screen;
    json_t *command; // or NULL, to wait
    int64_t wait_ms;
    json_t *outcome; // in the first take
};

struct playthrough {
    struct world *world;
    const struct keeper *keeper;
    struct virtual_host host;
    struct virtual_peer peer;
    json_t *state;
    json_t *events;          // since the step began
    const struct move *move; // the latest
    int64_t last_id;
    int64_t day_ms; // at the last snapshot
};

static void receive(void *context, const char *text, size_t length)
{
    struct playthrough *playthrough = context;
    world_trace(playthrough->world, "reroll <- %s", text);
    json_t *message = json_loadb(text, length, 0, NULL);
    if (text_is(message, "type", "snapshot")) {
        playthrough->day_ms = integer_at(message, "clock.day_ms");
        json_object_clear(playthrough->state);
        json_object_update(playthrough->state, value_at(message, "state"));
    }
    mirror_patch(playthrough->state, value_at(message, "patch"));
    json_array_extend(playthrough->events, value_at(message, "events"));
    json_decref(message);
}

static void commit(struct playthrough *playthrough)
{
    world_expect(playthrough->world, virtual_commit(&playthrough->host), "commit",
                 "in a reroll check: %s", store_error(realm_store(playthrough->host.realm)));
    scratch_reset();
}

static void open_realm(struct playthrough *playthrough)
{
    struct realm_settings settings = {
        playthrough->world->disks[DISK_SPARE].path, STORE_REFUSE, .time_scale = 1,
        .defer_writes_from = playthrough->world->scenario.defer_writes_from};
    struct refusal refusal;
    world_expect(playthrough->world, virtual_open(&playthrough->host, &settings, &refusal), "start",
                 "in a reroll check: %s", refusal.message);
}

// In between the loft sleeps, so that it wakes from the file alone.
static void reconnect(struct playthrough *playthrough)
{
    virtual_disconnect(&playthrough->peer);
    virtual_connect(&playthrough->host, &playthrough->peer, &playthrough->keeper->player, LOGIN_ID,
                    "reroll");
    commit(playthrough);
}

static void send_command(struct playthrough *playthrough, json_t *command)
{
    json_object_set_new(command, "id", json_integer(++playthrough->last_id));
    char *text = json_dumps(command, JSON_COMPACT);
    world_trace(playthrough->world, "reroll -> %s", text);
    dispatch_message(playthrough->peer.session, text, strlen(text));
    free(text);
}

static void show(struct playthrough *playthrough, const char *screen)
{
    json_t *command = json_pack("{ss ss}", "type", "screen.show", "screen", screen);
    send_command(playthrough, command);
    json_decref(command);
}

static void begin(struct playthrough *playthrough, struct world *world, const struct keeper *keeper)
{
    *playthrough = (struct playthrough){.world = world,
                                        .keeper = keeper,
                                        .host.now = world->host.now,
                                        .peer = {.receive = receive, .context = playthrough},
                                        .state = json_object(),

                                        .events = json_array()};
    disk_copy(&world->disks[DISK_SPARE], &world->disks[DISK_OWN]);
    open_realm(playthrough);
    realm_grant(playthrough->host.realm, keeper->player.id, SPENDING_COINS);
    reconnect(playthrough);
}

// Returns the contents of the file.
static json_t *end(struct playthrough *playthrough)
{
    reconnect(playthrough); // which brings the pets up to date
    virtual_disconnect(&playthrough->peer);
    commit(playthrough);
    json_t *contents = file_hash_tables(realm_store(playthrough->host.realm));
    // A crash loses the latest of the console's totals.
    json_object_del(contents, "hourly_totals");
    virtual_close(&playthrough->host);
    json_decref(playthrough->state);
    json_decref(playthrough->events);
    return contents;
}

static void perform(struct playthrough *playthrough, const struct step *step)
{
    json_array_clear(playthrough->events);
    show(playthrough, step->screen);
    if (step->command)
        send_command(playthrough, step->command);
    else
        virtual_pass(&playthrough->host, step->wait_ms);
}

static void remove_times(json_t *value) // NOLINT(misc-no-recursion)
{
    const char *key;
    json_t *member;
    void *next;
    json_object_foreach_safe(value, next, key, member)
    {
        if (fnmatch("*_ms", key, 0) == 0)
            json_object_del(value, key);
        else
            remove_times(member);
    }
    for (size_t i = 0; i < json_array_size(value); i++)
        remove_times(json_array_get(value, i));
}

// Times and pets are left to the comparison of the files: waking moves a pet on.
static json_t *outcome_of(const struct playthrough *playthrough)
{
    json_t *outcome = json_deep_copy(playthrough->state);
    json_object_del(outcome, "macaw");
    json_object_del(outcome, "hedgehog");
    json_object_set_new(outcome, "events", json_deep_copy(playthrough->events));
    remove_times(outcome);
    return outcome;
}

// Rare moves and rare plans get a turn, and runs of one move show a count that is not saved.
static json_t *choose_move(struct playthrough *playthrough, const struct view *view)
{
    const struct move *move = playthrough->move;
    if (!move || !rng_chance(view->rng, SAME_MOVES))
        move = moves_at(rng_below(view->rng, moves_count()));
    json_t *arguments = NULL;
    for (int i = 0; i < PLANS_TRIED && !arguments && !move->query; i++)
        arguments = move->plan(view);
    playthrough->move = arguments ? move : moves_choose(view, &arguments);
    return arguments;
}

static struct step play_and_record(struct playthrough *playthrough)
{
    struct rng *rng = &playthrough->world->rng;
    struct step step = {.screen = RNG_WORD(rng, "loft", "outside", "shop")};
    if (rng_chance(rng, WAITS)) {
        step.wait_ms = rng_within(rng, (struct span){1, WAIT_MS_MAX});
        return step;
    }
    const struct bot_group *group = playthrough->world->group;
    struct view view = {
        .state = playthrough->state,
        .catalog = group->catalog,
        .results = playthrough->keeper->bot->results,
        .screen = step.screen,
        .rng = rng,
        .counts = group->moves,
    };
    step.command = choose_move(playthrough, &view);
    json_object_set_new(step.command, "type", json_string(playthrough->move->type));
    return step;
}

// Takes `second`.
static void expect_same(const struct world *world, json_t *first, json_t *second, const char *what,
                        const char *when)
{
    char difference[MIRROR_DIFFERENCE_BYTES];
    world_expect(world, !mirror_difference(first, second, difference), "no second roll",
                 "%s came out differently %s, at %s", what, when, difference);
    json_decref(second);
}

// A pet's minute may end at any moment, and change what it is willing to do.
static bool is_for_pet(const json_t *command)
{
    for (const struct move *move = pet_moves; move->type; move++) {
        if (text_is(command, "type", move->type))
            return true;
    }
    return false;
}

// The try comes a millisecond late, unless a tick would fall in between.
static void try_without_commit(struct playthrough *playthrough, const struct step *step)
{
    if (!is_for_pet(step->command) && (playthrough->day_ms + 1) % TICK_MS != 0)
        playthrough->host.now.steady_us += 1000;
    int64_t last_id = playthrough->last_id;
    perform(playthrough, step);
    playthrough->last_id = last_id;

    for (const struct virtual_message *held = playthrough->host.held; held; held = held->next)
        receive(playthrough, held->text, held->length);
    expect_same(playthrough->world, step->outcome, outcome_of(playthrough),
                text_at(step->command, "type"), "when tried just before a crash");
}

// The realm's clock is as it was. The count of runs, the steady clock and all memory are new.
static void crash(struct playthrough *playthrough)
{
    struct disk *disk = &playthrough->world->disks[DISK_SPARE];
    disk->halted = true;
    virtual_close(&playthrough->host);
    disk->halted = false;
    playthrough->host.now.steady_us = 0;
    open_realm(playthrough);
    reconnect(playthrough);
}

static void repeat(struct playthrough *playthrough, const struct step *step)
{
    reconnect(playthrough);
    if (step->command && rng_chance(&playthrough->world->rng, CRASHES)) {
        try_without_commit(playthrough, step);
        crash(playthrough);
    }
    perform(playthrough, step);
    commit(playthrough);
    expect_same(playthrough->world, step->outcome, outcome_of(playthrough),
                step->command ? text_at(step->command, "type") : "a wait", "in a reroll check");
}

void reroll_check(struct world *world)
{
    const struct keeper *keeper = &world->keepers[rng_below(&world->rng, world->scenario.keepers)];
    if (!keeper->bot)
        return;
    struct step steps[STEPS];
    struct playthrough playthrough;
    begin(&playthrough, world, keeper);
    for (struct step *step = steps; step < steps + STEPS; step++) {
        *step = play_and_record(&playthrough);
        perform(&playthrough, step);
        commit(&playthrough);
        step->outcome = outcome_of(&playthrough);
    }
    json_t *contents = end(&playthrough);

    begin(&playthrough, world, keeper);
    for (struct step *step = steps; step < steps + STEPS; step++) {
        repeat(&playthrough, step);
        json_decref(step->command);
        json_decref(step->outcome);
    }
    expect_same(world, contents, end(&playthrough), "the hash of a table", "in a reroll check");
    json_decref(contents);
    world->counters->of[COUNT_REROLL_CHECKS]++;
}
