#include "fixtures/virtual_realm.h"

TestSuite(realm_pets, .init = virtual_realm_start, .fini = virtual_realm_stop);

static struct tab *adopt_both(void)
{
    struct tab *tab = open_tab("page");
    must(tab, "'type': 'pet.adopt', 'species': 'macaw', 'coat': 'scarlet', 'name': 'Mango'");
    must(tab, "'type': 'pet.adopt', 'species': 'hedgehog', 'coat': 'brown', 'name': 'Bramble'");
    return tab;
}

static int patches_of(const struct tab *tab, const char *path)
{
    int count = 0;
    const cJSON *message;
    cJSON_ArrayForEach (message, tab->seen)
        count += at(message, path) != NULL;
    return count;
}

Test(realm_pets, only_a_watched_pet_causes_traffic_and_its_minutes_are_saved_with_the_next_change)
{
    struct tab *tab = adopt_both();
    pass_seconds(300);
    cr_expect_eq(patches_of(tab, "patch.macaw"), 1);

    const cJSON *reply = must(tab, "'type': 'screen.show', 'screen': 'aviary'");
    cr_expect_eq(number_at(reply, "patch.macaw.minute"), 481 + 300);
    pass_seconds(10);
    cr_expect_eq(patches_of(tab, "patch.macaw"), 12);
    cr_expect_lt(on_disk("SELECT minute FROM pets WHERE species = 'macaw'"), 481 + 310);
    must(tab, "'type': 'bird.rename', 'bird': '1', 'name': 'Pebble'");
    cr_expect_eq(on_disk("SELECT minute FROM pets WHERE species = 'macaw'"), 481 + 310);

    must(tab, "'type': 'screen.show', 'screen': 'loft'");
    pass_seconds(300);
    cr_expect_eq(patches_of(tab, "patch.macaw"), 12);
    cr_expect_eq(patches_of(tab, "patch.hedgehog"), 1);
}

Test(realm_pets, a_tab_that_dozes_overnight_gives_15_hours_and_then_12)
{
    struct tab *tab = adopt_both();
    pass_seconds(15 * 60);
    close_tab(tab);
    pass_seconds(8 * 60 * 60);
    const cJSON *snapshot = snapshot_of(open_tab("page"));
    cr_expect_eq(number_at(snapshot, "state.macaw.day"), 2);
    cr_expect_eq(number_at(snapshot, "state.macaw.minute"), 481 + 3 * 60);
}

Test(realm_pets, watching_or_crashing_changes_nothing_of_a_pet)
{
    struct tab *tab = adopt_both();
    must(tab, "'type': 'pet.feed', 'species': 'hedgehog', 'food': 'beetles'");
    must(tab, "'type': 'pet.buy', 'species': 'hedgehog', 'item': 'hat'");
    must(tab, "'type': 'hedgehog.explore', 'distance_m': 1200");
    close_tab(tab);
    crash_and_restart(0); // or the realm's totals would be saved meanwhile, and the clock with them
    pass_seconds(600);
    const cJSON *unwatched = at(snapshot_held_for("page"), "state.hedgehog");
    crash_and_restart(-600);

    tab = open_tab("page");
    must(tab, "'type': 'screen.show', 'screen': 'garden'");
    pass_seconds(31);
    crash_and_restart(0);
    must(open_tab("page"), "'type': 'screen.show', 'screen': 'garden'");
    pass_seconds(569);
    cr_expect_not_null(unwatched);
    cr_expect(cJSON_Compare(at(snapshot_of(open_tab("other")), "state.hedgehog"), unwatched, true));
}

Test(realm_pets, a_pet_that_nobody_looks_at_tells_once_of_its_distress)
{
    struct tab *tab = adopt_both();
    pass_seconds(4 * 1440);
    cr_expect_eq(patches_of(tab, "patch.macaw.distress"), 1);
    int patches = patches_of(tab, "patch.macaw");
    cr_expect_leq(patches, 5);
    pass_seconds(2 * 1440);
    cr_expect_eq(patches_of(tab, "patch.macaw"), patches);
}

static int keepsakes_on_disk(void)
{
    return (int)on_disk("SELECT count(*) FROM events WHERE kind = 'keepsake'");
}

Test(realm_pets, each_new_kind_of_find_is_told_once_at_dusk)
{
    set_dice_key(1);
    struct tab *tab = adopt_both();
    must(tab, "'type': 'hedgehog.explore', 'distance_m': 1200");
    pass_seconds(119);
    cr_expect_eq(events_seen(tab, "keepsake"), 0);
    pass_seconds(2);
    int told = events_seen(tab, "keepsake");
    cr_assert_gt(told, 0);

    crash_and_restart(0);
    tab = open_tab("page");
    must(tab, "'type': 'screen.show', 'screen': 'garden'");
    pass_seconds(240);
    const cJSON *keepsakes = at(snapshot_of(tab), "state.hedgehog.foraging.keepsakes");
    cr_expect_eq(cJSON_GetArraySize(keepsakes), told);
    cr_expect_eq(events_seen(tab, "keepsake"), 0);
    cr_expect_eq(keepsakes_on_disk(), told);
}

Test(realm_pets, a_keepsake_that_comes_home_in_an_absence_is_in_the_away_report)
{
    set_dice_key(1);
    struct tab *tab = adopt_both();
    must(tab, "'type': 'hedgehog.explore', 'distance_m': 1200");
    close_tab(tab);
    pass_seconds(600);
    cr_expect_eq(keepsakes_on_disk(), 0);
    open_tab("page");
    cr_expect_gt(keepsakes_on_disk(), 0);
    cr_expect_eq(on_disk("SELECT min(away) FROM events WHERE kind = 'keepsake'"), 1);
}
