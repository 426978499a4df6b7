// Learning about hidden genes: from a chick as it hatches, from a DNA test, and from what either
// then proves of the rest of the family in the loft.
#pragma once

#include "game/core/change.h"

// For chicks that have just hatched.
void gene_discovery_by_hatching(struct change *change, const struct nest *nest);

bool gene_discovery_can_test(const struct bird *bird, struct refusal *refusal);
void gene_discovery_by_dna_test(struct change *change, struct bird *bird);
