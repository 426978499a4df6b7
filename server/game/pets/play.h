// What a keeper and a pet do together, tricks apart.
#pragma once

#include "game/core/change.h"
#include "game/pets/motion/motion.h"

// Refuses if the pet is asleep, absorbed in something, or too tired for anything lively.
bool play_is_ready(const struct pet *pet, bool lively, struct refusal *refusal);

// For one that needs no more said: cuddling, resting, flying or toying.
bool play_start(struct change *change, struct pet *pet, enum doing doing);
bool play_swing(struct change *change, struct pet *pet, double amplitude_deg);
bool play_roll(struct change *change, struct pet *pet, enum item toy, double speed_m_s);
bool play_explore(struct change *change, struct pet *pet, int metres);
bool play_sell_finds(struct change *change, struct pet *pet);

// Of the swing or the ball in the pet's present task.
bool play_trace(const struct pet *pet, struct trace *trace, struct refusal *refusal);
