#include "game/market/search.h"

#include "game/breeding/studbook.h"

#include <string.h>

static const char *const orders[] = {"cheapest", "best", "newest_bird"};
static const char *const offers[] = {[false] = "sale", [true] = "stud"};
const struct vocabulary search_order_words = VOCABULARY(orders);
const struct vocabulary offer_words = VOCABULARY(offers);

// A listing's place in the order is one number: its rank, and below that its id, newest first.
enum { ID_BITS = 39 };
static const int64_t id_mask = ((int64_t)1 << ID_BITS) - 1;

struct listing listing_of(const struct bird *bird)
{
    struct listing listing = {
        .bird = bird->id,
        .price = bird->price,
        .looks = looks_of(&bird->genes),
        .breed = (int8_t)(bird->is_cross ? SEARCH_ANY : bird->breed),
        .sex = (uint8_t)bird->sex,
        .at_stud = bird->status == BIRD_AT_STUD,
    };
    memcpy(listing.scores[0], bird->stats, STAT_COUNT);
    memcpy(listing.scores[1], bird->potentials, STAT_COUNT);
    return listing;
}

// With & and not &&, since a branch on each test would often be guessed wrong.
static bool matches(const struct search *search, const struct listing *listing)
{
    bool match = (listing->at_stud == search->at_stud) & (listing->price <= search->price_most) &
                 ((search->breed == SEARCH_ANY) | (listing->breed == search->breed)) &
                 ((search->sex == SEARCH_ANY) | (listing->sex == search->sex));
    for (int stat = 0; stat < STAT_COUNT; stat++)
        match &= listing->scores[search->by_potential][stat] >= search->least[stat];
    return match;
}

static int64_t place_of(const struct search *search, const struct listing *listing)
{
    int64_t rank = search->order == ORDER_CHEAPEST ? listing->price : 0;
    for (int stat = 0; stat < STAT_COUNT && search->order == ORDER_BEST; stat++)
        rank += SCORE_MAX - listing->scores[search->by_potential][stat];
    return rank << ID_BITS | (id_mask - listing->bird);
}

// One more than a page, to tell whether another follows.
struct shortlist {
    size_t count;
    int64_t places[SEARCH_PAGE_LISTINGS + 1];
};

static void consider(struct shortlist *list, int64_t place)
{
    if (list->count < ARRAY_LENGTH(list->places))
        list->count++;
    else if (place > list->places[list->count - 1])
        return;
    size_t i = list->count - 1;
    for (; i > 0 && list->places[i - 1] > place; i--)
        list->places[i] = list->places[i - 1];
    list->places[i] = place;
}

struct search_page search_run(const struct search *search, const struct listing *listings,
                              size_t count)
{
    struct looks colour = studbook_colour_looks(search->colour == SEARCH_ANY ? 0 : search->colour);
    struct search_page page = {0};
    struct shortlist list = {0};
    while (count-- > 0) {
        const struct listing *listing = &listings[count];
        if (!matches(search, listing) ||
            (search->colour != SEARCH_ANY && !studbook_counts_as(&listing->looks, &colour)))
            continue;
        page.total++;
        int64_t place = place_of(search, listing);
        if (place > search->after)
            consider(&list, place);
    }

    for (; page.count < list.count && page.count < SEARCH_PAGE_LISTINGS; page.count++)
        page.birds[page.count] = id_mask - (list.places[page.count] & id_mask);
    if (list.count > SEARCH_PAGE_LISTINGS)
        page.next = list.places[SEARCH_PAGE_LISTINGS - 1];
    return page;
}
