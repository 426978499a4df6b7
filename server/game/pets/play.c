#include "game/pets/play.h"

#include "game/pets/foraging.h"
#include "game/pets/keeping.h"
#include "game/pets/motion/ball.h"
#include "game/pets/motion/swing.h"
#include "game/pets/tasks.h"

enum { LIVELY_STAMINA_LEAST = 20 };

bool play_is_ready(const struct pet *pet, bool lively, struct refusal *refusal)
{
    if (pet->task.doing == DOING_SLEEPING)
        return refuse(refusal, "asleep", "%s is asleep. Wait for the morning, or wake it.",
                      pet->name);
    if (pet->task.doing == DOING_EXPLORING)
        return refuse(refusal, "busy", "%s is out exploring, and will be home soon.", pet->name);
    if (doings[pet->task.doing].absorbing)
        return refuse(refusal, "busy", "%s is in the middle of a trick.", pet->name);
    if (lively && pet->needs[NEED_STAMINA] < LIVELY_STAMINA_LEAST)
        return refuse(refusal, "too_tired", "%s is too tired. Let it rest until its stamina is %d.",
                      pet->name, LIVELY_STAMINA_LEAST);
    return true;
}

bool play_start(struct change *change, struct pet *pet, enum doing doing)
{
    if (!play_is_ready(pet, doing != DOING_CUDDLING && doing != DOING_RESTING, &change->refusal))
        return false;
    task_start(pet, doing, true);
    return true;
}

bool play_swing(struct change *change, struct pet *pet, double amplitude_deg)
{
    if (!play_is_ready(pet, true, &change->refusal))
        return false;
    task_start_swing(pet, amplitude_deg, true);
    return true;
}

bool play_roll(struct change *change, struct pet *pet, enum item toy, double speed_m_s)
{
    if (items[toy].kind != KIND_TOY)
        return refuse(&change->refusal, "bad_argument", "The %s does not roll. Choose a ball.",
                      items[toy].id);
    if (!keeping_owns(change, pet, toy) || !play_is_ready(pet, true, &change->refusal))
        return false;
    task_start_chase(pet, toy, speed_m_s, true);
    return true;
}

bool play_explore(struct change *change, struct pet *pet, int metres)
{
    if (!play_is_ready(pet, true, &change->refusal))
        return false;
    struct dice dice = dice_for(&change->loft.key, DICE_FORAGING, 0, ++pet->rolls, 0);
    foraging_search(pet, metres, &dice);
    task_start_trip(pet, metres);
    return true;
}

bool play_sell_finds(struct change *change, struct pet *pet)
{
    if (pet->foraging.basket_coins == 0)
        return refuse(&change->refusal, "basket_empty", "The basket is empty. Send %s exploring.",
                      pet->name);
    if (!change_price_stands(change, pet->foraging.basket_coins))
        return false;
    keeping_earn(change, pet, "foraging", pet->foraging.basket_coins);
    pet->foraging.basket_coins = 0;
    return true;
}

bool play_trace(const struct pet *pet, struct trace *trace, struct refusal *refusal)
{
    const struct task *task = &pet->task;
    if (task->doing == DOING_SWINGING)
        swing_trace(swing_of_aviary(task->extent), trace);
    else if (task->doing == DOING_CHASING)
        ball_roll((struct ball){task->extent, items[task->toy].rolling_resistance}, trace);
    else
        return refuse(refusal, "no_trace", "Neither the swing nor a ball is moving.");
    return true;
}
