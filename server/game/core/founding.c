#include "game/core/founding.h"

#include "game/birds/new_bird.h"
#include "game/breeding/studbook.h"
#include "game/core/guide.h"

static const struct {
    int coins, perches;
    int age_days_least, age_days_most;
} rule = {.coins = 200, .perches = 10, .age_days_least = 120, .age_days_most = 300};

static const struct {
    const char *breed;
    enum sex sex;
    uint8_t bond;
} starters[] = {
    {"racing_homer", SEX_COCK, BOND_TO_FLY},   {"racing_homer", SEX_HEN, BOND_TO_FLY},
    {"flying_tippler", SEX_COCK, BOND_TO_FLY}, {"english_fantail", SEX_HEN, BOND_TO_FLY},
    {"budapest_highflyer", SEX_HEN, 60},       {"helmet", SEX_COCK, 20},
};

void founding_begin(struct change *change, struct dice_key key, int64_t last_bird_id)
{
    change_begin(change,
                 &(struct loft){.key = key, .day = 1, .perches = rule.perches, .nest_boxes = 1},
                 last_bird_id);
    change_pay(change, "founding", rule.coins);
    guide_begin(&change->loft);

    for (size_t i = 0; i < ARRAY_LENGTH(starters); i++) {
        struct dice dice = dice_for(&key, DICE_STARTER, 0, (int32_t)i, 0);
        struct new_bird starter = {
            .breed = vocabulary_find(&breed_words, starters[i].breed),
            .sex = starters[i].sex,
            .origin = ORIGIN_STARTER,
            .age_days = dice_between(&dice, rule.age_days_least, rule.age_days_most),
            .bond = starters[i].bond,
        };
        studbook_record(&change->loft, new_bird_add(change, starter, &dice));
    }
}
