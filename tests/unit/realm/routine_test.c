#include "fixtures/virtual_realm.h"
#include "realm/session.h"

TestSuite(routine, .init = virtual_realm_start, .fini = virtual_realm_stop);

#define ANSWER "'type': 'screen.show', 'screen': 'outside'"
#define SWITCH_ON "'type': 'routine.set', 'on': true"
#define RELEASE_FANTAIL "'type': 'flock.release', 'birds': ['4']"
#define RELEASE_FOUR "'type': 'flock.release', 'birds': ['1', '2', '3', '4']"
#define HAND_FEED "'type': 'loft.hand_feed'"

// Leaves the loft at the dawn of day 2, with a usual flock and the routine on.
static struct tab *fly_a_day_and_switch_on(const char *release)
{
    struct tab *tab = open_tab("page");
    must(tab, ANSWER);
    must(tab, release);
    must(tab, SWITCH_ON);
    must(tab, HAND_FEED);
    pass_seconds(120);
    return tab;
}

static int64_t birds_outside(void)
{
    return on_disk("SELECT count(*) FROM birds WHERE status = 'outside'");
}

Test(routine, is_off_at_first)
{
    struct tab *tab = open_tab("page");
    must(tab, RELEASE_FOUR);
    pass_seconds(120);
    must(tab, ANSWER);
    pass_seconds(60);
    cr_expect_eq(birds_outside() + events_seen(tab, "hand_fed"), 0);
}

Test(routine, acts_once_before_the_first_tick_however_many_tabs_answer)
{
    struct tab *first = fly_a_day_and_switch_on(RELEASE_FOUR), *second = open_tab("second");
    must(first, ANSWER);
    must(second, ANSWER);
    pass_seconds(14.999);
    cr_expect_eq(birds_outside(), 0);
    pass_seconds(0.001);
    cr_expect_eq(birds_outside(), 4);
    must(second, "'type': 'flock.recall'");
    pass_seconds(100);
    cr_expect_eq(birds_outside(), 0);
    cr_expect_eq(events_seen(second, "routine"), 1);
    cr_expect_eq(events_seen(second, "hand_fed"), 1);
}

Test(routine, does_nothing_for_a_page_that_only_pongs_or_is_closed)
{
    struct tab *tab = fly_a_day_and_switch_on(RELEASE_FOUR);
    int64_t bonds = on_disk("SELECT sum(bond) FROM birds");
    for (int day = 0; day < 3; day++) {
        session_note_alive(tab->peer.session);
        pass_seconds(120);
    }
    close_tab(tab);
    pass_seconds(720);
    tab = open_tab("page");
    must(tab, ANSWER);
    pass_seconds(15);
    cr_expect_eq(birds_outside(), 0, "the away report is still open");
    cr_expect_eq(on_disk("SELECT max(last_flew_on_day) FROM birds"), 1);
    cr_expect_eq(on_disk("SELECT sum(bond) FROM birds"), bonds);

    must(tab, "'type': 'away.dismiss'");
    pass_seconds(105);
    must(tab, ANSWER);
    pass_seconds(15);
    cr_expect_eq(birds_outside(), 4);
}

Test(routine, leaves_the_keepers_own_choices_alone)
{
    struct tab *tab = fly_a_day_and_switch_on(RELEASE_FOUR);
    must(tab, "'type': 'bird.keep_home', 'bird': '1'");
    pass_seconds(15);
    cr_expect_eq(birds_outside(), 3);
    pass_seconds(105);
    must(tab, RELEASE_FANTAIL);
    pass_seconds(15);
    cr_expect_eq(birds_outside(), 1);
}

static void expect_pause_until_switched_on(struct tab *tab)
{
    cr_expect_eq(on_disk("SELECT routine = 'paused' FROM admin_players"), 1);
    must(tab, "'type': 'flock.release', 'birds': ['1']");
    for (int day = 0; day < 2; day++) {
        pass_seconds(120);
        must(tab, ANSWER);
    }
    cr_expect_eq(events_seen(tab, "routine"), 0);
    must(tab, SWITCH_ON);
    pass_seconds(15);
    cr_expect_eq(birds_outside(), 1);
}

Test(routine, pauses_after_a_kill)
{
    set_dice_key(seed_fatal_on(2));
    expect_pause_until_switched_on(fly_a_day_and_switch_on(RELEASE_FANTAIL));
}

Test(routine, pauses_after_a_kill_that_the_keeper_was_away_for)
{
    set_dice_key(seed_fatal_on(2));
    struct tab *tab = open_tab("page");
    must(tab, RELEASE_FANTAIL);
    must(tab, SWITCH_ON);
    close_tab(tab);
    pass_seconds(120);
    tab = open_tab("page");
    must(tab, "'type': 'away.dismiss'");
    expect_pause_until_switched_on(tab);
}
