#include "fixtures/virtual_realm.h"

#include <stdio.h>

enum { SEASON_S = 7 * 86400, FIELD = 21 };

TestSuite(derby_scheduler, .init = virtual_realm_start, .fini = virtual_realm_stop);

// The realm's only keeper enters a bird with these stats, and leaves. The luck is the same in each
// run.
static void enter_with_stats(int stats)
{
    char query[400];
    snprintf(query, sizeof query,
             "UPDATE birds SET origin = 'bred', breeder = player_id, speed_potential = 100,"
             " stamina_potential = 100, navigation_potential = 100, power_potential = 100,"
             " speed = %1$d, stamina = %1$d, navigation = %1$d, power = %1$d"
             " WHERE id = 1 RETURNING 1",
             stats);
    on_disk(query);
    on_disk("UPDATE realm SET dice_key = zeroblob(16) RETURNING 1");
    crash_and_restart(0);
    struct tab *tab = open_tab("page");
    must(tab, "'type': 'derby.enter', 'bird': '1'");
    close_tab(tab);
}

static void expect_flown_once(void)
{
    cr_expect_eq(on_disk("SELECT bird_count FROM derbies WHERE phase = 'settled'"), FIELD);
    cr_expect_eq(
        on_disk("SELECT count(DISTINCT place) FROM derby_runners WHERE place BETWEEN 1 AND 21"),
        FIELD);
    cr_expect_eq(on_disk("SELECT count(*) FROM events WHERE kind = 'derby_placed' AND mail"), 1);
    cr_expect_eq(on_disk("SELECT unread_mail FROM lofts"), 1);
}

Test(derby_scheduler, it_is_flown_as_the_season_ends_and_not_before)
{
    enter_with_stats(100);
    pass_seconds(SEASON_S - 120);
    cr_expect_eq(on_disk("SELECT count(place) + count(velocity) FROM admin_derbies"), 0);
    pass_seconds(121);
    expect_flown_once();
    cr_expect_eq(on_disk("SELECT derby_cups FROM lofts"), 1);
}

Test(derby_scheduler, one_that_downtime_passed_over_is_flown_at_the_next_start)
{
    enter_with_stats(100);
    crash_and_restart(3 * SEASON_S);
    pass_seconds(1);
    crash_and_restart(0);
    pass_seconds(1);
    expect_flown_once();
    cr_expect_eq(on_disk("SELECT derby_cups FROM lofts"), 1);
}

Test(derby_scheduler, a_crash_after_each_step_loses_and_repeats_nothing)
{
    enter_with_stats(0);
    crash_and_restart(SEASON_S);
    int steps = 0;
    for (; steps < 10 && on_disk("SELECT phase <> 'settled' FROM derbies"); steps++) {
        pass_seconds(0.001);
        crash_and_restart(0);
    }
    cr_expect_geq(steps, 3, "it starts, and clocks its birds in in two steps");
    expect_flown_once();
    cr_expect_eq(on_disk("SELECT place FROM events WHERE kind = 'derby_placed'"), FIELD);
    cr_expect_eq(on_disk("SELECT derby_cups FROM lofts"), 0);
}
