// Bayes' rule, in two passes: up from the bird to its forebears, and then down from those to all
// their other descendants. Only relatives in the loft take part, eggs among them. It never rules
// out the truth, and in a tangled pedigree its odds are close but not exact.

#include "game/breeding/carrier_odds.h"

#include "game/breeding/knowledge.h"

// How many times likelier each allele has become.
static struct allele_chances support_of(struct allele_chances now, struct allele_chances before)
{
    for (int rank = 0; rank < LOCUS_ALLELES_MAX; rank++)
        now.of[rank] = before.of[rank] > 0 ? now.of[rank] / before.of[rank] : 0;
    return now;
}

static void weigh_parent(struct bird *parent, const struct bird *chick,
                         const struct belief *of_chick_before, enum locus locus)
{
    struct belief of_chick = knowledge_read(chick, locus), belief = knowledge_read(parent, locus);
    struct allele_chances support = support_of(belief_strand(&of_chick, parent->sex),
                                               belief_strand(of_chick_before, parent->sex));
    FOR_EACH_PAIR (sire, dam, locus)
        belief.chances[sire][dam] *= support.of[sire] + support.of[dam];
    knowledge_write(parent, locus, &belief);
}

static void weigh_chick(struct bird *chick, const struct bird *parent,
                        const struct belief *of_parent_before, enum locus locus)
{
    struct belief of_parent = knowledge_read(parent, locus), belief = knowledge_read(chick, locus);
    struct allele_chances support =
        support_of(belief_gamete(&of_parent), belief_gamete(of_parent_before));
    FOR_EACH_PAIR (sire, dam, locus)
        belief.chances[sire][dam] *= support.of[parent->sex == SEX_COCK ? sire : dam];
    knowledge_write(chick, locus, &belief);
}

// NULL if it is not in the loft, or gave the chick nothing at the locus.
static struct bird *giver(const struct loft *loft, const struct bird *chick, enum sex sex,
                          enum locus locus)
{
    struct bird *parent = loft_bird(loft, sex == SEX_COCK ? chick->sire : chick->dam);
    return parent && passes_on(parent, chick, locus) ? parent : NULL;
}

static void weigh_locus(struct loft *loft, const struct bird *bird, const struct bird *was,
                        enum locus locus)
{
    struct bird *birds = loft->birds;
    struct belief before[LOFT_BIRDS_MAX];
    for (size_t i = 0; i < loft->bird_count; i++)
        before[i] = knowledge_read(&birds[i] == bird ? was : &birds[i], locus);

    // The bird and its forebears, which are not to hear their own news back.
    bool in_line[LOFT_BIRDS_MAX] = {0};
    in_line[bird - birds] = true;
    for (size_t i = loft->bird_count; i-- > 0;) {
        for (enum sex sex = SEX_COCK; sex <= SEX_HEN && in_line[i]; sex++) {
            struct bird *parent = giver(loft, &birds[i], sex, locus);
            if (parent) {
                weigh_parent(parent, &birds[i], &before[i], locus);
                in_line[parent - birds] = true;
            }
        }
    }
    for (size_t i = 0; i < loft->bird_count; i++) {
        for (enum sex sex = SEX_COCK; sex <= SEX_HEN && !in_line[i]; sex++) {
            const struct bird *parent = giver(loft, &birds[i], sex, locus);
            if (parent)
                weigh_chick(&birds[i], parent, &before[parent - birds], locus);
        }
    }
}

void carrier_odds_weigh(struct loft *loft, const struct bird *bird, const struct bird *was)
{
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++)
        weigh_locus(loft, bird, was, locus);
}
