#include "simulation/machine.h"

#include "realm/lifecycle.h"
#include "simulation/file_checks.h"
#include "simulation/keepers.h"
#include "simulation/timekeeping.h"
#include "store/sql.h"

enum { ARMED_FAULT_TURNS = 3 };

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
static void arm_fault(struct world *world, enum moment moment)
{
    struct rng *rng = &world->rng;
    enum fault fault = (enum fault)(FAULT_NONE + 1 + rng_below(rng, FAULT_COUNT - 1));
    bool fatal = fault == FAULT_KILL || fault == FAULT_POWER_CUT;
    bool at_sync = fault == FAULT_SYNC || (fatal && rng_chance(rng, 0.5));
    int64_t reach = fault == FAULT_READ ? operations[moment].reads : operations[moment].writes;
    if (at_sync)
        reach = operations[moment].syncs;
    if (rng_chance(rng, 0.3))
        reach = 1 + reach / 6;

    struct armed_fault *armed_fault = &own_disk(world)->armed_fault;
    armed_fault->fault = world->scenario.has_fault[fault] ? fault : FAULT_NONE;
    armed_fault->spared = rng_within(rng, (struct span){0, reach - 1});
    armed_fault->spares_wal = moment == MOMENT_CHECKPOINT;
    armed_fault->waits_for_sync = at_sync;
    armed_fault->keeps_coming = fault == FAULT_FULL_DISK || rng_chance(rng, 0.3);
}

static void count_fault(struct world *world, enum fault fault, enum moment moment)
{
    if (fault == FAULT_NONE)
        return;
    world_trace(world, "%s (%s)", fault_names[fault], moment_names[moment]);
    world->counters->faults[fault][moment]++;
}

// Disarms the fault, and returns what it did.
static enum fault disarm_fault(struct world *world, enum moment moment)
{
    struct disk *disk = own_disk(world);
    enum fault injected = disk->injected;
    count_fault(world, injected, moment);
    disk->injected = disk->armed_fault.fault = FAULT_NONE;
    world->armed_fault_turns_left = 0;
    return injected;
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

    if (cause != FAULT_POWER_CUT && rng_chance(&world->rng, world->scenario.power_cut)) {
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
    const struct scenario *scenario = &world->scenario;
    enum moment moment = world->turn == 0 ? MOMENT_CREATION : MOMENT_START;
    if (rng_chance(&world->rng, moment == MOMENT_CREATION ? 0.8 : scenario->faulty_start))
        arm_fault(world, moment);

    struct realm_settings settings = {own_disk(world)->path, STORE_CREATE, scenario->time_scale,
                                      .commands_per_second = scenario->commands_per_second,
                                      .defer_writes_from = scenario->defer_writes_from};
    struct refusal refusal;
    bool opened = virtual_open(&world->host, &settings, &refusal);
    enum fault injected = disarm_fault(world, moment);
    world_expect(world, opened || injected, "start", "%s", refusal.message);
    if (opened && !own_disk(world)->halted)
        return true;
    go_down(world, injected);
    return false;
}

void machine_start(struct world *world)
{
    while (!try_to_start(world))
        world_trace(world, "the realm does not start");
    world_trace(world, "the realm starts");
    // Half of all starts keep the store's own rule for checkpoints, until an armed fault needs one.
    if (rng_chance(&world->rng, 0.5))
        checkpoint_at(world, world->scenario.checkpoint_pages);
    char pragma[64];
    snprintf(pragma, sizeof pragma, "PRAGMA cache_size = %d", world->scenario.cache_pages);
    sql_execute(realm_store(world->host.realm), pragma);

    file_check_recovery(world);
    keep(&world->committed, NULL);
    keep(&world->doubtful, NULL);
    timekeeping_check_start(world);
    if (rng_chance(&world->rng, AUDITED_STARTS))
        file_audit(world);
}

static void die_and_start(struct world *world, enum fault cause)
{
    go_down(world, cause);
    machine_start(world);
}

// The armed fault is for the realm, and lets the checks' own reading pass.
static void without_faults(struct world *world, void (*look)(struct world *world))
{
    struct armed_fault *armed_fault = &own_disk(world)->armed_fault;
    enum fault waiting = armed_fault->fault;
    armed_fault->fault = FAULT_NONE;
    look(world);
    armed_fault->fault = waiting;
}

static void note_doubtful(struct world *world)
{
    struct store *store = realm_store(world->host.realm);
    keep(&world->doubtful, store_error(store)[0] ? NULL : file_hash_tables(store));
}

// Returns with the process dead if the commit fails, or a fault kills it just afterwards.
static bool commit_or_die(struct world *world)
{
    struct store *store = realm_store(world->host.realm);
    struct disk *disk = own_disk(world);
    bool writes = store_needs_commit(store);
    if (world->committed)
        without_faults(world, note_doubtful);

    if (!virtual_commit(&world->host)) {
        world_expect(world, disk->injected, "commit", "it failed on a sound disk: %s",
                     store_error(store));
        go_down(world, disarm_fault(world, MOMENT_COMMIT));
        return false;
    }
    world_expect(world, !store_error(store)[0], "failed commit", "messages were released after: %s",
                 store_error(store));
    world->counters->of[COUNT_COMMITS] += writes;
    keepers_follow_commit(world);
    keep(&world->committed, world->doubtful);
    world->doubtful = NULL;

    if (disk->halted) {
        go_down(world, disarm_fault(world, MOMENT_CHECKPOINT));
        return false;
    }
    if (writes)
        without_faults(world, timekeeping_check_commit);
    return true;
}

// What has been released so far is committed. The next start must find it.
static void note_committed(struct world *world)
{
    file_check_mirrors(world);
    if (!world->committed)
        world->committed = file_hash_tables(realm_store(world->host.realm));
}

void machine_record_committed(struct world *world)
{
    without_faults(world, note_committed);
}

void machine_commit(struct world *world)
{
    if (!commit_or_die(world)) {
        machine_start(world);
    } else if (world->committed &&
               (own_disk(world)->injected || --world->armed_fault_turns_left <= 0)) {
        disarm_fault(world, MOMENT_CHECKPOINT); // which SQLite tries again later
        checkpoint_at(world, world->scenario.checkpoint_pages);
        file_check_mirrors(world);
        keep(&world->committed, NULL);
    }
}

void machine_arm_fault(struct world *world)
{
    machine_record_committed(world);
    bool at_checkpoint = rng_chance(&world->rng, 0.3);
    if (at_checkpoint)
        checkpoint_at(world, 1);
    arm_fault(world, at_checkpoint ? MOMENT_CHECKPOINT : MOMENT_COMMIT);
    world->armed_fault_turns_left = ARMED_FAULT_TURNS;
}

static void inject_fault(struct world *world, enum fault fault)
{
    enum fault earlier = disarm_fault(world, MOMENT_OTHER);
    count_fault(world, fault, MOMENT_OTHER);
    die_and_start(world, earlier == FAULT_POWER_CUT ? earlier : fault);
}

void machine_crash(struct world *world)
{
    inject_fault(world, FAULT_KILL);
}

void machine_cut_power(struct world *world)
{
    machine_record_committed(world);
    inject_fault(world, FAULT_POWER_CUT);
}

void machine_restart(struct world *world)
{
    world_trace(world, "the realm is told to stop");
    machine_record_committed(world);
    realm_stop(world->host.realm);
    if (commit_or_die(world)) {
        disarm_fault(world, MOMENT_CHECKPOINT);
        if (world->scenario.armed_fault > 0)
            arm_fault(world, MOMENT_STOP);
        virtual_close(&world->host);
        enum fault injected = disarm_fault(world, MOMENT_STOP);
        world->counters->of[COUNT_RESTARTS] += injected == FAULT_NONE;
        go_down(world, injected);
    }
    machine_start(world);
}
