#include "game/street/kit.h"

#include "game/flying/lost.h"

#include <math.h>

enum { KNACKS_COUNTED = 3 };

static const struct {
    double role_bonus;
} rule = {.role_bonus = 30};

static const char *const calls[] = {
    [CALL_CLIMB] = "climb",
    [CALL_CUT] = "cut",
    [CALL_DROP] = "drop",
};
const struct vocabulary call_words = VOCABULARY(calls);

double kit_knack(const struct bird *bird, enum kit_call call)
{
    const uint8_t *stats = bird->stats;
    switch (call) {
    case CALL_CLIMB:
        return (stats[STAT_STAMINA] + stats[STAT_NAVIGATION]) / 2.0 +
               rule.role_bonus * bird_has_role(bird, ROLE_HIGH_FLYER);
    case CALL_CUT:
        return (stats[STAT_SPEED] + stats[STAT_POWER]) / 2.0 +
               rule.role_bonus * bird_has_role(bird, ROLE_ROLLER);
    default:
        return lost_homing(bird) + rule.role_bonus * (bird_has_role(bird, ROLE_ANCHOR) ||
                                                      bird_has_role(bird, ROLE_SHOW));
    }
}

// The best knacks so far for each call, the highest first. A missing bird counts 0.
struct best_knacks {
    double of[CALL_COUNT][KNACKS_COUNTED];
};

static struct best_knacks with_bird(struct best_knacks best, const struct bird *bird)
{
    for (enum kit_call call = 0; call < CALL_COUNT; call++) {
        double knack = kit_knack(bird, call);
        for (int rank = 0; rank < KNACKS_COUNTED; rank++) {
            double held = best.of[call][rank];
            best.of[call][rank] = fmax(held, knack);
            knack = fmin(held, knack);
        }
    }
    return best;
}

static double strength(const struct best_knacks *best, enum kit_call call)
{
    double sum = 0;
    for (int rank = 0; rank < KNACKS_COUNTED; rank++)
        sum += best->of[call][rank];
    return sum / KNACKS_COUNTED;
}

struct strengths kit_strengths(const struct bird *birds, size_t count)
{
    struct best_knacks best = {0};
    for (size_t i = 0; i < count; i++)
        best = with_bird(best, &birds[i]);
    struct strengths strengths;
    for (enum kit_call call = 0; call < CALL_COUNT; call++)
        strengths.of[call] = (int)lround(strength(&best, call));
    return strengths;
}

bool kit_takes(const struct bird *bird, struct refusal *refusal)
{
    return bird->status == BIRD_LOST ? bird_is_about(bird, refusal) : bird_is_tame(bird, refusal);
}

bool kit_choose(struct change *change, const struct bird_ids *birds)
{
    if (birds->count > KIT_BIRDS_MAX)
        return refuse(&change->refusal, "bad_argument", "A kit is up to %d birds, not %zu.",
                      KIT_BIRDS_MAX, birds->count);
    FOR_EACH_BIRD (bird, &change->loft)
        bird->in_kit = false;
    for (size_t i = 0; i < birds->count; i++) {
        struct bird *bird = change_kept_bird(change, birds->ids[i]);
        if (!bird || !kit_takes(bird, &change->refusal))
            return false;
        bird->in_kit = true;
    }
    return true;
}

size_t kit_of(const struct loft *loft, struct bird birds[KIT_BIRDS_MAX])
{
    size_t count = 0;
    FOR_EACH_BIRD (bird, loft) {
        if (bird->in_kit && count < KIT_BIRDS_MAX)
            birds[count++] = *bird;
    }
    return count;
}

static double total_strength(struct best_knacks best)
{
    return strength(&best, CALL_CLIMB) + strength(&best, CALL_CUT) + strength(&best, CALL_DROP);
}

// One at a time, the bird that adds the most.
size_t kit_suggest(const struct loft *loft, struct bird birds[KIT_BIRDS_MAX])
{
    const struct bird *candidates[LOFT_BIRDS_MAX];
    size_t left = 0, count = 0;
    struct refusal refusal;
    FOR_EACH_BIRD (bird, loft) {
        if (bird_is_kept(bird) && kit_takes(bird, &refusal))
            candidates[left++] = bird;
    }
    for (struct best_knacks best = {0}; left > 0 && count < KIT_BIRDS_MAX;) {
        size_t chosen = 0;
        double most = 0;
        for (size_t i = 0; i < left; i++) {
            double total = total_strength(with_bird(best, candidates[i]));
            if (total > most) {
                most = total;
                chosen = i;
            }
        }
        best = with_bird(best, candidates[chosen]);
        birds[count++] = *candidates[chosen];
        candidates[chosen] = candidates[--left];
    }
    return count;
}
