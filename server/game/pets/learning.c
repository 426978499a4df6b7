#include "game/pets/learning.h"

static const struct {
    double gap_closed, share_on_failure;
    double chance_when_spent, chance_when_fresh;
} rule = {
    .gap_closed = 0.08,
    .share_on_failure = 0.2,
    .chance_when_spent = 0.35,
    .chance_when_fresh = 0.9,
};

const double learning_retention_per_minute = 0.99999; // about 1.4% goes in a pet day

double learning_success_chance(double stamina)
{
    return rule.chance_when_spent +
           (rule.chance_when_fresh - rule.chance_when_spent) * stamina / 100;
}

double learning_after_session(double skill, bool succeeded)
{
    return skill + (100 - skill) * rule.gap_closed * (succeeded ? 1 : rule.share_on_failure);
}
