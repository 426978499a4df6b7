#include "game/breeding/blood.h"

#include <string.h>

enum { BLOOD_THAT_MAKES_A_BREED = BLOOD_WHOLE / 4 * 3 };

static void add_shares(int shares[BREED_COUNT], const struct bird *parent)
{
    if (!blood_is_mixed(parent))
        shares[parent->breed] += BLOOD_WHOLE;
    for (int i = 0; i < BLOOD_PARTS_MAX; i++)
        shares[parent->blood[i].breed % BREED_COUNT] += parent->blood[i].share;
}

static struct blood_part take_half_of_largest(int shares[BREED_COUNT])
{
    int largest = 0;
    for (int breed = 1; breed < BREED_COUNT; breed++)
        largest = shares[breed] > shares[largest] ? breed : largest;
    struct blood_part part = {(uint16_t)largest, (uint16_t)(shares[largest] / 2)};
    shares[largest] = 0;
    return part;
}

void blood_inherit(struct bird *chick, const struct bird *sire, const struct bird *dam)
{
    int shares[BREED_COUNT] = {0};
    add_shares(shares, sire);
    add_shares(shares, dam);
    for (int i = 0; i < BLOOD_PARTS_MAX; i++)
        chick->blood[i] = take_half_of_largest(shares);

    struct blood_part most = chick->blood[0];
    chick->is_cross = most.share < BLOOD_THAT_MAKES_A_BREED;
    chick->breed = chick->is_cross ? sire->breed : most.breed;
    if (chick->blood[1].share == 0 && !chick->is_cross)
        memset(chick->blood, 0, sizeof chick->blood);
}

static int share_of(const struct bird *bird, breed_index breed)
{
    if (!blood_is_mixed(bird))
        return bird->breed == breed ? BLOOD_WHOLE : 0;
    int share = 0;
    for (int i = 0; i < BLOOD_PARTS_MAX; i++)
        share += bird->blood[i].breed == breed ? bird->blood[i].share : 0;
    return share;
}

bool blood_makes_breed(const struct bird *sire, const struct bird *dam, breed_index breed)
{
    return (share_of(sire, breed) + share_of(dam, breed)) / 2 >= BLOOD_THAT_MAKES_A_BREED;
}
