#include "game/breeding/studbook.h"
#include "game/core/founding.h"
#include "simulation/vfs.h"
#include "store/accounts/players.h"
#include "store/lofts.h"
#include "store/quarantine.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static struct rng rng;
static struct machine_time now;
static struct disk disk = {.rng = &rng, .failed_sync = SYNC_FORGETS};

static void set_up(void)
{
    strcpy(disk.path, "/tmp/loftkeeper-XXXXXX");
    close(mkstemp(disk.path));
    vfs_install(&disk, 1, &now, &rng);
}

static void tear_down(void)
{
    disk_erase(&disk);
    unlink(disk.path);
}

TestSuite(store, .init = set_up, .fini = tear_down);

// Starts, adds a guest, commits and is killed. Returns how many players it knew of, or 0 if the
// commit failed.
static int64_t run_once(enum fault fault)
{
    struct realm_row row;
    struct refusal refusal;
    struct store *store = store_open(disk.path, STORE_CREATE, &row, &refusal);
    cr_assert(store, "%s", refusal.message);
    players_add_guest(store, 0);
    disk.armed_fault.fault = fault;
    int64_t players = store_commit(store, &row) ? players_count(store) : 0;

    disk.halted = true;
    store_close(store);
    disk.halted = false;
    return players;
}

Test(store, commits_that_follow_a_failed_fsync_outlast_a_power_cut)
{
    for (int round = 0; round < 10; round++) {
        cr_assert_eq(run_once(FAULT_SYNC), 0);
        int64_t players = run_once(FAULT_NONE);
        disk_lose_power(&disk);
        cr_assert_eq(run_once(FAULT_NONE), players + 1);
    }
}

// Each is stored as a list of words, which has to fit a buffer however many breeds are added.
Test(store, a_studbook_with_every_breed_and_colour_comes_back_whole)
{
    struct refusal refusal;
    struct store *store = store_open(disk.path, STORE_CREATE, &(struct realm_row){0}, &refusal);
    cr_assert(store, "%s", refusal.message);
    static struct change change;
    founding_begin(&change, dice_key_from_seed(1), 0);
    change.loft.breeds_owned = UINT64_MAX >> (64 - BREED_COUNT);
    change.loft.colours_owned = UINT64_MAX >> (64 - STUDBOOK_COLOUR_COUNT);
    struct differences everything;
    loft_compare(NULL, &change.loft, &everything);
    int64_t player_id = players_add_guest(store, 0);
    lofts_save(store, player_id, &change, &everything, 0);

    struct loft loaded;
    cr_assert(lofts_load(store, player_id, &loaded), "%s", store_error(store));
    cr_expect_eq(loaded.breeds_owned, change.loft.breeds_owned);
    cr_expect_eq(loaded.colours_owned, change.loft.colours_owned);
    loft_free(&loaded);
    store_close(store);
}

// It has one player, whose id is 1.
static struct store *open_with_writes_forbidden(void)
{
    struct store *store =
        store_open(disk.path, STORE_CREATE, &(struct realm_row){0}, &(struct refusal){0});
    players_add_guest(store, 0);
    store_forbid_writes(store, true);
    return store;
}

Test(store, a_forbidden_write_fails_an_assertion, .signal = SIGABRT)
{
    struct store *store = open_with_writes_forbidden();
    quarantine_add(store, 1, "damaged", 0);
    unlink(disk.path); // there is no tear-down after a signal
    players_add_guest(store, 0);
}

Test(store, a_damaged_loft_is_set_aside_even_while_writes_are_forbidden)
{
    struct store *store = open_with_writes_forbidden();
    cr_expect(quarantine_add(store, 1, "damaged", 0));
    cr_expect_eq(quarantine_count(store), 1);
    store_close(store);
}
