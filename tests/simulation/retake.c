#include "simulation/retake.h"

#include "protocol/json.h"
#include "simulation/inspection.h"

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

struct take {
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
    struct take *take = context;
    world_trace(take->world, "retake <- %s", text);
    json_t *message = json_loadb(text, length, 0, NULL);
    if (text_is(message, "type", "snapshot")) {
        take->day_ms = integer_at(message, "clock.day_ms");
        json_object_clear(take->state);
        json_object_update(take->state, value_at(message, "state"));
    }
    mirror_patch(take->state, value_at(message, "patch"));
    json_array_extend(take->events, value_at(message, "events"));
    json_decref(message);
}

static void commit(struct take *take)
{
    world_expect(take->world, virtual_commit(&take->host), "commit", "in a retake: %s",
                 store_error(realm_store(take->host.realm)));
    json_reset();
}

static void open_realm(struct take *take)
{
    struct realm_settings settings = {take->world->disks[DISK_SPARE].path, STORE_REFUSE,
                                      .time_scale = 1};
    struct refusal refusal;
    world_expect(take->world, virtual_open(&take->host, &settings, &refusal), "start",
                 "in a retake: %s", refusal.message);
}

// In between the loft sleeps, so that it wakes from the file alone.
static void reconnect(struct take *take)
{
    virtual_disconnect(&take->peer);
    virtual_connect(&take->host, &take->peer, &take->keeper->player, LOGIN_ID, "retake");
    commit(take);
}

static void send_command(struct take *take, json_t *command)
{
    json_object_set_new(command, "id", json_integer(++take->last_id));
    char *text = json_dumps(command, JSON_COMPACT);
    world_trace(take->world, "retake -> %s", text);
    session_receive(take->peer.session, text, strlen(text));
    free(text);
}

static void show(struct take *take, const char *screen)
{
    json_t *command = json_pack("{ss ss}", "type", "screen.show", "screen", screen);
    send_command(take, command);
    json_decref(command);
}

static void begin(struct take *take, struct world *world, const struct keeper *keeper)
{
    *take = (struct take){.world = world,
                          .keeper = keeper,
                          .host.now = world->host.now,
                          .peer = {.receive = receive, .context = take},
                          .state = json_object(),

                          .events = json_array()};
    disk_copy(&world->disks[DISK_SPARE], &world->disks[DISK_OWN]);
    open_realm(take);
    realm_grant(take->host.realm, keeper->player.id, SPENDING_COINS);
    reconnect(take);
}

// Returns the contents of the file.
static json_t *end(struct take *take)
{
    reconnect(take); // which brings the pets up to date
    virtual_disconnect(&take->peer);
    commit(take);
    json_t *contents = inspection_contents(realm_store(take->host.realm));
    virtual_close(&take->host);
    json_decref(take->state);
    json_decref(take->events);
    return contents;
}

static void perform(struct take *take, const struct step *step)
{
    json_array_clear(take->events);
    show(take, step->screen);
    if (step->command)
        send_command(take, step->command);
    else
        virtual_pass(&take->host, step->wait_ms);
}

static void strike_out_times(json_t *value) // NOLINT(misc-no-recursion)
{
    const char *key;
    json_t *member;
    void *next;
    json_object_foreach_safe(value, next, key, member)
    {
        if (fnmatch("*_ms", key, 0) == 0)
            json_object_del(value, key);
        else
            strike_out_times(member);
    }
    for (size_t i = 0; i < json_array_size(value); i++)
        strike_out_times(json_array_get(value, i));
}

// Times and pets are left to the comparison of the files: waking moves a pet on.
static json_t *outcome_of(const struct take *take)
{
    json_t *outcome = json_deep_copy(take->state);
    json_object_del(outcome, "macaw");
    json_object_del(outcome, "hedgehog");
    json_object_set_new(outcome, "events", json_deep_copy(take->events));
    strike_out_times(outcome);
    return outcome;
}

// Rare moves and rare plans get a turn, and runs of one move show a count that is not saved.
static json_t *choose_move(struct take *take, const struct view *view)
{
    const struct move *move = take->move;
    if (!move || !chance_of(view->chance, SAME_MOVES))
        move = moves_at(chance_below(view->chance, moves_count()));
    json_t *arguments = NULL;
    for (int i = 0; i < PLANS_TRIED && !arguments && !move->query; i++)
        arguments = move->plan(view);
    take->move = arguments ? move : moves_choose(view, &arguments);
    return arguments;
}

static struct step improvise(struct take *take)
{
    struct chance *chance = &take->world->chance;
    struct step step = {.screen = CHANCE_WORD(chance, "loft", "outside", "shop")};
    if (chance_of(chance, WAITS)) {
        step.wait_ms = chance_within(chance, (struct span){1, WAIT_MS_MAX});
        return step;
    }
    const struct troupe *troupe = take->world->troupe;
    struct view view = {
        .state = take->state,
        .catalog = troupe->catalog,
        .results = take->keeper->bot->results,
        .screen = step.screen,
        .chance = chance,
        .counts = troupe->moves,
    };
    step.command = choose_move(take, &view);
    json_object_set_new(step.command, "type", json_string(take->move->type));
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
static void try_without_commit(struct take *take, const struct step *step)
{
    if (!is_for_pet(step->command) && (take->day_ms + 1) % TICK_MS != 0)
        take->host.now.steady_us += 1000;
    int64_t last_id = take->last_id;
    perform(take, step);
    take->last_id = last_id;

    for (const struct virtual_message *held = take->host.held; held; held = held->next)
        receive(take, held->text, held->length);
    expect_same(take->world, step->outcome, outcome_of(take), text_at(step->command, "type"),
                "when tried just before a crash");
}

// The realm's clock is as it was. The count of runs, the steady clock and all memory are new.
static void crash(struct take *take)
{
    struct disk *disk = &take->world->disks[DISK_SPARE];
    disk->halted = true;
    virtual_close(&take->host);
    disk->halted = false;
    take->host.now.steady_us = 0;
    open_realm(take);
    reconnect(take);
}

static void repeat(struct take *take, const struct step *step)
{
    reconnect(take);
    if (step->command && chance_of(&take->world->chance, CRASHES)) {
        try_without_commit(take, step);
        crash(take);
    }
    perform(take, step);
    commit(take);
    expect_same(take->world, step->outcome, outcome_of(take),
                step->command ? text_at(step->command, "type") : "a wait", "in a retake");
}

void retake_check(struct world *world)
{
    const struct keeper *keeper = &world->keepers[chance_below(&world->chance, world->mix.keepers)];
    if (!keeper->bot)
        return;
    struct step steps[STEPS];
    struct take take;
    begin(&take, world, keeper);
    for (struct step *step = steps; step < steps + STEPS; step++) {
        *step = improvise(&take);
        perform(&take, step);
        commit(&take);
        step->outcome = outcome_of(&take);
    }
    json_t *contents = end(&take);

    begin(&take, world, keeper);
    for (struct step *step = steps; step < steps + STEPS; step++) {
        repeat(&take, step);
        json_decref(step->command);
        json_decref(step->outcome);
    }
    expect_same(world, contents, end(&take), "the hash of a table", "in a retake");
    json_decref(contents);
    world->census->of[COUNT_RETAKES]++;
}
