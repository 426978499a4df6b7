#include "game/core/dice.h"

#include <assert.h>
#include <math.h>
#include <sodium/crypto_shorthash.h>
#include <string.h>

static_assert(sizeof(struct dice_key) == crypto_shorthash_KEYBYTES, "the key is SipHash's");
static_assert(sizeof(struct dice_question) == 16, "padding would be hashed");

struct dice_key dice_key_from_seed(uint64_t seed)
{
    struct dice_key key = {0};
    memcpy(key.bytes, &seed, sizeof seed);
    return key;
}

struct dice dice_for(const struct dice_key *key, enum dice_purpose purpose, int64_t subject,
                     int32_t occasion, int step)
{
    struct dice_question question = {
        .subject = subject,
        .occasion = occasion,
        .step = (uint8_t)step,
        .purpose = (uint8_t)purpose,
    };
    return (struct dice){key, question};
}

double dice_fraction(struct dice *dice)
{
    uint64_t bits;
    crypto_shorthash((unsigned char *)&bits, (const unsigned char *)&dice->question,
                     sizeof dice->question, dice->key->bytes);
    dice->question.draw++;
    return (double)(bits >> 11) * 0x1p-53;
}

bool dice_chance(struct dice *dice, double chance)
{
    return dice_fraction(dice) < chance;
}

int dice_between(struct dice *dice, int least, int most)
{
    return least + (int)(dice_fraction(dice) * (most - least + 1));
}

size_t dice_weighted(struct dice *dice, const double *weights, size_t count)
{
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += weights[i];
    assert(total > 0);

    double left = dice_fraction(dice) * total;
    size_t chosen = 0;
    for (size_t i = 0; i < count && left >= 0; i++) {
        if (weights[i] > 0)
            chosen = i;
        left -= weights[i];
    }
    return chosen;
}

// By Box and Muller's transform.
double dice_normal(struct dice *dice, double mean, double deviation)
{
    double radius = sqrt(-2 * log(1 - dice_fraction(dice)));
    return mean + deviation * radius * cos(2 * M_PI * dice_fraction(dice));
}

double dice_triangular(struct dice *dice, double least, double peak, double most)
{
    double fraction = dice_fraction(dice);
    double width = most - least;
    if (fraction < (peak - least) / width)
        return least + sqrt(fraction * width * (peak - least));
    return most - sqrt((1 - fraction) * width * (most - peak));
}
