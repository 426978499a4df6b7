#include "support/bots/chance.h"

// SplitMix64.
uint64_t chance_next(struct chance *chance)
{
    chance->state += 0x9e3779b97f4a7c15;
    uint64_t bits = chance->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

double chance_fraction(struct chance *chance)
{
    return (double)(chance_next(chance) >> 11) * 0x1p-53;
}

bool chance_of(struct chance *chance, double probability)
{
    return chance_fraction(chance) < probability;
}

size_t chance_below(struct chance *chance, size_t count)
{
    return (size_t)(chance_fraction(chance) * (double)count);
}

int64_t chance_within(struct chance *chance, struct span span)
{
    return span.least + (int64_t)chance_below(chance, (size_t)(span.most - span.least + 1));
}

json_t *chance_item(struct chance *chance, const json_t *array)
{
    return json_array_get(array, chance_below(chance, json_array_size(array)));
}

const char *chance_key(struct chance *chance, json_t *object)
{
    void *place = json_object_iter(object);
    for (size_t skip = chance_below(chance, json_object_size(object)); skip > 0; skip--)
        place = json_object_iter_next(object, place);
    return json_object_iter_key(place);
}
