// The learning curve, for the macaw's tricks and the hedgehog's nose. Skill is from 0 to 100.
#pragma once

#include <stdbool.h>

// The share of a skill that is left after a minute.
extern const double learning_retention_per_minute;

double learning_success_chance(double stamina);
double learning_after_session(double skill, bool succeeded);
