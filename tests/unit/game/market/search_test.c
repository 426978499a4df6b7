#include "fixtures/lofts.h"
#include "game/breeding/studbook.h"
#include "game/market/search.h"

#include <stdlib.h>

enum { BIRDS = 600, SEARCHES = 300, BREEDS_USED = 3 };

static struct bird birds[BIRDS];
static struct search search;

static struct bird any_bird(int64_t id, struct dice *dice)
{
    struct bird bird = {.id = id, .sex = genes_roll_sex(dice)};
    bird.breed = dice_between(dice, 0, BREEDS_USED - 1);
    bird.is_cross = dice_chance(dice, 0.1);
    bird.status = dice_chance(dice, 0.3) ? BIRD_AT_STUD : BIRD_LISTED;
    bird.price = dice_chance(dice, 0.1) ? 1000000 : dice_between(dice, 1, 20);
    bird.genes = studbook_colour_example(dice_between(dice, 0, 3));
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        bird.stats[stat] = (uint8_t)dice_between(dice, 40, 50);
        bird.potentials[stat] = (uint8_t)dice_between(dice, 45, 100);
    }
    return bird;
}

static int any_or_up_to(int most, struct dice *dice)
{
    return dice_chance(dice, 0.6) ? SEARCH_ANY : dice_between(dice, 0, most);
}

static void roll_search(struct dice *dice)
{
    search = (struct search){.at_stud = dice_chance(dice, 0.3)};
    search.breed = any_or_up_to(BREEDS_USED - 1, dice);
    search.colour = any_or_up_to(3, dice);
    search.sex = any_or_up_to(SEX_HEN, dice);
    search.by_potential = dice_chance(dice, 0.5);
    search.price_most = dice_chance(dice, 0.5) ? 1000000 : dice_between(dice, 1, 20);
    search.order = (enum search_order)dice_between(dice, 0, ORDER_NEWEST_BIRD);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        search.least[stat] = (uint8_t)(dice_chance(dice, 0.2) ? dice_between(dice, 40, 50) : 0);
}

static const uint8_t *scores_of(const struct bird *bird)
{
    return search.by_potential ? bird->potentials : bird->stats;
}

static bool is_wanted(const struct bird *bird)
{
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (scores_of(bird)[stat] < search.least[stat])
            return false;
    }
    if (search.colour != SEARCH_ANY) {
        struct genes example = studbook_colour_example(search.colour);
        if (memcmp(&bird->genes, &example, sizeof example) != 0)
            return false;
    }
    return (bird->status == BIRD_AT_STUD) == search.at_stud && bird->price <= search.price_most &&
           (search.breed == SEARCH_ANY || (bird->breed == search.breed && !bird->is_cross)) &&
           (search.sex == SEARCH_ANY || (int)bird->sex == search.sex);
}

static int in_order(const void *first, const void *second)
{
    const struct bird *a = first, *b = second;
    int difference = search.order == ORDER_CHEAPEST ? a->price - b->price : 0;
    for (int stat = 0; stat < STAT_COUNT && search.order == ORDER_BEST; stat++)
        difference += scores_of(b)[stat] - scores_of(a)[stat];
    return difference ? difference : (int)(b->id - a->id);
}

// Returns how many pages it took.
static int expect_as_a_plain_filter(const struct listing *listings)
{
    static struct bird wanted[BIRDS];
    size_t count = 0, seen = 0;
    for (int i = 0; i < BIRDS; i++) {
        if (is_wanted(&birds[i]))
            wanted[count++] = birds[i];
    }
    qsort(wanted, count, sizeof *wanted, in_order);

    int pages = 0;
    do {
        struct search_page page = search_run(&search, listings, BIRDS);
        cr_assert(page.total == (int64_t)count && seen + page.count <= count);
        for (size_t i = 0; i < page.count; i++)
            cr_assert_eq(page.birds[i], wanted[seen++].id);
        cr_assert_eq(page.next != 0, seen < count);
        search.after = page.next;
        pages++;
    } while (search.after);
    return pages;
}

Test(search, the_pages_are_what_a_plain_filter_and_sort_give)
{
    static struct listing listings[BIRDS];
    struct dice_key key = dice_key_from_seed(1);
    struct dice dice = dice_for(&key, DICE_SHOP, 0, 0, 0);
    for (int i = 0; i < BIRDS; i++) {
        birds[i] = any_bird(1 + 7 * i, &dice);
        listings[i] = listing_of(&birds[i]);
    }
    int pages = 0;
    for (int i = 0; i < SEARCHES; i++) {
        roll_search(&dice);
        pages += expect_as_a_plain_filter(listings);
    }
    cr_expect_gt(pages, 2 * SEARCHES);
}
