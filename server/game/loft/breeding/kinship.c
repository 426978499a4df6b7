// The method is Meuwissen and Luo's (1992). Each bird's genes are a sum of its forebears' own
// independent contributions, so one pass from the youngest to the oldest is enough, however
// tangled the pedigree.

#include "game/loft/breeding/kinship.h"

#include <stdlib.h>

static int by_falling_id(const void *id, const void *forebear)
{
    int64_t wanted = *(const int64_t *)id, found = ((const struct forebear *)forebear)->id;
    return (wanted < found) - (wanted > found);
}

double kinship_of(int64_t cock, int64_t hen, struct forebear *family, size_t count)
{
    double relationship = 0;
    for (struct forebear *bird = family; bird < family + count; bird++) {
        bird->shares[0] += bird->id == cock;
        bird->shares[1] += bird->id == hen;

        // What the bird adds that its known parents do not account for.
        double variance = 1 + bird->inbreeding;
        int parents_found = 0;
        const int64_t parent_ids[] = {bird->sire, bird->dam};
        for (int i = 0; i < 2; i++) {
            struct forebear *parent =
                bsearch(&parent_ids[i], family, count, sizeof *family, by_falling_id);
            if (!parent)
                continue;
            parent->shares[0] += bird->shares[0] / 2;
            parent->shares[1] += bird->shares[1] / 2;
            variance -= (1 + parent->inbreeding) / 4;
            parents_found++;
        }
        if (parents_found == 2)
            variance -= bird->inbreeding;
        relationship += bird->shares[0] * bird->shares[1] * variance;
    }
    return relationship / 2;
}
