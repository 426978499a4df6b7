#include "fixtures/families.h"
#include "game/birds/perches.h"
#include "game/core/day.h"
#include "game/economy/shop.h"

// The cock is bird 1, and the hen bird 2.
static struct change *loft_with_a_pair(void)
{
    struct change *change = new_loft();
    add_cock(change, "racing_homer");
    add_hen(change, "racing_homer");
    return change;
}

static bool pair(struct change *change, int64_t cock, int64_t hen)
{
    struct pairing pairing;
    return nest_find_pair(change, cock, hen, &pairing) && nest_pair(change, &pairing);
}

Test(nest, costs_20_hatches_after_6_days_and_fledges_12_days_later)
{
    struct change *change = loft_with_a_pair();
    const struct bird *cock = &change->birds[0], *hen = cock + 1, *chicks = cock + 2;
    cr_assert(pair(change, 1, 2));
    cr_expect_eq(change->loft.coins, 180);
    cr_assert_eq(change->loft.bird_count, 4);

    pass_nights(change, 5);
    cr_expect(cock->status == BIRD_NESTING && hen->status == BIRD_NESTING);
    cr_expect_eq(chicks->status, BIRD_EGG);
    pass_nights(change, 1);
    cr_expect_eq(count_events(change, EVENT_HATCHED), 2);
    cr_expect(cock->status == BIRD_HOME && hen->status == BIRD_HOME && hen->chicks == 2);
    cr_expect(chicks->hatched_on_day == 7 && chicks->sire == 1 && chicks->dam == 2);

    pass_nights(change, 11);
    cr_expect(chicks[0].status == BIRD_SQUAB && chicks[1].status == BIRD_SQUAB);
    pass_nights(change, 1);
    cr_expect_eq(count_events(change, EVENT_FLEDGED), 2);
    cr_expect(chicks[0].status == BIRD_HOME && chicks[1].status == BIRD_HOME);
    cr_expect_eq(change->loft.nests[0].number, 0);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        expect_near(chicks->stats[stat], chicks->potentials[stat] / 2.0, 0.5);
}

Test(nest, marks_a_chick_with_its_breeder_for_life)
{
    struct change *change = loft_with_a_pair();
    change->loft.keeper_id = 7;
    cr_assert(pair(change, 1, 2));
    struct bird chick = change->birds[2];
    cr_expect(loft_bred(&change->loft, &chick) && !loft_bred(&change->loft, &change->birds[0]));

    struct change *buyer = new_loft();
    buyer->loft.keeper_id = 8;
    const struct bird *bought = change_take_over_bird(buyer, &chick, 1);
    cr_expect(bought->breeder == 7 && !loft_bred(&buyer->loft, bought));
}

Test(nest, takes_the_pair_in_either_order)
{
    struct change *change = loft_with_a_pair();
    cr_assert(pair(change, 2, 1));
    cr_expect(change->birds[2].sire == 1 && change->birds[2].dam == 2);
}

Test(nest, says_why_a_bird_cannot_sit)
{
    struct change *change = loft_with_a_pair();
    struct bird *hen = &change->birds[1];
    expect_refused(change, pair(change, 1, 1), "same_sex");
    expect_refused(change, pair(change, 1, add_cock(change, "helmet")->id), "same_sex");
    expect_refused(change, pair(change, 1, 99), "no_such_bird");

    const struct {
        enum bird_status status;
        const char *code;
    } absences[] = {
        {BIRD_NESTING, "nesting"}, {BIRD_SQUAB, "too_young"},  {BIRD_TOSSED, "tossed"},
        {BIRD_LOST, "lost"},       {BIRD_EGG, "no_such_bird"}, {BIRD_STRAY, "no_such_bird"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(absences); i++) {
        hen->status = absences[i].status;
        expect_refused(change, pair(change, 1, 2), absences[i].code);
    }

    hen->status = BIRD_HOME;
    hen->flew_today = true;
    expect_refused(change, pair(change, 1, 2), "flew_today");
    hen->flew_today = false;
    hen->hatched_on_day = change->loft.day - 59;
    expect_refused(change, pair(change, 1, 2), "too_young");
    hen->hatched_on_day--;
    cr_expect(pair(change, 1, 2));
}

Test(nest, needs_coins_two_perches_and_a_box_whose_chicks_have_fledged)
{
    struct change *change = loft_with_a_pair();
    change->loft.coins = 19;
    expect_refused(change, pair(change, 1, 2), "not_enough_coins");
    change->loft.coins = 200;
    change->loft.perches = 3;
    expect_refused(change, pair(change, 1, 2), "loft_full");
    change->loft.perches = 4;
    change->loft.nest_boxes = 1;
    cr_assert(pair(change, 1, 2));

    change->loft.perches = 10;
    pass_nights(change, 17);
    expect_refused(change, pair(change, 1, 2), "no_nest");
    pass_nights(change, 1);
    cr_expect(pair(change, 1, 2));
}

Test(nest, holds_a_perch_for_each_egg)
{
    struct change *change = loft_with_a_pair();
    change->loft.perches = 4;
    cr_assert(pair(change, 1, 2));
    struct purchase bird = {SHOP_BIRD, change->birds[0].breed, .sex = SEX_HEN};
    expect_refused(change, shop_buy(change, bird), "loft_full");
    pass_nights(change, 6);
    cr_expect_eq(count_events(change, EVENT_HATCHED), 2);
    cr_expect_eq(perches_taken(&change->loft), 4);
}

Test(nest, keeps_sitters_and_squabs_from_the_sky_and_the_dealer)
{
    struct change *change = loft_with_a_pair();
    cr_assert(pair(change, 1, 2));
    expect_refused(change, flock_release(change, IDS(1)), "nesting");
    expect_refused(change, dealer_sell(change, IDS(2)), "nesting");
    pass_nights(change, 6);
    change->birds[2].bond = 100;
    expect_refused(change, flock_release(change, IDS(3)), "too_young");
    expect_refused(change, dealer_sell(change, IDS(3)), "too_young");

    cr_assert(dealer_sell(change, IDS(1, 2)));
    pass_nights(change, 12);
    cr_expect_eq(count_events(change, EVENT_FLEDGED), 2, "with their parents gone");
}

Test(nest, every_box_hatches_in_one_absence_of_a_full_loft)
{
    struct change *change = new_loft();
    for (int i = 0; i < 20; i++) {
        add_cock(change, "racing_homer");
        add_hen(change, "racing_homer");
    }
    for (int64_t box = 0; box < 5; box++)
        cr_assert(pair(change, 2 * box + 1, 2 * box + 2));
    catch_up(change, 720 * 1000);
    cr_expect_eq(count_events(change, EVENT_HATCHED), 10);
    cr_expect_eq(loft_mouths(&change->loft), 50);
}

static void expect_potentials(uint8_t of_cock, uint8_t of_hen, double inbreeding, double mean)
{
    enum { CLUTCHES = 1000, SAMPLES = CLUTCHES * STAT_COUNT };
    struct change *start = loft_with_a_pair();
    memset(start->birds[0].potentials, of_cock, STAT_COUNT);
    memset(start->birds[1].potentials, of_hen, STAT_COUNT);
    double sum = 0, squares = 0;
    for (uint64_t seed = 0; seed < CLUTCHES; seed++) {
        struct change *change = replay(start, seed);
        nest_pair(change, &(struct pairing){&change->birds[0], &change->birds[1],
                                            .inbreeding = inbreeding});
        for (int stat = 0; stat < STAT_COUNT; stat++) {
            double error = change->birds[2].potentials[stat] - mean;
            sum += error;
            squares += error * error;
        }
    }
    expect_near(sum / SAMPLES, 0, 0.25);
    expect_near(sqrt(squares / SAMPLES), 5, 0.25);
}

Test(nest, a_potential_scatters_by_5_about_the_mean_of_the_parents)
{
    expect_potentials(50, 71, 0, 60.5);
}

Test(nest, a_potential_falls_back_above_80_and_with_inbreeding)
{
    expect_potentials(70, 70, 0.25, 67.5);
    expect_potentials(86, 96, 0.5, 91 - 0.15 * 11 - 5);
}

Test(nest, a_potential_stays_on_the_scale)
{
    struct change *change = loft_with_a_pair();
    struct pairing pairing = {.cock = &change->birds[0], .hen = &change->birds[1]};
    cr_expect_eq(nest_potential(&pairing, STAT_SPEED, 0), 97);
    cr_expect_eq(nest_potential(&pairing, STAT_SPEED, 40), 100);
    cr_expect_eq(nest_potential(&pairing, STAT_SPEED, -40), 1);
}

Test(nest, type_is_passed_on_as_a_potential_is_and_show_quality_is_not)
{
    enum { CLUTCHES = 2000 };
    struct change *start = loft_with_a_pair();
    start->birds[0].type = start->birds[0].show_quality = 86;
    start->birds[1].type = start->birds[1].show_quality = 96;
    double mean = 91 - 0.15 * 11 - 5, types = 0, squares = 0, qualities = 0;
    for (uint64_t seed = 0; seed < CLUTCHES; seed++) {
        struct change *change = replay(start, seed);
        nest_pair(change,
                  &(struct pairing){&change->birds[0], &change->birds[1], .inbreeding = 0.5});
        types += change->birds[2].type;
        squares += pow(change->birds[2].type - mean, 2);
        qualities += change->birds[2].show_quality;
    }
    expect_near(types / CLUTCHES, mean, 0.5);
    expect_near(sqrt(squares / CLUTCHES), 5, 0.4);
    expect_near(qualities / CLUTCHES, 68, 1.2);
}

static bool are_alike(const struct bird *one, const struct bird *other)
{
    return memcmp(&one->genes, &other->genes, sizeof one->genes) == 0 &&
           memcmp(one->potentials, other->potentials, STAT_COUNT) == 0;
}

Test(nest, nothing_that_the_keeper_does_first_steers_an_egg_and_each_egg_is_its_own)
{
    struct change *start = new_loft();
    add_parent(start, "racing_homer", "+AdTSeGrgL", "+b+c++++++");
    add_parent(start, "racing_homer", "+++CSeGrgL", WILD_HEN_STRAND);
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct change *change = replay(start, seed);
        struct bird egg = *lay_clutch(change, &change->birds[0], &change->birds[1]);

        change = replay(start, seed);
        cr_assert(shop_buy(change, (struct purchase){SHOP_BIRD, egg.breed, .sex = SEX_HEN}));
        cr_assert(shop_buy(change, (struct purchase){SHOP_DNA_TEST, .bird = 2}));
        pass_nights(change, 3);
        const struct bird *eggs = lay_clutch(change, &change->birds[0], &change->birds[1]);
        pass_nights(change, 6);
        cr_expect(are_alike(&egg, &eggs[0]));
        cr_expect_not(are_alike(&egg, &eggs[1]));
        cr_expect_not(are_alike(&egg, lay_clutch(change, &change->birds[0], &change->birds[1])));
    }
}
