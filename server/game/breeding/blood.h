// Which breeds a bird is made of. Only the four largest shares are kept.
#pragma once

#include "game/birds/bird.h"

enum { BLOOD_WHOLE = 1 << 15 }; // so that fifteen halvings are exact

// Sets the chick's blood, its breed, and whether it is a cross.
void blood_inherit(struct bird *chick, const struct bird *sire, const struct bird *dam);
// Whether their chicks would be of the breed, and no cross.
bool blood_makes_breed(const struct bird *sire, const struct bird *dam, breed_index breed);

static inline bool blood_is_mixed(const struct bird *bird)
{
    return bird->blood[0].share > 0;
}
