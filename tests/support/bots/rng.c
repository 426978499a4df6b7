#include "support/bots/rng.h"

// SplitMix64.
uint64_t rng_next(struct rng *rng)
{
    rng->state += 0x9e3779b97f4a7c15;
    uint64_t bits = rng->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

double rng_fraction(struct rng *rng)
{
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}

bool rng_chance(struct rng *rng, double probability)
{
    return rng_fraction(rng) < probability;
}

size_t rng_below(struct rng *rng, size_t count)
{
    return (size_t)(rng_fraction(rng) * (double)count);
}

int64_t rng_within(struct rng *rng, struct span span)
{
    return span.least + (int64_t)rng_below(rng, (size_t)(span.most - span.least + 1));
}

json_t *rng_item(struct rng *rng, const json_t *array)
{
    return json_array_get(array, rng_below(rng, json_array_size(array)));
}

const char *rng_key(struct rng *rng, json_t *object)
{
    void *place = json_object_iter(object);
    for (size_t skip = rng_below(rng, json_object_size(object)); skip > 0; skip--)
        place = json_object_iter_next(object, place);
    return json_object_iter_key(place);
}
