// The method is Meuwissen and Luo's (1992). Each bird's genes are a sum of its forebears' own
// independent contributions, so one pass from the youngest to the oldest is enough, however
// tangled the pedigree.

#include "game/breeding/kinship.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

struct forebear {
    double inbreeding;
    double shares[2];            // of the cock's genes and of the hen's
    struct forebear *parents[2]; // NULL if unknown, or too old to count
};

// A bird that is yet to be looked up, and the pointer that is to lead to it.
struct link {
    int64_t id;
    struct forebear **from;
};

struct family {
    size_t count, link_count;
    struct forebear birds[FOREBEARS_MAX]; // by falling id
    struct link links[FOREBEARS_MAX + 2]; // a binary heap, with the highest id first
};

static void push_link(struct family *family, struct link link)
{
    if (!link.id)
        return;
    size_t at = family->link_count++;
    for (; at > 0 && family->links[(at - 1) / 2].id < link.id; at = (at - 1) / 2)
        family->links[at] = family->links[(at - 1) / 2];
    family->links[at] = link;
}

static struct link pop_link(struct family *family)
{
    struct link *links = family->links;
    struct link first = links[0], last = links[--family->link_count];
    size_t at = 0;
    for (size_t below = 1; below < family->link_count; at = below, below = 2 * at + 1) {
        below += below + 1 < family->link_count && links[below + 1].id > links[below].id;
        if (links[below].id <= last.id)
            break;
        links[at] = links[below];
    }
    links[at] = last;
    return first;
}

// Follows the links from the youngest bird back, until there are none or the family is full.
static void gather(struct family *family, parentage_finder *find, void *context)
{
    while (family->link_count > 0 && family->count < FOREBEARS_MAX) {
        int64_t id = family->links[0].id;
        struct forebear *bird = &family->birds[family->count++];
        while (family->link_count > 0 && family->links[0].id == id)
            *pop_link(family).from = bird;

        struct parentage parentage = find(context, id);
        *bird = (struct forebear){.inbreeding = parentage.inbreeding};
        push_link(family, (struct link){parentage.sire, &bird->parents[0]});
        push_link(family, (struct link){parentage.dam, &bird->parents[1]});
    }
}

static double relationship_in(struct family *family)
{
    double relationship = 0;
    for (struct forebear *bird = family->birds; bird < family->birds + family->count; bird++) {
        // What the bird adds that its known parents do not account for.
        double variance = 1 + bird->inbreeding;
        for (int i = 0; i < 2; i++) {
            struct forebear *parent = bird->parents[i];
            if (!parent)
                continue;
            parent->shares[0] += bird->shares[0] / 2;
            parent->shares[1] += bird->shares[1] / 2;
            variance -= (1 + parent->inbreeding) / 4;
        }
        if (bird->parents[0] && bird->parents[1])
            variance -= bird->inbreeding;
        relationship += bird->shares[0] * bird->shares[1] * variance;
    }
    return relationship;
}

double kinship_of(int64_t cock, int64_t hen, parentage_finder *find, void *context)
{
    struct family *family = memory_resize(NULL, sizeof *family);
    family->count = family->link_count = 0;
    struct forebear *pair[2] = {NULL, NULL};
    push_link(family, (struct link){cock, &pair[0]});
    push_link(family, (struct link){hen, &pair[1]});
    gather(family, find, context);

    for (int i = 0; i < 2; i++) {
        if (pair[i])
            pair[i]->shares[i] = 1;
    }
    double relationship = relationship_in(family);
    free(family);
    // Forebears whose stored coefficients are too low would add up to more, which no egg can hold.
    return fmin(relationship / 2, 1);
}
