#include "fixtures/lofts.h"
#include "game/economy/shop.h"

static int named(const char *id)
{
    return vocabulary_find(&decoration_words, id);
}

static bool buy(struct change *change, const char *id)
{
    return shop_buy(change, (struct purchase){SHOP_DECORATION, .decoration = named(id)});
}

Test(decorations, one_is_bought_once_goes_up_and_can_be_taken_down_and_put_back_for_nothing)
{
    struct change *change = new_loft();
    int bunting = named("bunting");
    expect_refused(change, decorations_show(change, bunting, true), "not_owned");
    expect_refused(change, buy(change, "statue"), "not_enough_coins");
    cr_assert(buy(change, "bunting"));
    cr_expect(change->loft.on_show == word_set_of(bunting) && change->loft.coins == 0);
    expect_refused(change, buy(change, "bunting"), "already_owned");

    cr_expect(decorations_show(change, bunting, false) && change->loft.on_show == 0);
    cr_expect(decorations_show(change, bunting, true));
    cr_expect_eq(change->loft.on_show, word_set_of(bunting));
}

Test(decorations, one_paint_replaces_another_and_nothing_else)
{
    struct change *change = new_loft();
    change->loft.coins = 10000;
    word_set bunting = word_set_of(named("bunting"));
    cr_assert(buy(change, "sage_paint") && buy(change, "bunting") && buy(change, "rose_paint"));
    cr_expect_eq(change->loft.on_show, bunting | word_set_of(named("rose_paint")));
    cr_assert(decorations_show(change, named("sage_paint"), true));
    cr_expect_eq(change->loft.on_show, bunting | word_set_of(named("sage_paint")));
}
