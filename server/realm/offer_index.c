#include "realm/offer_index.h"

#include "base/memory.h"
#include "store/market.h"

#include <stdlib.h>
#include <string.h>

// Of the bird's listing, or of where it would go.
static size_t place_of(const struct stalls *stalls, int64_t bird)
{
    size_t low = 0, high = stalls->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (stalls->listings[middle].bird < bird)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const struct stalls *stalls, size_t place, int64_t bird)
{
    return place < stalls->count && stalls->listings[place].bird == bird;
}

static void put(void *context, const struct bird *bird)
{
    struct stalls *stalls = context;
    size_t place = place_of(stalls, bird->id);
    if (!is_at(stalls, place, bird->id)) {
        if (stalls->count == stalls->capacity) {
            stalls->capacity = 2 * stalls->capacity + 16;
            stalls->listings =
                memory_resize(stalls->listings, stalls->capacity * sizeof *stalls->listings);
        }
        memmove(&stalls->listings[place + 1], &stalls->listings[place],
                (stalls->count++ - place) * sizeof *stalls->listings);
    }
    stalls->listings[place] = listing_of(bird);
}

static void take_down(struct stalls *stalls, int64_t bird)
{
    size_t place = place_of(stalls, bird);
    if (is_at(stalls, place, bird))
        memmove(&stalls->listings[place], &stalls->listings[place + 1],
                (--stalls->count - place) * sizeof *stalls->listings);
}

void stalls_load(struct stalls *stalls, struct store *store)
{
    stalls->count = 0;
    trade_read_offers(store, put, stalls);
}

void stalls_follow(struct stalls *stalls, const struct differences *differences)
{
    for (size_t i = 0; i < differences->count; i++) {
        if (differences->items[i].record != &bird_record)
            continue;
        const struct bird *before = differences->items[i].before;
        const struct bird *after = differences->items[i].after;
        if (after && after->price)
            put(stalls, after);
        else if (before && before->price)
            take_down(stalls, before->id);
    }
}

void stalls_forget(struct stalls *stalls, const struct loft *loft)
{
    FOR_EACH_BIRD (bird, loft)
        take_down(stalls, bird->id);
}

void stalls_free(struct stalls *stalls)
{
    free(stalls->listings);
}
