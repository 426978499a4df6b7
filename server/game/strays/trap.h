// The catching game. Each turn the bird is in a mood, which its posture hints at. A feeding bird
// follows the grain in, a curious one hurries to a fresh handful, and an alert one must be waited
// out. The warier the bird, the more often it is alert, and the better it hides it.
#pragma once

#include "game/core/change.h"

enum trap_move { TRAP_SCATTER, TRAP_WAIT, TRAP_PULL, TRAP_GIVE_UP };
extern const struct vocabulary trap_move_words;

bool trap_begin(struct change *change);
// With the least tame bird at home. Nothing is won or lost.
bool trap_practise(struct change *change);
bool trap_play(struct change *change, enum trap_move move);

// The move that good play makes. It goes only by what the keeper can see.
enum trap_move trap_advised_move(const struct attempt *attempt);
// Whether the waiting stray is of a breed that the loft has caught before.
bool trap_knows_stray(const struct loft *loft);
// Begins an attempt on such a stray, unless one is under way, and ends it by the advised moves.
bool trap_autoplay(struct change *change);

// With a bird that is not among the loft's. It needs no perch.
bool trap_begin_with_drawn(struct change *change, const struct bird *bird);
// The turn alone, with the attempt's bird. If it ends the attempt, what follows is the caller's.
bool trap_take_turn(struct change *change, const struct bird *bird, enum trap_move move,
                    bool *caught);
