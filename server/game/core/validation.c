
#include "game/birds/perches.h"
#include "game/breeding/blood.h"
#include "game/core/records.h"

#include <inttypes.h>

enum { BALL_M_S_MAX = 10 };

#define invalid(refusal, ...) refuse(refusal, "invalid", __VA_ARGS__)

static bool bird_is_invalid(const struct bird *bird, const char *column, const char *why,
                            struct refusal *refusal)
{
    return invalid(refusal, "birds.%s of bird %" PRId64 " %s", column, bird->id, why);
}

static bool strand_is_known(const char *strand, bool may_lack_z)
{
#pragma GCC unroll 10 // which makes each locus's alleles constants
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        char allele = strand[locus];
        bool is_absent = allele == ALLELE_NONE && may_lack_z && locus_is_sex_linked(locus);
        if (!is_absent && (char)loci[locus].alleles[locus_rank(locus, allele)].allele != allele)
            return false;
    }
    return true;
}

static bool blood_is_known(const struct bird *bird)
{
    int total = 0;
    for (const struct blood_part *part = bird->blood; part < bird->blood + BLOOD_PARTS_MAX;
         part++) {
        total += part->share;
        if (part->breed >= BREED_COUNT || total > BLOOD_WHOLE)
            return false;
    }
    return true;
}

bool bird_validate(const struct bird *bird, struct refusal *refusal)
{
    static const char unknown_allele[] = "has a letter that is no allele of its locus";
    if (!strand_is_known(bird->genes.from_sire, false))
        return bird_is_invalid(bird, "genes_from_sire", unknown_allele, refusal);
    if (!strand_is_known(bird->genes.from_dam, true))
        return bird_is_invalid(bird, "genes_from_dam", unknown_allele, refusal);
    if (!blood_is_known(bird))
        return bird_is_invalid(bird, "blood", "has an unknown breed, or too much blood", refusal);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (bird->stats[stat] > bird->potentials[stat])
            return bird_is_invalid(bird, vocabulary_word(&stat_words, stat),
                                   "is above its potential", refusal);
    }

    if ((bird->status >= BIRD_DEAD) != (bird->departed_on_day > 0))
        return bird_is_invalid(bird, "status", "disagrees with its departed_on_day", refusal);
    if ((bird->sire || bird->dam) && (bird->sire >= bird->id || bird->dam >= bird->id))
        return bird_is_invalid(bird, bird->sire >= bird->id ? "sire" : "dam",
                               "is not older than the bird", refusal);
    // The hawk takes any bird of the day's flock, and old age any that has a price.
    bool is_about = bird->status == BIRD_HOME || bird->status == BIRD_OUTSIDE;
    if (bird->flew_today && !is_about && !bird->departed_on_day)
        return bird_is_invalid(bird, "flew_today", "is set, but its status is not home or outside",
                               refusal);
    if (bird->price && bird->status != BIRD_LISTED && bird->status != BIRD_AT_STUD)
        return bird_is_invalid(bird, "price", "is set, but its status is not listed or at_stud",
                               refusal);
    if (bird->found && bird->status != BIRD_LOST && !bird->departed_on_day)
        return bird_is_invalid(bird, "found", "is set, but its status is not lost", refusal);
    return true;
}

// The column names a bird of this loft, with one of the two statuses.
static bool names_bird(const struct loft *loft, const char *column, int64_t id,
                       enum bird_status status, enum bird_status other, struct refusal *refusal)
{
    const struct bird *bird = loft_bird(loft, id);
    if (!bird)
        return invalid(refusal, "%s names bird %" PRId64 ", which is not in the loft", column, id);
    return bird->status == status || bird->status == other ||
           invalid(refusal, "%s names bird %" PRId64 ", but birds.status says that it is %s",
                   column, id, vocabulary_word(&status_words, bird->status));
}

struct nest_places {
    int64_t birds[NESTS_MAX * (2 + CLUTCH_EGGS)];
    size_t count;
};

static bool takes_place(const struct loft *loft, struct nest_places *places, const char *column,
                        int64_t id, bool is_chick, struct refusal *refusal)
{
    for (size_t i = 0; i < places->count; i++) {
        if (places->birds[i] == id)
            return invalid(refusal, "%s names bird %" PRId64 ", which has another place in a nest",
                           column, id);
    }
    places->birds[places->count++] = id;
    return is_chick ? names_bird(loft, column, id, BIRD_EGG, BIRD_SQUAB, refusal)
                    : names_bird(loft, column, id, BIRD_NESTING, BIRD_NESTING, refusal);
}

static bool nests_are_valid(const struct loft *loft, struct refusal *refusal)
{
    struct nest_places places = {0};
    for (const struct nest *nest = loft->nests; nest < loft->nests + NESTS_MAX; nest++) {
        if (!nest->number)
            continue;
        if (nest->fledges_on_day <= nest->hatches_on_day)
            return invalid(refusal,
                           "nests.fledges_on_day of nest %d is not after its hatches_on_day",
                           nest->number);
        bool has_eggs = loft->day < nest->hatches_on_day;
        bool hen_sits = has_eggs && !nest->drawn_hen, cock_sits = has_eggs && nest_cock_sits(nest);
        if (!takes_place(loft, &places, "nests.first_chick", nest->chicks[0], true, refusal) ||
            !takes_place(loft, &places, "nests.second_chick", nest->chicks[1], true, refusal) ||
            (hen_sits && !takes_place(loft, &places, "nests.hen", nest->hen, false, refusal)) ||
            (cock_sits && !takes_place(loft, &places, "nests.cock", nest->cock, false, refusal)))
            return false;
    }
    return true;
}

static bool trap_is_valid(const struct loft *loft, struct refusal *refusal)
{
    const struct attempt *attempt = &loft->attempt;
    if (loft->stray.bird &&
        !names_bird(loft, "strays.bird", loft->stray.bird, BIRD_STRAY, BIRD_STRAY, refusal))
        return false;
    if (!attempt->bird)
        return true;
    if (attempt->drawn)
        return !attempt->practice || invalid(refusal, "attempts.drawn is set in a practice");
    if (attempt->practice)
        return names_bird(loft, "attempts.bird", attempt->bird, BIRD_HOME, BIRD_HOME, refusal);
    return attempt->bird == loft->stray.bird ||
           invalid(refusal, "attempts.bird names bird %" PRId64 ", which is not the loft's stray",
                   attempt->bird);
}

static bool birds_fit(const struct loft *loft, struct refusal *refusal)
{
    int perched = perches_taken(loft), others = (int)loft->bird_count - perched;
    return (perched <= PERCHES_MAX && others <= LONG_LOST_MAX + 1) ||
           invalid(refusal, "birds.player_id gives it %d birds on perches and %d others, too many",
                   perched, others);
}

static bool pet_is_valid(const struct pet *pet, struct refusal *refusal)
{
    const struct task *task = &pet->task;
    const char *species = pet_species(pet)->id;
    if (task->minutes_left > task->minutes)
        return invalid(refusal, "pets.task_minutes_left of the %s is above its task_minutes",
                       species);
    if (task->doing == DOING_EATING && !species_eats(pet_species(pet), task->food))
        return invalid(refusal, "pets.task_food of the %s is not one of its foods", species);
    if (task->doing == DOING_CHASING && items[task->toy].kind != KIND_TOY)
        return invalid(refusal, "pets.task_toy of the %s is not a toy", species);
    if (task->doing == DOING_CHASING && task->extent > BALL_M_S_MAX)
        return invalid(refusal, "pets.task_extent of the %s is too fast for a ball", species);
    return true;
}

bool loft_validate(const struct loft *loft, struct refusal *refusal)
{
    for (enum species_kind species = 0; species < SPECIES_COUNT; species++) {
        const struct pet *pet = loft_pet(loft, species);
        if (pet && !pet_is_valid(pet, refusal))
            return false;
    }
    return birds_fit(loft, refusal) && nests_are_valid(loft, refusal) &&
           trap_is_valid(loft, refusal);
}
