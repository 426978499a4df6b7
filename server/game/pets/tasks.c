#include "game/pets/tasks.h"

#include "game/pets/body/metabolism.h"
#include "game/pets/motion/ball.h"
#include "game/pets/motion/swing.h"

#include <math.h>

enum { MINUTES_TO_CATCH_BALL = 4 };

// clang-format off
const struct doing_facts doings[DOING_COUNT] = {
    //                                                  minutes fun  social absorbing
    [DOING_SLEEPING]   = {"sleeping",   ACTIVITY_SLEEP,      0,  0,   0,   false},
    [DOING_RESTING]    = {"resting",    ACTIVITY_REST,       20, 0,   0,   false},
    [DOING_IDLING]     = {"idling",     ACTIVITY_IDLE,       0,  0,   0,   false},
    [DOING_EATING]     = {"eating",     ACTIVITY_EATING,     0,  0,   0,   false},
    [DOING_DRINKING]   = {"drinking",   ACTIVITY_EATING,     6,  0,   0,   false},
    [DOING_CUDDLING]   = {"cuddling",   ACTIVITY_SOCIAL,     8,  0.5, 5,   false},
    [DOING_PRACTISING] = {"practising", ACTIVITY_TRAINING,   5,  1.5, 2,   true},
    [DOING_FUMBLING]   = {"fumbling",   ACTIVITY_TRAINING,   5,  0.5, 2,   true},
    [DOING_PERFORMING] = {"performing", ACTIVITY_TRAINING,   5,  2,   2,   true},
    [DOING_FLYING]     = {"flying",     ACTIVITY_FLYING,     8,  4.5, 0.5, false},
    [DOING_SWINGING]   = {"swinging",   ACTIVITY_PLAY,       0,  2.5, 0.5, false},
    [DOING_TOYING]     = {"toying",     ACTIVITY_PLAY,       8,  3,   1,   false},
    [DOING_CHASING]    = {"chasing",    ACTIVITY_PLAY,       0,  4,   1,   false},
    [DOING_SNUFFLING]  = {"snuffling",  ACTIVITY_COLLECTING, 10, 1,   0,   false},
    [DOING_EXPLORING]  = {"exploring",  ACTIVITY_COLLECTING, 0,  0.7, 0,   true},
};
// clang-format on

const struct vocabulary doing_words = VOCABULARY_OF(doings, id);

void task_set_minutes(struct task *task, int minutes)
{
    task->minutes = task->minutes_left = minutes;
}

struct task *task_start(struct pet *pet, enum doing doing, bool with_keeper)
{
    pet->task = (struct task){
        .number = pet->task.number % INT32_MAX + 1,
        .doing = doing,
        .activity = doing == DOING_IDLING ? pet_species(pet)->at_leisure : doings[doing].activity,
        .with_keeper = with_keeper,
    };
    task_set_minutes(&pet->task, doings[doing].minutes);
    return &pet->task;
}

// The swing and the ball move in real seconds, of which a pet minute takes one.
void task_start_swing(struct pet *pet, double amplitude_deg, bool with_keeper)
{
    struct task *task = task_start(pet, DOING_SWINGING, with_keeper);
    task->extent = amplitude_deg;
    task_set_minutes(task, SWING_TRACE_SECONDS + 1);
}

void task_start_chase(struct pet *pet, enum item toy, double speed_m_s, bool with_keeper)
{
    struct task *task = task_start(pet, DOING_CHASING, with_keeper);
    task->toy = toy;
    task->extent = speed_m_s;
    double seconds = ball_seconds_to_stop((struct ball){speed_m_s, items[toy].rolling_resistance});
    task_set_minutes(task, (int)ceil(seconds) + MINUTES_TO_CATCH_BALL);
}

void task_start_trip(struct pet *pet, double metres)
{
    struct task *task = task_start(pet, DOING_EXPLORING, true);
    task->extent = metres;
    task_set_minutes(task, (int)ceil(metres / walking_metres_per_minute));
}

double task_metres(const struct task *task)
{
    if (task->doing != DOING_EXPLORING)
        return 0;
    double covered = (task->minutes - task->minutes_left) * walking_metres_per_minute;
    return fmin(task->extent - covered, walking_metres_per_minute);
}
