#include "fixtures/lofts.h"
#include "game/strays/lure.h"

static struct lure lure_now(const struct change *change)
{
    return lure_of(days_flock(change));
}

static struct lure lure_of_many(const char *breed, int count)
{
    struct change *change = new_loft();
    for (int i = 0; i < count; i++)
        add_flyer(change, breed);
    return lure_now(change);
}

Test(lure, each_role_pulls_by_its_own_formula)
{
    expect_exact(lure_of_many("flying_tippler", 1).pulls[ROLE_ANCHOR], 1 + 0.72);
    expect_exact(lure_of_many("budapest_highflyer", 1).pulls[ROLE_HIGH_FLYER], 0.8 + 112 / 200.0);
    expect_exact(lure_of_many("birmingham_roller", 1).pulls[ROLE_ROLLER], 0.8 + 0.60);
    expect_exact(lure_of_many("helmet", 1).pulls[ROLE_SHOW], 2 * 0.68);
    expect_exact(lure_of_many("racing_homer", 5).total, 0);
}

Test(lure, a_bird_with_two_roles_pulls_in_both)
{
    expect_exact(lure_of_many("pakistani_highflyer", 1).total, 1.8 + 0.8 + 138 / 200.0);
}

Test(lure, poor_condition_takes_up_to_half_of_a_pull)
{
    struct change *change = new_loft();
    struct bird *tippler = add_flyer(change, "flying_tippler");
    tippler->condition = 0;
    expect_exact(lure_now(change).total, 1.72 * 0.5);
    tippler->condition = 60;
    expect_exact(lure_now(change).total, 1.72 * 0.8);
}

Test(lure, within_a_role_the_strongest_counts_in_full_and_each_next_70_percent)
{
    struct change *change = new_loft();
    add_flyer(change, "helmet")->show_quality = 50;
    add_flyer(change, "nun")->show_quality = 100;
    add_flyer(change, "modena")->show_quality = 75;
    expect_exact(lure_now(change).total, 2 + 0.7 * 1.5 + 0.49 * 1);
}

Test(lure, the_plain_chance_grows_with_the_flock_up_to_25_percent)
{
    expect_exact(lure_of_many("racing_homer", 0).chance, 0);
    expect_exact(lure_of_many("racing_homer", 1).chance, 0.10);
    expect_exact(lure_of_many("racing_homer", 8).chance, 0.24);
    expect_exact(lure_of_many("racing_homer", 9).chance, 0.25);
}

Test(lure, can_at_most_double_the_chance)
{
    expect_exact(lure_of_many("flying_tippler", 1).chance, 0.10 * (1 + 1.72 / 8));
    struct lure strong = lure_of_many("nikolaev", 4);
    cr_expect_gt(strong.total, 8);
    expect_exact(strong.chance, 0.16 * 2);
}

Test(lure, a_flying_and_a_fancy_bird_together_add_a_quarter)
{
    struct change *change = new_loft();
    add_flyer(change, "racing_homer");
    add_flyer(change, "helmet");
    expect_exact(lure_now(change).chance, 0.12 * (1 + 1.36 / 8));
    add_flyer(change, "flying_tippler");
    expect_exact(lure_now(change).chance, 0.14 * (1 + 3.08 / 8) * 1.25);
    cr_expect_not(lure_now(change).capped);
}

Test(lure, the_chance_is_capped_at_55_percent)
{
    struct change *change = new_loft();
    for (int i = 0; i < 5; i++) {
        add_flyer(change, "nikolaev");
        add_flyer(change, "helmet");
    }
    expect_exact(lure_now(change).chance, 0.55);
    cr_expect(lure_now(change).capped);
}

Test(lure, only_an_anchor_with_stamina_70_keeps_a_stray_a_third_day)
{
    struct change *change = new_loft();
    add_flyer(change, "liege_homer");
    struct bird *anchor = add_flyer(change, "flying_tippler");
    anchor->stats[STAT_STAMINA] = 69;
    cr_expect_eq(lure_now(change).stay_days, 2);
    anchor->stats[STAT_STAMINA] = 70;
    cr_expect_eq(lure_now(change).stay_days, 3);
}

static void expect_rarity_points(struct lure lure, const double points[RARITY_COUNT])
{
    for (int step = 0; step < RARITY_COUNT; step++)
        expect_exact(lure.rarity_chances[step], points[step] / 100);
}

Test(lure, high_flyers_and_show_birds_move_up_to_12_points_out_of_common)
{
    expect_rarity_points(lure_of_many("flying_tippler", 3), (double[]){60, 25, 10, 4, 0.8, 0.2});
    expect_rarity_points(lure_of_many("budapest_highflyer", 12),
                         (double[]){47.5, 31, 14.2, 5.8, 1.2, 0.3});

    struct change *change = new_loft();
    add_flyer(change, "helmet")->show_quality = 100;
    expect_rarity_points(lure_now(change), (double[]){53.75, 28, 12.1, 4.9, 1.0, 0.25});
}

Test(lure, pulls_raise_their_class_up_to_twice)
{
    struct change *change = new_loft();
    add_flyer(change, "flying_tippler");
    add_flyer(change, "birmingham_roller");
    add_flyer(change, "budapest_highflyer");
    add_flyer(change, "helmet");
    struct lure lure = lure_now(change);
    expect_exact(lure.class_weights[CLASS_RACING], 0.35);
    expect_exact(lure.class_weights[CLASS_FLYING], 1 + 0.25 * (1.72 + 1.4));
    expect_exact(lure.class_weights[CLASS_FANCY], 1 + 0.25 * 1.36);
    expect_exact(lure_of_many("helmet", 20).class_weights[CLASS_FANCY], 2);
    expect_exact(lure_of_many("flying_tippler", 20).class_weights[CLASS_FLYING], 2);
}

Test(lure, rollers_draw_up_to_15_percent_more_young_birds)
{
    expect_exact(lure_of_many("helmet", 1).young_share, 0.65);
    expect_exact(lure_of_many("birmingham_roller", 1).young_share, 0.65 + 0.05 * 1.4);
    expect_exact(lure_of_many("birmingham_roller", 9).young_share, 0.80);
}
