#include "fixtures/virtual_realm.h"

enum { HOUR_S = 3600, ROUND_S = 12 * HOUR_S, WEEK_S = 14 * ROUND_S };

TestSuite(street_scheduler, .init = virtual_realm_start, .fini = virtual_realm_stop);

// The realm's only keeper founds a street, chooses a kit, seals calls, and leaves the game.
static void settle_on_a_street(void)
{
    on_disk("UPDATE lofts SET has_trap = 1 RETURNING 1");
    on_disk("UPDATE players SET name_key = 'odette', password_hash = 'none' RETURNING 1");
    crash_and_restart(0);
    struct tab *tab = open_tab("page");
    must(tab, "'type': 'street.join'");
    must(tab, "'type': 'street.set_kit', 'birds': ['1', '2'], 'calls': ['cut', 'cut', 'drop']");
    close_tab(tab);
}

static void expect_rounds_flown(int rounds)
{
    cr_expect_eq(on_disk("SELECT count(*) FROM mixes"), 4 * rounds);
    cr_expect_eq(on_disk("SELECT count(*) FROM events WHERE kind = 'mix_flown'"), rounds);
    cr_expect_eq(on_disk("SELECT unread_mail FROM lofts"), rounds);
}

Test(street_scheduler, it_flies_twice_a_day_and_wakes_no_loft)
{
    settle_on_a_street();
    int64_t accounted_ms = on_disk("SELECT accounted_ms FROM lofts");
    pass_seconds(6 * HOUR_S - 600);
    expect_rounds_flown(0);
    pass_seconds(601 + 3 * ROUND_S);
    expect_rounds_flown(4);
    cr_expect_eq(on_disk("SELECT sum(points) FROM roofs"), 16);
    cr_expect_eq(on_disk("SELECT accounted_ms FROM lofts"), accounted_ms);
    cr_expect_eq(on_disk("SELECT count(*) FROM mix_sides WHERE calls = 'cut cut drop'"), 1,
                 "calls serve for one mix");
}

Test(street_scheduler, after_downtime_only_the_latest_round_is_flown_and_only_once)
{
    settle_on_a_street();
    crash_and_restart(5 * ROUND_S);
    for (int crash = 0; crash < 3; crash++) {
        pass_seconds(1);
        crash_and_restart(0);
    }
    expect_rounds_flown(1);
    cr_expect_eq(on_disk("SELECT min(round) FROM mixes"), 5);
}

Test(street_scheduler, mixes_are_kept_for_two_weeks_even_after_their_street)
{
    settle_on_a_street();
    pass_seconds(2 * ROUND_S);
    struct tab *tab = open_tab("page");
    must(tab, "'type': 'street.leave'");
    close_tab(tab);
    cr_expect_eq(on_disk("SELECT count(*) FROM streets"), 0);
    pass_seconds(2 * WEEK_S - 2 * ROUND_S);
    cr_expect_eq(on_disk("SELECT count(*) FROM mixes"), 8);
    pass_seconds(ROUND_S);
    cr_expect_eq(on_disk("SELECT count(*) FROM mixes"), 4);
    pass_seconds(ROUND_S);
    cr_expect_eq(on_disk("SELECT (SELECT count(*) FROM mix_sides) + count(*) FROM mix_birds"), 0);
}

Test(street_scheduler, seven_days_of_service_without_a_visit_cost_the_roof_and_downtime_does_not)
{
    settle_on_a_street();
    crash_and_restart(3 * WEEK_S);
    pass_seconds(WEEK_S - HOUR_S);
    keep_house();
    pass_seconds(ROUND_S);
    cr_expect_eq(on_disk("SELECT count(player_id) FROM roofs"), 1);
    keep_house();
    pass_seconds(ROUND_S);
    cr_expect_eq(on_disk("SELECT count(*) FROM roofs"), 0);
    must(open_tab("other"), "'type': 'street.join'");
}
