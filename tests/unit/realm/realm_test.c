#include "fixtures/virtual_realm.h"
#include "game/core/day.h"

TestSuite(realm, .init = virtual_realm_start, .fini = virtual_realm_stop);

#define SHOW_OUTSIDE "'type': 'screen.show', 'screen': 'outside'"
#define RELEASE_FANTAIL "'type': 'flock.release', 'birds': ['4']"
#define RELEASE_FOUR "'type': 'flock.release', 'birds': ['1', '2', '3', '4']"
#define BUY_TRAP "'type': 'shop.buy', 'item': 'trap'"

static double day_of(const struct tab *tab)
{
    return number_at(snapshot_of(tab), "state.loft.day");
}

static double day_after_absence(double seconds)
{
    pass_seconds(seconds);
    struct tab *tab = open_tab("page");
    close_tab(tab);
    return day_of(tab);
}

Test(realm, a_day_has_eight_ticks_and_a_quiet_one_is_not_saved)
{
    struct tab *tab = open_tab("page");
    for (int tick = 1; tick <= 8; tick++) {
        pass_seconds(14.999);
        cr_expect_eq(on_disk("SELECT day_ms FROM lofts"), 0);
        cr_expect_eq(events_seen(tab, "day"), 0);
        pass_seconds(0.001);
    }
    cr_expect_eq(events_seen(tab, "day"), 1);
    cr_expect_eq(on_disk("SELECT day FROM lofts"), 2);
}

Test(realm, quiet_ticks_are_saved_with_the_next_change)
{
    struct tab *tab = open_tab("page");
    pass_seconds(45);
    must(tab, "'type': 'bird.rename', 'bird': '1', 'name': 'Pebble'");
    cr_expect_eq(on_disk("SELECT day_ms FROM lofts"), 45000);
}

Test(realm, birds_train_only_while_a_connection_shows_the_loft_or_outside)
{
    struct tab *shopper = open_tab("shopper");
    must(shopper, RELEASE_FOUR);
    pass_seconds(30);
    must(shopper, "'type': 'screen.show', 'screen': 'shop'");
    pass_seconds(30);
    cr_expect_eq(events_seen(shopper, "training"), 0);

    must(open_tab("watcher"), "'type': 'screen.show', 'screen': 'loft'");
    pass_seconds(30);
    cr_expect_gt(events_seen(shopper, "training"), 0);
}

Test(realm, two_tabs_train_no_faster_than_one)
{
    struct change *alone = new_loft();
    alone->loft.key = dice_key_from_seed(0);
    for (int i = 0; i < 4; i++)
        add_flyer(alone, "helmet");
    for (int tick = 0; tick < 7; tick++)
        day_tick(alone, true);

    struct tab *first = open_tab("first"), *second = open_tab("second");
    must(first, SHOW_OUTSIDE);
    must(second, SHOW_OUTSIDE);
    must(first, RELEASE_FOUR);
    pass_seconds(105);
    cr_expect_eq(events_seen(first, "training"), count_events(alone, EVENT_TRAINING));
    cr_expect_eq(events_seen(second, "training"), count_events(alone, EVENT_TRAINING));
}

Test(realm, the_hawk_strikes_at_a_live_day_change_even_if_the_bird_was_called_home)
{
    set_dice_key(seed_fatal_on(2));
    struct tab *tab = open_tab("page");
    must(tab, RELEASE_FANTAIL);
    must(tab, "'type': 'flock.recall'");
    pass_seconds(120);

    cr_expect_eq(events_seen(tab, "hawk"), 1);
    cr_expect(cJSON_IsNull(at(tab->seen->child->prev, "patch.birds.4")));
    cr_expect_eq(on_disk("SELECT status = 'dead' FROM admin_birds WHERE id = 4"), 1);
    crash_and_restart(1);
    cr_expect_null(at(snapshot_of(open_tab("page")), "state.birds.4"));
}

static struct tab *leave_the_fantail_out_for_six_days(void)
{
    struct tab *tab = open_tab("page");
    must(tab, RELEASE_FANTAIL);
    close_tab(tab);
    pass_seconds(720);
    return open_tab("page");
}

Test(realm, leaving_does_not_dodge_the_hawk_of_the_first_offline_day)
{
    set_dice_key(seed_fatal_on(2));
    struct tab *tab = leave_the_fantail_out_for_six_days();
    cr_expect_eq(events_seen(tab, "hawk"), 1);
    cr_expect_null(at(snapshot_of(tab), "state.birds.4"));
}

Test(realm, no_later_offline_day_has_a_hawk)
{
    set_dice_key(seed_fatal_on(3));
    struct tab *tab = leave_the_fantail_out_for_six_days();
    cr_expect_eq(day_of(tab), 7);
    cr_expect_eq(events_seen(tab, "hawk"), 0);
    cr_expect_not_null(at(snapshot_of(tab), "state.birds.4"));
}

Test(realm, the_day_resumes_at_the_second_where_it_stopped)
{
    struct tab *tab = open_tab("page");
    pass_seconds(47);
    close_tab(tab);
    pass_seconds(250);
    tab = open_tab("page");
    cr_expect_eq(day_of(tab), 3);
    cr_expect_eq(number_at(snapshot_of(tab), "clock.day_ms"), 47000);

    pass_seconds(72.999);
    cr_expect_eq(on_disk("SELECT day FROM lofts"), 3);
    pass_seconds(0.001);
    cr_expect_eq(on_disk("SELECT day FROM lofts"), 4);
}

Test(realm, an_absence_is_paid_once_and_a_week_is_six_days)
{
    cr_expect_eq(day_after_absence(5000), 1, "the calendar starts at the first connection");
    cr_expect_eq(day_after_absence(250), 3);
    for (int i = 0; i < 20; i++)
        cr_expect_eq(day_after_absence(0), 3);
    cr_expect_eq(day_after_absence(110), 4);
    cr_expect_eq(day_after_absence(7 * 24 * 3600), 10);
}

Test(realm, a_waiting_stray_is_never_replaced_online_or_off)
{
    struct tab *tab = open_tab("page");
    must(tab, BUY_TRAP);
    for (int round = 0; round < 60; round++) {
        must(tab, "'type': 'flock.release', 'birds': ['1', '2']");
        pass_seconds(120);
        must(tab, "'type': 'flock.release', 'birds': ['1', '2']");
        close_tab(tab);
        pass_seconds(600);
        tab = open_tab("page");
    }
    // Arrivals and leavings take turns, and each stray has its two days.
#define STRAY_EVENTS                                                                               \
    "SELECT kind, lag(kind) OVER turn AS last, day - lag(day) OVER turn AS days FROM events"       \
    " WHERE kind LIKE 'stray%' WINDOW turn AS (ORDER BY id)"
    cr_expect_gt(on_disk("SELECT count(*) FROM (" STRAY_EVENTS ")"), 40);
    cr_expect_eq(on_disk("SELECT count(*) FROM (" STRAY_EVENTS
                         ") WHERE kind = last OR (kind = 'stray_left' AND days <> 2)"),
                 0);
}

Test(realm, a_catch_up_is_stored_before_it_is_shown_and_the_same_after_a_crash)
{
    struct tab *tab = open_tab("page");
    must(tab, BUY_TRAP);
    must(tab, RELEASE_FOUR);
    close_tab(tab);
    pass_seconds(720);

    const cJSON *never_shown = snapshot_held_for("page");
    cr_expect_eq(number_at(never_shown, "state.loft.day"), 7);
    cr_expect_eq(on_disk("SELECT day FROM lofts"), 1);
    crash_and_restart(0);

    tab = open_tab("page");
    cr_expect_eq(on_disk("SELECT day FROM lofts"), 7);
    cr_expect(cJSON_Compare(snapshot_of(tab), never_shown, true), "there is no second roll");
    crash_and_restart(0);

    struct tab *again = open_tab("page");
    cr_expect_eq(events_seen(again, "away"), 0);
    cr_expect(cJSON_Compare(at(snapshot_of(again), "state"), at(snapshot_of(tab), "state"), true));
    cr_expect_eq(number_at(snapshot_of(again), "state.away.days"), 6);
}

Test(realm, a_crash_neither_pays_nor_costs_days_and_downtime_is_time_away)
{
    open_tab("page");
    pass_seconds(5 * 120 + 50);
    crash_and_restart(0);
    struct tab *tab = open_tab("page");
    cr_expect_eq(day_of(tab), 6);
    cr_expect_eq(on_disk("SELECT day_ms + carried_ms FROM lofts"), 50000);
    crash_and_restart(240);
    cr_expect_eq(day_of(open_tab("page")), 8);
}

Test(realm, a_wall_clock_set_back_pays_nothing_then_or_when_it_is_put_right)
{
    close_tab(open_tab("page"));
    crash_and_restart(-8 * 3600);
    struct tab *tab = open_tab("page");
    cr_expect_eq(day_of(tab), 1);
    pass_seconds(360);
    close_tab(tab);
    crash_and_restart(8 * 3600 + 130);
    cr_expect_eq(day_of(open_tab("page")), 1 + 3 + 1);
}

Test(realm, a_command_takes_effect_once_across_a_crash_and_a_refusal_changes_nothing)
{
    struct tab *tab = open_tab("page");
    must(tab, BUY_TRAP);
    const cJSON *refused = ask(tab, "'type': 'flock.release', 'birds': ['1', '6']");
    cr_expect_str_eq(at(refused, "error.code")->valuestring, "not_bonded");
    crash_and_restart(1);

    tab = open_tab("page");
    cr_expect_eq(number_at(snapshot_of(tab), "last_id"), 1);
    cr_expect_str_eq(at(snapshot_of(tab), "state.birds.1.status")->valuestring, "home");
    tab->next_id = 1;
    cr_expect_str_eq(at(ask(tab, BUY_TRAP), "error.code")->valuestring, "repeated");
    cr_expect_eq(on_disk("SELECT sum(amount) FROM admin_ledger"), 50);
}

Test(realm, a_guest_expires_after_half_a_year_unless_connected)
{
    struct tab *tab = open_tab("page");
    on_disk("UPDATE players SET seen_at = seen_at - 181 * 86400, seen_served_s = -181 * 86400"
            " RETURNING 1");
    keep_house();
    cr_expect_eq(on_disk("SELECT count(*) FROM players"), 1);

    must(tab, BUY_TRAP);
    must(tab, "'type': 'trap.practise'");
    close_tab(tab);
    pass_seconds(179 * 86400);
    keep_house();
    cr_expect_eq(on_disk("SELECT count(*) FROM players"), 1);
    pass_seconds(2 * 86400);
    keep_house();
    cr_expect_eq(on_disk("SELECT (SELECT count(*) FROM players) + (SELECT count(*) FROM birds)"),
                 0);
}

Test(realm, only_time_for_which_the_realm_was_served_counts_against_a_guest)
{
    pass_seconds(100 * 86400);
    keep_house();
    crash_and_restart(400 * 86400);
    pass_seconds(79 * 86400);
    keep_house();
    cr_expect_eq(on_disk("SELECT count(*) FROM players"), 1);
    pass_seconds(2 * 86400);
    keep_house();
    cr_expect_eq(on_disk("SELECT count(*) FROM players"), 0);
}

Test(realm, a_report_of_two_absences_says_when_the_first_began)
{
    struct tab *tab = open_tab("page");
    pass_seconds(47);
    close_tab(tab);
    day_after_absence(250);
    pass_seconds(250);
    cr_expect_eq(number_at(snapshot_of(open_tab("page")), "state.away.left_at_ms"),
                 number_at(snapshot_of(tab), "clock.realm_ms") + 47000);
}
