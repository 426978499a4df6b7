#include "pace/street_balance.h"

#include "game/street/mix.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    ORDERS = CALL_COUNT * CALL_COUNT * CALL_COUNT,
    SHAPES = 21, // ways to share five birds among three calls
    SHAPE_STATS = 80,
    PLAYS = 4000,
    MIXES = 20000,
};

static const double luck_deviation = 30; // from the manual
static const double best_kit_least = 0.8, best_kit_most = 0.92, order_share_most = 0.25;
static const double shape_edge_most = 0.55; // of the best shape over the next

static const char *const breed_for[CALL_COUNT] = {"budapest_highflyer", "birmingham_roller",
                                                  "flying_tippler"};

struct kit street_balance_kit_of(const struct loft *loft)
{
    struct kit kit;
    kit.count = kit_suggest(loft, kit.birds);
    for (size_t i = 0; i < kit.count; i++) {
        kit.birds[i].name = NULL;
        kit.birds[i].in_kit = true;
    }
    return kit;
}

double street_balance_share_won(const struct kit *kit, const struct kit *other, int mixes)
{
    struct dice_key key = dice_key_from_seed(1);
    struct kit kits[MIX_SIDES] = {*kit, *other};
    struct loft first = {.bird_count = kit->count, .birds = kits[0].birds};
    struct loft second = {.bird_count = other->count, .birds = kits[1].birds};
    struct street street = {.id = 1};
    for (int roof = 0; roof < STREET_ROOFS; roof++)
        street_hand_over(&street, roof, roof + 1);
    int won = 0;
    for (street.round = 1; street.round <= mixes; street.round++) {
        struct mix mix;
        mix_fly(&key, &street, 0, (const struct loft *const[]){&first, &second}, &mix);
        won += mix.winner == 0;
    }
    return (double)won / mixes;
}

// So many birds with the role for each call, all of whose stats are the same.
static struct kit kit_of_shape(const int birds[CALL_COUNT], int stats)
{
    struct kit kit = {0};
    for (int call = 0; call < CALL_COUNT; call++) {
        for (int i = 0; i < birds[call]; i++) {
            struct bird *bird = &kit.birds[kit.count++];
            *bird = (struct bird){.breed = vocabulary_find(&breed_words, breed_for[call]),
                                  .in_kit = true};
            memset(bird->stats, stats, sizeof bird->stats);
        }
    }
    return kit;
}

static struct calls calls_of(int order)
{
    struct calls calls;
    for (int pass = 0; pass < MIX_PASSES; pass++, order /= CALL_COUNT)
        calls.of[pass] = (enum kit_call)(order % CALL_COUNT);
    return calls;
}

// Exactly, from the game's scores before luck.
static double chance_of_first(const struct mix *mix)
{
    double p[MIX_PASSES];
    for (int pass = 0; pass < MIX_PASSES; pass++) {
        double lead = mix_score(mix, pass, 0).total - mix_score(mix, pass, 1).total;
        p[pass] = erfc(-lead / (2 * luck_deviation)) / 2;
    }
    return p[0] * p[1] + p[0] * p[2] + p[1] * p[2] - 2 * p[0] * p[1] * p[2];
}

struct duel {
    double chances[ORDERS][ORDERS]; // of the first side, by each side's order of calls
    double shares[ORDERS];          // of its orders, in the best play
    double value;                   // its chance when both play so
};

static int index_of_highest(const double values[ORDERS])
{
    int best = 0;
    for (int order = 1; order < ORDERS; order++)
        best = values[order] > values[best] ? order : best;
    return best;
}

// Fictitious play: each side makes the best answer to all that the other has played so far.
static void solve(struct duel *duel, const struct kit *kit, const struct kit *other)
{
    struct mix mix = {.sides = {{.strengths = kit_strengths(kit->birds, kit->count)},
                                {.strengths = kit_strengths(other->birds, other->count)}}};
    for (int own = 0; own < ORDERS; own++) {
        duel->shares[own] = 0;
        for (int others = 0; others < ORDERS; others++) {
            mix.sides[0].calls = calls_of(own);
            mix.sides[1].calls = calls_of(others);
            duel->chances[own][others] = chance_of_first(&mix);
        }
    }
    double first[ORDERS] = {0}, second[ORDERS] = {0};
    for (int play = 0; play < PLAYS; play++) {
        int own = index_of_highest(first);
        duel->shares[own] += 1.0 / PLAYS;
        for (int order = 0; order < ORDERS; order++)
            second[order] -= duel->chances[own][order] / PLAYS;
        int others = index_of_highest(second);
        for (int order = 0; order < ORDERS; order++)
            first[order] += duel->chances[order][others] / PLAYS;
    }
    duel->value = (first[index_of_highest(first)] - second[index_of_highest(second)]) / 2;
}

static bool report(bool is_sound, const char *finding, double share)
{
    printf("  %s%-62s%5.1f%%\n", is_sound ? "" : "FAILED: ", finding, 100 * share);
    return is_sound;
}

static bool judge_orders(void)
{
    static struct duel duel;
    struct kit kit = kit_of_shape((const int[]){2, 2, 1}, SHAPE_STATS);
    solve(&duel, &kit, &kit);
    double safest = 0, share = duel.shares[index_of_highest(duel.shares)];
    for (int own = 0; own < ORDERS; own++) {
        double worst = 1;
        for (int others = 0; others < ORDERS; others++)
            worst = fmin(worst, duel.chances[own][others]);
        safest = fmax(safest, worst);
    }
    bool is_sound =
        report(share <= order_share_most, "the commonest order of calls in the best play", share);
    return report(safest < 0.5, "the safest order, against its best answer", safest) && is_sound;
}

// The shape whose worst match is the least bad, and how the others fare against it.
static bool judge_shapes(void)
{
    static struct duel duel;
    static struct kit kits[SHAPES];
    static double values[SHAPES][SHAPES];
    size_t count = 0;
    for (int climb = 0; climb <= KIT_BIRDS_MAX; climb++) {
        for (int cut = 0; climb + cut <= KIT_BIRDS_MAX; cut++)
            kits[count++] =
                kit_of_shape((const int[]){climb, cut, KIT_BIRDS_MAX - climb - cut}, SHAPE_STATS);
    }
    for (size_t one = 0; one < SHAPES; one++) {
        for (size_t other = 0; other < one; other++) {
            solve(&duel, &kits[one], &kits[other]);
            values[one][other] = duel.value;
            values[other][one] = 1 - duel.value;
        }
    }
    double edge = 0, widest = 0;
    for (size_t one = 0; one < SHAPES; one++) {
        double worst = 1;
        for (size_t other = 0; other < SHAPES; other++) {
            worst = other == one ? worst : fmin(worst, values[one][other]);
            widest = fmax(widest, values[one][other]);
        }
        edge = fmax(edge, worst);
    }
    report(true, "the most that one choice of roles wins against another", widest);
    return report(edge <= shape_edge_most, "the best choice of roles, against its best answer",
                  edge);
}

bool street_balance_judge(const struct kit *starters_kit)
{
    printf("the street's mixes\n");
    struct kit best = kit_of_shape((const int[]){2, 2, 1}, SCORE_MAX);
    double share = street_balance_share_won(&best, starters_kit, MIXES);
    bool is_sound = report(share >= best_kit_least && share <= best_kit_most,
                           "a perfect kit against a starter's", share);
    is_sound &= judge_orders();
    return judge_shapes() && is_sound;
}
