#include "fixtures/virtual_realm.h"

TestSuite(activity, .init = virtual_realm_start, .fini = virtual_realm_stop);

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

// Restarts the realm at this time on the day after the present one.
static void restart_tomorrow_at(int64_t second_of_day)
{
    close_tab(open_tab("page"));
    int64_t now = on_disk("SELECT wall_ms / 1000 FROM realm");
    crash_and_restart((double)(DAY - now % DAY + second_of_day));
}

static int64_t count_visits(void)
{
    return on_disk("SELECT count(*) FROM visits");
}

Test(activity, a_day_has_one_visit_however_often_the_player_comes)
{
    restart_tomorrow_at(HOUR);
    cr_expect_eq(count_visits(), 1);
    for (int i = 0; i < 3; i++) {
        close_tab(open_tab("page"));
        crash_and_restart(HOUR);
    }
    cr_expect_eq(count_visits(), 2);
    cr_expect_eq(on_disk("SELECT sum(visits) FROM hourly_totals"), 2);
    cr_expect_eq(on_disk("SELECT players FROM cohorts WHERE days_later = 1"), 1);
}

Test(activity, a_connection_that_stays_open_over_midnight_counts_on_both_days)
{
    restart_tomorrow_at(DAY - MINUTE);
    open_tab("page");
    pass_seconds(MINUTE - 1);
    cr_expect_eq(count_visits(), 2);
    pass_seconds(MINUTE);
    cr_expect_eq(count_visits(), 3);
    cr_expect_eq(on_disk("SELECT max(days_later) FROM admin_visits"), 2);
}

Test(activity, so_does_one_that_ends_before_its_first_tick_after_midnight)
{
    restart_tomorrow_at(DAY - 1);
    struct tab *tab = open_tab("page");
    pass_seconds(2);
    close_tab(tab);
    cr_expect_eq(count_visits(), 3);
}

Test(activity, coins_are_saved_every_ten_minutes_and_not_with_their_command)
{
    static const char sunk[] = "SELECT sum(coins_sunk) FROM hourly_totals";
    restart_tomorrow_at(HOUR);
    pass_seconds(1);
    struct tab *tab = open_tab("page");
    must(tab, "'type': 'shop.buy', 'item': 'trap'");
    close_tab(tab);
    cr_expect_eq(on_disk(sunk), 0);
    pass_seconds(10 * MINUTE);
    cr_expect_gt(on_disk(sunk), 0);
    cr_expect_eq(on_disk(sunk), on_disk("SELECT -sum(amount) FROM ledger WHERE amount < 0"));
}

Test(activity, a_player_who_stays_is_online_in_each_hour_and_in_no_other)
{
    restart_tomorrow_at(5 * HOUR - MINUTE);
    struct tab *tab = open_tab("page");
    pass_seconds(2 * MINUTE);
    close_tab(tab);
    pass_seconds(3 * HOUR);
    cr_expect_eq(
        on_disk("SELECT group_concat(utc_hour % 24, '') FROM hourly_totals"
                " WHERE most_online = 1 AND utc_hour / 24 = (SELECT max(utc_day) FROM visits)"),
        45);
}
