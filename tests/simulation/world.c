#include "simulation/world.h"

#include "base/memory.h"
#include "commands/dispatch.h"
#include "protocol/json.h"
#include "simulation/digest.h"
#include "simulation/inspection.h"
#include "simulation/keepers.h"
#include "simulation/machine.h"
#include "simulation/retake.h"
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
    mix_print(&world->mix, stdout);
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
    if (findings_failures(&world->troupe->findings) == 0)
        return;
    findings_print(&world->troupe->findings, stdout);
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
    world->mix = mix_choose(&world->chance);
    world->host.now.wall_ms = FIRST_WALL_MS;
    world->time.calendars = json_object();
    for (int i = 0; i < DISK_COUNT; i++) {
        struct disk *disk = &world->disks[i];
        snprintf(disk->path, sizeof disk->path, "%s/%d.db", folder, i);
        close(open(disk->path, O_WRONLY | O_CREAT, 0600));
        disk->chance = &world->chance;
        disk->failed_sync = world->mix.failed_sync;
    }

    // Apart from the world's own, so that a library's version cannot change what a seed chooses.
    static struct chance entropy;
    entropy.state = chance_next(&world->chance);
    vfs_install(world->disks, DISK_COUNT, &world->host.now, &entropy);

    json_reset();
    struct json_text catalog = json_print(catalog_json(commands, command_count));
    world->troupe = troupe_new(catalog.bytes, catalog.length);
    keepers_cast(world);
}

static void play_turn(struct world *world)
{
    const struct mix *mix = &world->mix;
    struct chance *chance = &world->chance;
    world->turn++;
    if (chance_of(chance, mix->retake))
        retake_check(world);
    if (chance_of(chance, mix->restart))
        machine_restart(world);
    if (chance_of(chance, mix->ambush))
        machine_set_ambush(world);
    bool crashes = chance_of(chance, mix->crash);
    if (crashes)
        machine_foresee_trouble(world);

    timekeeping_run(world);
    keepers_act(world);
    if (crashes)
        machine_crash(world);
    else
        machine_commit(world);
    json_reset();
    world_expect_no_findings(world);
}

static void wind_up(struct world *world)
{
    retake_check(world);
    machine_pull_the_plug(world);
    inspection_audit(world);
    timekeeping_count_days(world);
    tallies_judge(&world->troupe->tallies, &world->troupe->findings);
    world_expect_no_findings(world);
    keepers_count(world);

    json_t *contents = inspection_contents(realm_store(world->host.realm));
    char *text = json_dumps(contents, JSON_COMPACT);
    digest_add(&world->census->digest, text, strlen(text));
    free(text);
    json_decref(contents);
}

void world_play(uint64_t seed, const char *folder, bool tracing, struct census *census)
{
    struct world *world = memory_new(sizeof *world);
    *world = (struct world){.chance = {seed}, .census = census, .tracing = tracing};
    set_up(world, folder);
    machine_start(world);
    while (world->turn + census->of[COUNT_MESSAGES] < world->mix.effort)
        play_turn(world);
    wind_up(world);

    virtual_close(&world->host);
    for (int i = 0; i < DISK_COUNT; i++)
        disk_erase(&world->disks[i]);
    troupe_free(world->troupe);
    json_decref(world->time.calendars);
    free(world);
}
