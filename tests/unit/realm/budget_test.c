#include "fixtures/virtual_realm.h"

TestSuite(budget, .init = virtual_realm_start, .fini = virtual_realm_stop);

#define BROWSE "'type': 'shop.browse'"

static bool is_limited(const cJSON *reply)
{
    const char *code = cJSON_GetStringValue(at(reply, "error.code"));
    return code && strcmp(code, "rate_limited") == 0;
}

static struct tab *tab_with_costs(int commands_per_second, int64_t cost_ms)
{
    limit_players(commands_per_second);
    struct tab *tab = open_tab("a");
    set_request_cost_ms(cost_ms);
    return tab;
}

static int accepted_at_once(struct tab *tab)
{
    int accepted = 0;
    while (accepted < 1000 && !is_limited(ask(tab, BROWSE)))
        accepted++;
    return accepted;
}

Test(budget, a_player_has_400_ms_at_once_and_then_50_ms_a_second)
{
    struct tab *tab = tab_with_costs(30, 25);
    cr_expect_eq(accepted_at_once(tab), 400 / 25);
    pass_seconds(2.5); // the refusal took its 25 ms too
    cr_expect_eq(accepted_at_once(tab), 100 / 25);
}

Test(budget, a_refusal_keeps_its_id_and_comes_before_the_arguments_are_read)
{
    struct tab *tab = tab_with_costs(30, 100);
    accepted_at_once(tab);
    const cJSON *reply = ask(tab, "'type': 'keeper.find', 'name': 7");
    cr_expect(is_limited(reply));
    cr_expect_eq(number_at(reply, "id"), 6);
}

Test(budget, joins_are_charged_and_reconnecting_refills_nothing)
{
    close_tab(tab_with_costs(30, 100));
    for (int i = 0; i < 3; i++)
        close_tab(open_tab("a"));
    cr_expect(is_limited(ask(open_tab("a"), BROWSE)));
}

Test(budget, one_freak_measurement_refuses_nobody)
{
    struct tab *tab = tab_with_costs(30, 60000);
    must(tab, BROWSE);
    set_request_cost_ms(1);
    cr_expect_eq(accepted_at_once(tab), 59);
}

Test(budget, full_rate_on_a_slow_machine_is_never_refused)
{
    struct tab *tab = tab_with_costs(30, 2);
    for (int i = 0; i < 1000; i++) {
        must(tab, BROWSE);
        pass_seconds(0.04);
    }
}

Test(budget, a_flood_is_cut_off_although_some_of_it_is_accepted)
{
    struct tab *tab = tab_with_costs(30, 0);
    int accepted = 0;
    for (int i = 0; i < 1000 && tab->peer.session; i++) {
        accepted += !is_limited(ask(tab, BROWSE));
        pass_seconds(0.01);
    }
    cr_assert_not(tab->peer.session);
    cr_expect_eq(tab->peer.close_reason, CLOSE_FLOODING);
    cr_expect_gt(accepted, 100);
}

Test(budget, a_little_haste_is_never_cut_off)
{
    struct tab *tab = tab_with_costs(3, 0);
    for (int i = 0; i < 1000; i++) {
        ask(tab, BROWSE);
        pass_seconds(0.2);
        cr_assert(tab->peer.session);
    }
}

Test(budget, no_limit_on_commands_is_none_on_time)
{
    cr_expect_eq(accepted_at_once(tab_with_costs(0, 100)), 1000);
}
