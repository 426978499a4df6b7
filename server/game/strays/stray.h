// The stray that follows a flock down: its arrival, its wariness and its leaving.
#pragma once

#include "game/flying/flock.h"

enum { WARINESS_MAX = 78 };

enum stray_obstacle { STRAY_CAN_COME, STRAY_NO_TRAP, STRAY_ONE_WAITING };

// What would keep a stray from coming at the next day change.
enum stray_obstacle stray_obstacle_tomorrow(const struct loft *loft);

double stray_wariness(const struct bird *bird);

// As a day ends. A familiar stray stays until a day has ended with a perch free for it.
void stray_stay_on_if_no_perch(struct loft *loft);
// The waiting stray flies off if its time is up. An attempt under way holds it for one more day.
void stray_leave_if_due(struct change *change);
void stray_roll(struct change *change, const struct flock *flock);
// It goes now, without news.
void stray_dismiss(struct loft *loft);
// The waiting stray becomes one of the keeper's birds, or if it is ringed waits for a decision.
void stray_be_caught(struct change *change);
