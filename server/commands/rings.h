// What the Trap's commands need of those for drawn birds.
#pragma once

#include "commands/call.h"
#include "game/strays/trap.h"

// A turn of the attempt that is under way with a drawn bird.
bool call_play_for_drawn_bird(struct call *call, enum trap_move move);
