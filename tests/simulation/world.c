#include "simulation/world.h"

#include "base/memory.h"
#include "base/scratch.h"
#include "commands/table.h"
#include "protocol/json.h"
#include "simulation/digest.h"
#include "simulation/file_checks.h"
#include "simulation/keepers.h"
#include "simulation/machine.h"
#include "simulation/timekeeping.h"
#include "simulation/vfs.h"
#include "views/catalog.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FIRST_WALL_MS 1800000000000

_Noreturn static void fail(const struct world *world)
{
    printf("in turn %" PRId64 ", with ", world->turn);
    scenario_print(&world->scenario, stdout);
    fflush(stdout);
    _exit(EXIT_FAILURE);
}

void world_expect(const struct world *world, bool holds, const char *check, const char *format, ...)
{
    if (holds)
        return;
    printf("FAILED %s: ", check);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    fail(world);
}

void world_expect_no_findings(const struct world *world)
{
    if (findings_failures(&world->group->findings) == 0)
        return;
    findings_print(&world->group->findings, stdout);
    fail(world);
}

void world_trace(const struct world *world, const char *format, ...)
{
    if (!world->tracing)
        return;
    printf("turn %" PRId64 ", %.3f s: ", world->turn, (double)world->time.true_ms / 1000);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
}

static void set_up(struct world *world, const char *folder)
{
    world->scenario = scenario_choose(&world->rng);
    world->host.now.wall_ms = FIRST_WALL_MS;
    world->time.calendars = json_object();
    for (int i = 0; i < DISK_COUNT; i++) {
        struct disk *disk = &world->disks[i];
        snprintf(disk->path, sizeof disk->path, "%s/%d.db", folder, i);
        close(open(disk->path, O_WRONLY | O_CREAT, 0600));
        disk->rng = &world->rng;
        disk->failed_sync = world->scenario.failed_sync;
    }

    // Apart from the world's own, so that a library's version cannot change what a seed chooses.
    static struct rng entropy;
    entropy.state = rng_next(&world->rng);
    vfs_install(world->disks, DISK_COUNT, &world->host.now, &entropy);

    scratch_reset();
    struct json_text catalog = json_print(catalog_json(commands, command_count));
    world->group = bot_group_new(catalog.bytes, catalog.length);
    keepers_create(world);
}

static void play_turn(struct world *world)
{
    const struct scenario *scenario = &world->scenario;
    struct rng *rng = &world->rng;
    world->turn++;
    if (rng_chance(rng, scenario->reroll))
        reroll_check(world);
    if (rng_chance(rng, scenario->restart))
        machine_restart(world);
    if (rng_chance(rng, scenario->armed_fault))
        machine_arm_fault(world);
    bool crashes = rng_chance(rng, scenario->crash);
    if (crashes)
        machine_record_committed(world);

    timekeeping_run(world);
    keepers_act(world);
    if (crashes)
        machine_crash(world);
    else
        machine_commit(world);
    scratch_reset();
    world_expect_no_findings(world);
}

static void finish(struct world *world)
{
    reroll_check(world);
    machine_cut_power(world);
    file_audit(world);
    timekeeping_count_days(world);
    tallies_judge(&world->group->tallies, &world->group->findings);
    world_expect_no_findings(world);
    keepers_count(world);

    json_t *contents = file_hash_tables(realm_store(world->host.realm));
    char *text = json_dumps(contents, JSON_COMPACT);
    digest_add(&world->counters->digest, text, strlen(text));
    free(text);
    json_decref(contents);
}

void world_play(uint64_t seed, const char *folder, bool tracing, struct counters *counters)
{
    struct world *world = memory_new(sizeof *world);
    *world = (struct world){.rng = {seed}, .counters = counters, .tracing = tracing};
    set_up(world, folder);
    machine_start(world);
    while (world->turn + counters->of[COUNT_MESSAGES] < world->scenario.effort)
        play_turn(world);
    finish(world);

    virtual_close(&world->host);
    for (int i = 0; i < DISK_COUNT; i++)
        disk_erase(&world->disks[i]);
    bot_group_free(world->group);
    json_decref(world->time.calendars);
    free(world);
}
