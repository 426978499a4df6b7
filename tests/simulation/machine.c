#include "simulation/machine.h"

#include "simulation/inspection.h"
#include "simulation/keepers.h"
#include "simulation/timekeeping.h"
#include "store/sql.h"

enum { AMBUSH_TURNS = 3 };

static const double AUDITED_STARTS = 0.25;

// About how many operations that a fault can spoil there are in each moment.
static const struct {
    int64_t writes, syncs, reads;
} operations[MOMENT_COUNT] = {
    [MOMENT_CREATION] = {100, 8, 8},  [MOMENT_START] = {20, 3, 60}, [MOMENT_COMMIT] = {12, 1, 4},
    [MOMENT_CHECKPOINT] = {12, 1, 1}, [MOMENT_STOP] = {30, 4, 20},
};

static struct disk *own_disk(struct world *world)
{
    return &world->disks[DISK_OWN];
}

static void keep(json_t **place, json_t *contents)
{
    json_decref(*place);
    *place = contents;
}

// It may come to nothing: the seed may lack the fault, or too few operations follow.
static void lay_ambush(struct world *world, enum moment moment)
{
    struct chance *chance = &world->chance;
    enum fault fault = (enum fault)(FAULT_NONE + 1 + chance_below(chance, FAULT_COUNT - 1));
    bool fatal = fault == FAULT_KILL || fault == FAULT_POWER_CUT;
    bool at_sync = fault == FAULT_SYNC || (fatal && chance_of(chance, 0.5));
    int64_t reach = fault == FAULT_READ ? operations[moment].reads : operations[moment].writes;
    if (at_sync)
        reach = operations[moment].syncs;
    if (chance_of(chance, 0.3))
        reach = 1 + reach / 6;

    struct ambush *ambush = &own_disk(world)->ambush;
    ambush->fault = world->mix.has_fault[fault] ? fault : FAULT_NONE;
    ambush->spared = chance_within(chance, (struct span){0, reach - 1});
    ambush->spares_wal = moment == MOMENT_CHECKPOINT;
    ambush->waits_for_sync = at_sync;
    ambush->keeps_coming = fault == FAULT_FULL_DISK || chance_of(chance, 0.3);
}

static void count_fault(struct world *world, enum fault fault, enum moment moment)
{
    if (fault == FAULT_NONE)
        return;
    world_trace(world, "%s (%s)", fault_names[fault], moment_names[moment]);
    world->census->faults[fault][moment]++;
}

// Ends the ambush, and returns what it did.
static enum fault call_off(struct world *world, enum moment moment)
{
    struct disk *disk = own_disk(world);
    enum fault struck = disk->struck;
    count_fault(world, struck, moment);
    disk->struck = disk->ambush.fault = FAULT_NONE;
    world->ambush_turns_left = 0;
    return struck;
}

// The process is gone, and what it would still do as it closes does not reach the disk.
static void go_down(struct world *world, enum fault cause)
{
    struct disk *disk = own_disk(world);
    disk->halted = true;
    if (world->host.realm)
        virtual_close(&world->host);
    disk->halted = false;
    keepers_cut_off(world);

    if (cause != FAULT_POWER_CUT && chance_of(&world->chance, world->mix.power_cut)) {
        cause = FAULT_POWER_CUT;
        count_fault(world, cause, MOMENT_OTHER);
    }
    if (cause == FAULT_POWER_CUT)
        disk_lose_power(disk);
    timekeeping_stay_down(world);
}

static void checkpoint_at(const struct world *world, int pages)
{
    sqlite3_wal_autocheckpoint(realm_store(world->host.realm)->db, pages);
}

static bool try_to_start(struct world *world)
{
    const struct mix *mix = &world->mix;
    enum moment moment = world->turn == 0 ? MOMENT_CREATION : MOMENT_START;
    if (chance_of(&world->chance, moment == MOMENT_CREATION ? 0.8 : mix->troubled_start))
        lay_ambush(world, moment);

    struct realm_settings settings = {own_disk(world)->path, STORE_CREATE, mix->time_scale,
                                      .commands_per_second = mix->commands_per_second};
    struct refusal refusal;
    bool opened = virtual_open(&world->host, &settings, &refusal);
    enum fault struck = call_off(world, moment);
    world_expect(world, opened || struck, "start", "%s", refusal.message);
    if (opened && !own_disk(world)->halted)
        return true;
    go_down(world, struck);
    return false;
}

void machine_start(struct world *world)
{
    while (!try_to_start(world))
        world_trace(world, "the realm does not start");
    world_trace(world, "the realm starts");
    // Half of all starts keep the store's own rule for checkpoints, until an ambush needs one.
    if (chance_of(&world->chance, 0.5))
        checkpoint_at(world, world->mix.checkpoint_pages);
    char pragma[64];
    snprintf(pragma, sizeof pragma, "PRAGMA cache_size = %d", world->mix.cache_pages);
    sql_execute(realm_store(world->host.realm), pragma);

    inspection_check_recovery(world);
    keep(&world->committed, NULL);
    keep(&world->doubtful, NULL);
    timekeeping_check_start(world);
    if (chance_of(&world->chance, AUDITED_STARTS))
        inspection_audit(world);
}

static void die_and_start(struct world *world, enum fault cause)
{
    go_down(world, cause);
    machine_start(world);
}

// The ambush is for the realm, and lets the checks' own reading pass.
static void unmolested(struct world *world, void (*look)(struct world *world))
{
    struct ambush *ambush = &own_disk(world)->ambush;
    enum fault waiting = ambush->fault;
    ambush->fault = FAULT_NONE;
    look(world);
    ambush->fault = waiting;
}

static void note_doubtful(struct world *world)
{
    struct store *store = realm_store(world->host.realm);
    keep(&world->doubtful, store_error(store)[0] ? NULL : inspection_contents(store));
}

// Returns with the process dead if the commit fails, or a fault kills it just afterwards.
static bool commit_or_die(struct world *world)
{
    struct store *store = realm_store(world->host.realm);
    struct disk *disk = own_disk(world);
    bool writes = store_needs_commit(store);
    if (world->committed)
        unmolested(world, note_doubtful);

    if (!virtual_commit(&world->host)) {
        world_expect(world, disk->struck, "commit", "it failed on a sound disk: %s",
                     store_error(store));
        go_down(world, call_off(world, MOMENT_COMMIT));
        return false;
    }
    world_expect(world, !store_error(store)[0], "failed commit", "messages were released after: %s",
                 store_error(store));
    world->census->of[COUNT_COMMITS] += writes;
    keepers_follow_commit(world);
    keep(&world->committed, world->doubtful);
    world->doubtful = NULL;

    if (disk->halted) {
        go_down(world, call_off(world, MOMENT_CHECKPOINT));
        return false;
    }
    if (writes)
        unmolested(world, timekeeping_check_commit);
    return true;
}

// What has been released so far is committed. The next start must find it.
static void note_committed(struct world *world)
{
    inspection_check_mirrors(world);
    if (!world->committed)
        world->committed = inspection_contents(realm_store(world->host.realm));
}

void machine_foresee_trouble(struct world *world)
{
    unmolested(world, note_committed);
}

void machine_commit(struct world *world)
{
    if (!commit_or_die(world)) {
        machine_start(world);
    } else if (world->committed && (own_disk(world)->struck || --world->ambush_turns_left <= 0)) {
        call_off(world, MOMENT_CHECKPOINT); // which SQLite tries again later
        checkpoint_at(world, world->mix.checkpoint_pages);
        inspection_check_mirrors(world);
        keep(&world->committed, NULL);
    }
}

void machine_set_ambush(struct world *world)
{
    machine_foresee_trouble(world);
    bool at_checkpoint = chance_of(&world->chance, 0.3);
    if (at_checkpoint)
        checkpoint_at(world, 1);
    lay_ambush(world, at_checkpoint ? MOMENT_CHECKPOINT : MOMENT_COMMIT);
    world->ambush_turns_left = AMBUSH_TURNS;
}

static void strike(struct world *world, enum fault fault)
{
    enum fault earlier = call_off(world, MOMENT_OTHER);
    count_fault(world, fault, MOMENT_OTHER);
    die_and_start(world, earlier == FAULT_POWER_CUT ? earlier : fault);
}

void machine_crash(struct world *world)
{
    strike(world, FAULT_KILL);
}

void machine_pull_the_plug(struct world *world)
{
    machine_foresee_trouble(world);
    strike(world, FAULT_POWER_CUT);
}

void machine_restart(struct world *world)
{
    world_trace(world, "the realm is told to stop");
    machine_foresee_trouble(world);
    realm_stop(world->host.realm);
    if (commit_or_die(world)) {
        call_off(world, MOMENT_CHECKPOINT);
        if (world->mix.ambush > 0)
            lay_ambush(world, MOMENT_STOP);
        virtual_close(&world->host);
        enum fault struck = call_off(world, MOMENT_STOP);
        world->census->of[COUNT_RESTARTS] += struck == FAULT_NONE;
        go_down(world, struck);
    }
    machine_start(world);
}
