#include "fixtures/lofts.h"
#include "game/birds/looks.h"
#include "game/birds/new_bird.h"
#include "game/core/founding.h"

static const struct bird *make(const char *breed, uint64_t seed, int age_days)
{
    struct change *change = replay(new_loft(), seed);
    struct dice dice = dice_for(&change->loft.key, DICE_SHOP, 0, 0, 0);
    struct new_bird facts = {
        .breed = vocabulary_find(&breed_words, breed), .sex = seed % 2, .age_days = age_days};
    return new_bird_add(change, facts, &dice);
}

Test(new_bird, potentials_are_8_to_18_above_the_stats_and_at_most_95)
{
    int least = 100, most = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        const struct bird *bird = make("nikolaev", seed, 100);
        int above = bird->potentials[STAT_SPEED] - 68;
        least = above < least ? above : least;
        most = above > most ? above : most;
        cr_assert_eq(bird->potentials[STAT_STAMINA], 95);
    }
    cr_expect(least == 8 && most == 18);
}

Test(new_bird, one_that_is_not_from_a_nest_has_its_show_quality_as_its_type)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        const struct bird *bird = make("helmet", seed, 100);
        cr_expect_eq(bird->type, bird->show_quality);
    }
}

Test(new_bird, show_quality_is_triangular_from_40_to_100_with_a_mean_of_68)
{
    enum { BIRDS = 20000 };
    int sum = 0, below_peak = 0, out_of_range = 0;
    for (uint64_t seed = 0; seed < BIRDS; seed++) {
        int quality = make("helmet", seed, 100)->show_quality;
        sum += quality;
        below_peak += quality < 64;
        out_of_range += quality < 40 || quality > 100;
    }
    expect_near((double)sum / BIRDS, 68, 0.35);
    expect_share(below_peak, BIRDS, 23.5 * 23.5 / (60 * 24));
    cr_expect_eq(out_of_range, 0);
}

Test(new_bird, a_ring_gives_country_year_and_serial)
{
    cr_expect_str_eq(make("racing_homer", 1, 0)->ring, "BE 01 000001");
    cr_expect_str_eq(make("helmet", 1, 1)->ring, "DE 00 000001");
    cr_expect_str_eq(make("helmet", 1, 361)->ring, "DE 99 000001");
}

Test(new_bird, breeds_true_to_its_ornaments_and_a_hen_has_one_z)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        const struct bird *bird = make("english_trumpeter", seed, 100);
        struct looks looks = looks_of(&bird->genes);
        cr_assert(looks.crested && looks.feet == FEET_MUFFS);
        cr_assert_eq(strncmp(bird->genes.from_dam, "---", 3) == 0, bird->sex == SEX_HEN);
        cr_assert_eq(looks_of(&make("almond_tumbler", seed, 100)->genes).almond_copies, 1);
    }
}

Test(new_bird, a_new_loft_has_200_coins_ten_perches_and_six_starters_of_which_four_fly)
{
    static struct change change;
    founding_begin(&change, dice_key_from_seed(1), 100);
    cr_expect(change.loft.coins == 200 && change.loft.perches == 10 && !change.loft.has_trap);
    cr_assert_eq(change.loft.bird_count, 6);
    cr_expect_eq(change.last_bird_id, 106);

    const char *expected[] = {"racing_homer",    "racing_homer",       "flying_tippler",
                              "english_fantail", "budapest_highflyer", "helmet"};
    for (int i = 0; i < 6; i++) {
        cr_expect_str_eq(bird_breed(&change.birds[i])->id, expected[i]);
        cr_expect_eq(change.birds[i].bond == 100, i < 4);
    }
    cr_expect_neq(change.birds[0].sex, change.birds[1].sex);
}
