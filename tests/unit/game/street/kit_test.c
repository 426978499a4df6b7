#include "game/street/kit.h"

#include "fixtures/lofts.h"

static struct bird *add_with_stats(struct change *change, const char *breed, int stats)
{
    struct bird *bird = add_bird(change, breed);
    memset(bird->stats, stats, sizeof bird->stats);
    return bird;
}

static size_t kit_size(const struct change *change)
{
    struct bird birds[KIT_BIRDS_MAX];
    return kit_of(&change->loft, birds);
}

Test(kit, each_call_has_its_own_stats)
{
    struct bird *bird = add_bird(new_loft(), "racing_homer");
    memcpy(bird->stats, (uint8_t[]){10, 20, 40, 80, 60}, STAT_COUNT);
    expect_exact(kit_knack(bird, CALL_CLIMB), 30);
    expect_exact(kit_knack(bird, CALL_CUT), 45);
    expect_exact(kit_knack(bird, CALL_DROP), 0.7 * 40 + 0.3 * 60);
}

Test(kit, a_role_adds_30_to_its_call_but_not_for_a_cross)
{
    static const struct {
        const char *breed;
        enum kit_call call;
    } roles[] = {{"budapest_highflyer", CALL_CLIMB},
                 {"birmingham_roller", CALL_CUT},
                 {"flying_tippler", CALL_DROP},
                 {"english_fantail", CALL_DROP}};
    for (size_t i = 0; i < ARRAY_LENGTH(roles); i++) {
        struct bird *bird = add_with_stats(new_loft(), roles[i].breed, 50);
        for (enum kit_call call = 0; call < CALL_COUNT; call++)
            expect_exact(kit_knack(bird, call), call == roles[i].call ? 80 : 50);
        bird->is_cross = true;
        expect_exact(kit_knack(bird, roles[i].call), 50);
    }
}

Test(kit, a_strength_is_the_mean_of_the_three_best_and_a_missing_bird_counts_0)
{
    struct change *change = new_loft();
    static const int stats[] = {30, 90, 10, 60, 75}, strengths[] = {10, 40, 43, 60, 75};
    cr_expect_eq(kit_strengths(change->birds, 0).of[CALL_CUT], 0);
    for (size_t i = 0; i < ARRAY_LENGTH(stats); i++) {
        add_with_stats(change, "racing_homer", stats[i])->condition = 0;
        cr_expect_eq(kit_strengths(change->birds, i + 1).of[CALL_CUT], strengths[i]);
    }
}

Test(kit, it_is_up_to_five_tame_birds_whatever_they_are_doing)
{
    struct change *change = new_loft();
    for (int i = 0; i < 7; i++)
        add_bird(change, "racing_homer");
    change->birds[0].status = BIRD_NESTING;
    change->birds[5].status = BIRD_LOST;
    change->birds[6].bond = 99;
    expect_refused(change, kit_choose(change, IDS(1, 2, 3, 4, 5, 6)), "bad_argument");
    expect_refused(change, kit_choose(change, IDS(6)), "lost");
    expect_refused(change, kit_choose(change, IDS(7)), "not_bonded");
    expect_refused(change, kit_choose(change, IDS(8)), "no_such_bird");
    cr_assert(kit_choose(change, IDS(1, 2, 3, 4, 5)));
    cr_assert(kit_choose(change, IDS(1, 2)));
    cr_expect_eq(kit_size(change), 2);
}

Test(kit, a_bird_that_is_lost_or_departs_drops_out_for_good)
{
    static const enum bird_status fates[] = {BIRD_LOST, BIRD_DEAD, BIRD_SOLD, BIRD_RETIRED,
                                             BIRD_FLOWN};
    for (size_t i = 0; i < ARRAY_LENGTH(fates); i++) {
        struct change *change = new_loft();
        struct bird *bird = add_bird(change, "racing_homer");
        cr_assert(kit_choose(change, IDS(bird->id)));
        loft_move_bird(&change->loft, bird, BIRD_TOSSED);
        cr_expect_eq(kit_size(change), 1);
        loft_move_bird(&change->loft, bird, fates[i]);
        loft_move_bird(&change->loft, bird, BIRD_HOME);
        cr_expect_eq(kit_size(change), 0);
    }
}

Test(kit, the_suggestion_prefers_roles_to_a_fourth_good_racer)
{
    struct change *change = new_loft();
    for (int i = 0; i < 5; i++)
        add_with_stats(change, "racing_homer", 70);
    add_with_stats(change, "birmingham_roller", 60);
    add_with_stats(change, "budapest_highflyer", 60);
    add_with_stats(change, "flying_tippler", 100)->bond = 0;
    struct bird birds[KIT_BIRDS_MAX];
    struct strengths strengths = kit_strengths(birds, kit_suggest(&change->loft, birds));
    cr_expect_eq(strengths.of[CALL_CLIMB], 77);
    cr_expect_eq(strengths.of[CALL_CUT], 77);
    cr_expect_eq(strengths.of[CALL_DROP], 70);
}
