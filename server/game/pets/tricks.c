#include "game/pets/tricks.h"

#include "game/pets/keeping.h"
#include "game/pets/learning.h"
#include "game/pets/play.h"
#include "game/pets/tasks.h"

#include <math.h>

// Each pays once a pet day, so all five give 20 G at best.
static const struct {
    const char *id;
    int best_pay;
} tricks[TRICK_COUNT] = {{"wave", 2}, {"turn", 3}, {"wings", 4}, {"dance", 5}, {"hello", 6}};

const struct vocabulary trick_words = VOCABULARY_OF(tricks, id);

// One that has been begun stays open, however much of the one before is forgotten.
bool trick_is_unlocked(const struct pet *pet, enum trick trick)
{
    return trick == 0 || pet->skills[trick] > 0 || pet->skills[trick - 1] >= SKILL_TO_UNLOCK_NEXT;
}

bool trick_can_be_performed(const struct pet *pet, enum trick trick)
{
    return pet->skills[trick] >= SKILL_TO_PERFORM;
}

int trick_pay(const struct pet *pet, enum trick trick)
{
    if (!trick_can_be_performed(pet, trick) || word_set_has(pet->performed_today, trick))
        return 0;
    return (int)ceil(tricks[trick].best_pay * pet->skills[trick] / 100 *
                     pet->needs[NEED_HAPPINESS] / 100);
}

bool trick_train(struct change *change, struct pet *pet, enum trick trick)
{
    if (!trick_is_unlocked(pet, trick))
        return refuse(&change->refusal, "locked",
                      "%s needs skill %d at \"%s\" before it can learn \"%s\".", pet->name,
                      SKILL_TO_UNLOCK_NEXT, tricks[trick - 1].id, tricks[trick].id);
    if (!play_is_ready(pet, true, &change->refusal))
        return false;

    struct dice dice = dice_for(&change->loft.key, DICE_TRICK, 0, ++pet->rolls, 0);
    bool succeeded = dice_chance(&dice, learning_success_chance(pet->needs[NEED_STAMINA]));
    pet->skills[trick] = learning_after_session(pet->skills[trick], succeeded);
    task_start(pet, succeeded ? DOING_PRACTISING : DOING_FUMBLING, true)->trick = trick;
    return true;
}

bool trick_perform(struct change *change, struct pet *pet, enum trick trick)
{
    if (!trick_can_be_performed(pet, trick))
        return refuse(&change->refusal, "unskilled",
                      "%s needs skill %d at \"%s\" to show it. Train it some more.", pet->name,
                      SKILL_TO_PERFORM, tricks[trick].id);
    if (!play_is_ready(pet, true, &change->refusal))
        return false;

    keeping_earn(change, pet, "tricks", trick_pay(pet, trick));
    pet->performed_today |= word_set_of(trick);
    task_start(pet, DOING_PERFORMING, true)->trick = trick;
    return true;
}
