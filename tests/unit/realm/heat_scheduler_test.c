#include "fixtures/virtual_realm.h"

enum { FIRST_RACE_S = 600, RACE_S = 90 };

TestSuite(heat_scheduler, .init = virtual_realm_start, .fini = virtual_realm_stop);

// Returns the tab, at the moment of the start.
static struct tab *enter_and_watch(void)
{
    struct tab *tab = open_tab("page");
    must(tab, "'type': 'contest.enter', 'contest': 'club', 'bird': '1'");
    must(tab, "'type': 'contest.watch', 'heat': '1'");
    pass_seconds(FIRST_RACE_S - number_at(snapshot_of(tab), "clock.realm_ms") / 1000);
    return tab;
}

static bool has_seen(const struct tab *tab, const char *text)
{
    return strstr(json_print(tab->seen).bytes, text);
}

Test(heat_scheduler, a_velocity_is_sent_once_its_bird_is_home_and_a_place_only_at_the_end)
{
    struct tab *tab = enter_and_watch(), *other = open_tab("other");
    pass_seconds(RACE_S - 0.001);
    must(tab, "'type': 'contest.watch', 'heat': '1'");
    must(tab, "'type': 'contest.entries'");
    cr_expect(has_seen(tab, "\"velocity\"") && !has_seen(tab, "\"place\""));

    int frames = 0;
    const cJSON *message, *runner;
    cJSON_ArrayForEach (message, tab->seen) {
        frames += at(message, "frame") != NULL;
        cJSON_ArrayForEach (runner, at(message, "frame.runners"))
            cr_assert_eq(at(runner, "velocity") != NULL, number_at(runner, "progress") == 1);
    }
    cr_expect_geq(frames, RACE_S / 3);

    pass_seconds(0.001);
    cr_expect(has_seen(tab, "\"settled\"") && !has_seen(other, "\"broadcast\""));
    cr_expect(events_seen(tab, "placed") == 1 && events_seen(other, "placed") == 1);
    cr_expect_eq(on_disk("SELECT unread_mail FROM lofts"), 0);
}

Test(heat_scheduler, a_start_can_be_named_after_the_clock_has_passed_32_bits)
{
    pass_seconds(60 * 24 * 3600);
    struct tab *tab = open_tab("page");
    must(tab, "'type': 'contest.enter', 'contest': 'club', 'bird': '1', 'starts_ms': 5185200000");
    cr_expect_eq(on_disk("SELECT starts_ms FROM heats"), 5185200000);
}

Test(heat_scheduler, a_heat_is_not_watched_after_its_watcher_stops_or_leaves)
{
    struct tab *tab = enter_and_watch(), *other = open_tab("other");
    must(other, "'type': 'contest.watch', 'heat': '1'");
    close_tab(other);
    must(tab, "'type': 'watch.stop'");
    pass_seconds(RACE_S);
    cr_expect(events_seen(tab, "placed") == 1 && !has_seen(tab, "\"frame\""));
}

Test(heat_scheduler, results_are_forgotten_after_three_days_and_the_birds_record_is_not)
{
    struct tab *tab = enter_and_watch();
    pass_seconds(RACE_S);
    close_tab(tab);
    for (int days = 2; days <= 4; days += 2) {
        pass_seconds(2 * 86400);
        tab = open_tab("page");
        must(tab, "'type': 'contest.enter', 'contest': 'club', 'bird': '1'");
        close_tab(tab);
        pass_seconds(FIRST_RACE_S + RACE_S);
        cr_expect_eq(on_disk("SELECT count(*) FROM runners WHERE heat = 1"), days < 3 ? 12 : 0);
    }
    cr_expect_eq(on_disk("SELECT races FROM birds WHERE id = 1"), 3);
    cr_expect_eq(on_disk("SELECT count(*) FROM standing_counts"), 1, "empty counts are kept");
}
