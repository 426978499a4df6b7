#include "realm/offer_index.h"

#include "base/memory.h"
#include "store/market.h"

#include <stdlib.h>
#include <string.h>

// Of the bird's listing, or of where it would go.
static size_t place_of(const struct offer_index *offers, int64_t bird)
{
    size_t low = 0, high = offers->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (offers->listings[middle].bird < bird)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const struct offer_index *offers, size_t place, int64_t bird)
{
    return place < offers->count && offers->listings[place].bird == bird;
}

static void put(void *context, const struct bird *bird)
{
    struct offer_index *offers = context;
    size_t place = place_of(offers, bird->id);
    if (!is_at(offers, place, bird->id)) {
        if (offers->count == offers->capacity) {
            offers->capacity = 2 * offers->capacity + 16;
            offers->listings =
                memory_resize(offers->listings, offers->capacity * sizeof *offers->listings);
        }
        memmove(&offers->listings[place + 1], &offers->listings[place],
                (offers->count++ - place) * sizeof *offers->listings);
    }
    offers->listings[place] = listing_of(bird);
}

static void take_down(struct offer_index *offers, int64_t bird)
{
    size_t place = place_of(offers, bird);
    if (is_at(offers, place, bird))
        memmove(&offers->listings[place], &offers->listings[place + 1],
                (--offers->count - place) * sizeof *offers->listings);
}

void offer_index_load(struct offer_index *offers, struct store *store)
{
    offers->count = 0;
    market_read_offers(store, put, offers);
}

void offer_index_update(struct offer_index *offers, const struct differences *differences)
{
    for (size_t i = 0; i < differences->count; i++) {
        if (differences->items[i].record != &bird_record)
            continue;
        const struct bird *before = differences->items[i].before;
        const struct bird *after = differences->items[i].after;
        if (after && after->price)
            put(offers, after);
        else if (before && before->price)
            take_down(offers, before->id);
    }
}

void offer_index_recall(struct offer_index *offers, const struct loft *loft)
{
    FOR_EACH_BIRD (bird, loft) {
        if (bird->price)
            put(offers, bird);
    }
}

void offer_index_forget(struct offer_index *offers, const struct loft *loft)
{
    FOR_EACH_BIRD (bird, loft)
        take_down(offers, bird->id);
}

void offer_index_free(struct offer_index *offers)
{
    free(offers->listings);
}
