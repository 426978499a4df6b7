#include "game/breeding/gene_discovery.h"

#include "game/breeding/carrier_odds.h"
#include "game/breeding/knowledge.h"
#include "game/economy/goals.h"

#include <string.h>

// The chick had one allele from the parent. That rules out each pair of the chick's that the
// parent could not have given, and each of the parent's that could not have given any.
static void reconcile_locus(struct bird *parent, struct bird *chick, enum locus locus)
{
    struct belief of_parent = knowledge_read(parent, locus);
    struct belief of_chick = knowledge_read(chick, locus);
    struct allele_chances given = belief_gamete(&of_parent);
    struct allele_chances had = belief_strand(&of_chick, parent->sex);

    bool parent_changed = false, chick_changed = false;
    FOR_EACH_PAIR (sire, dam, locus) {
        if (of_parent.chances[sire][dam] > 0 && had.of[sire] == 0 && had.of[dam] == 0) {
            of_parent.chances[sire][dam] = 0;
            parent_changed = true;
        }
        if (of_chick.chances[sire][dam] > 0 &&
            given.of[parent->sex == SEX_COCK ? sire : dam] == 0) {
            of_chick.chances[sire][dam] = 0;
            chick_changed = true;
        }
    }
    if (parent_changed)
        knowledge_write(parent, locus, &of_parent);
    if (chick_changed)
        knowledge_write(chick, locus, &of_chick);
}

// True if it ruled anything out.
static bool reconcile(struct bird *parent, struct bird *chick)
{
    if (!parent || !bird_is_kept(parent) || !bird_is_kept(chick))
        return false;
    struct bird parent_was = *parent, chick_was = *chick;
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        if (passes_on(parent, chick, locus))
            reconcile_locus(parent, chick, locus);
    }
    return memcmp(parent_was.knowledge, parent->knowledge, KNOWLEDGE_BYTES) != 0 ||
           memcmp(chick_was.knowledge, chick->knowledge, KNOWLEDGE_BYTES) != 0;
}

static void note_carried(const struct loft *loft, word_set carried[LOFT_BIRDS_MAX])
{
    for (size_t i = 0; i < loft->bird_count; i++)
        carried[i] = knowledge_carried(&loft->birds[i]);
}

// Each round rules something out or is the last, so it ends.
static void follow_through(struct change *change, const word_set carried_before[LOFT_BIRDS_MAX])
{
    struct loft *loft = &change->loft;
    for (bool learnt = true; learnt;) {
        learnt = false;
        FOR_EACH_BIRD (chick, loft) {
            learnt |= reconcile(loft_bird(loft, chick->sire), chick);
            learnt |= reconcile(loft_bird(loft, chick->dam), chick);
        }
    }

    // One piece of news for a bird is enough: its card has the rest.
    for (size_t i = 0; i < loft->bird_count; i++) {
        const struct bird *bird = &loft->birds[i];
        word_set fresh = knowledge_carried(bird) & ~carried_before[i];
        if (!fresh || !bird_is_kept(bird))
            continue;
        change_emit(change, EVENT_PROVEN, bird)->detail = allele_word_at(__builtin_ctzll(fresh));
        goals_reach(change, GOAL_PROVE_CARRIER);
    }
}

void gene_discovery_by_hatching(struct change *change, const struct nest *nest)
{
    struct loft *loft = &change->loft;
    word_set carried[LOFT_BIRDS_MAX] = {0};
    note_carried(loft, carried);

    for (int i = 0; i < CLUTCH_EGGS; i++) {
        struct bird *chick = loft_bird(loft, nest->chicks[i]);
        struct bird egg = *chick;
        knowledge_add_looks(chick);
        carried[chick - loft->birds] = ~(word_set)0; // what it hatches with is no news
        carrier_odds_weigh(loft, chick, &egg);
    }
    follow_through(change, carried);
}

bool gene_discovery_can_test(const struct bird *bird, struct refusal *refusal)
{
    if (bird->dna_tested)
        return refuse(refusal, "already_tested", "%s has been tested, and its genes never change.",
                      bird->name);
    return bird->status != BIRD_LOST || bird_is_about(bird, refusal);
}

void gene_discovery_by_dna_test(struct change *change, struct bird *bird)
{
    word_set carried[LOFT_BIRDS_MAX] = {0};
    note_carried(&change->loft, carried);
    struct bird untested = *bird;
    knowledge_add_dna_test(bird);
    carrier_odds_weigh(&change->loft, bird, &untested);
    follow_through(change, carried);
}
