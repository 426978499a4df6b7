// Giving a mix's winner the bird that follows the flock down.
#pragma once

#include "game/street/mix.h"
#include "realm/realm.h"

// For a mix that has just been flown and saved. It does nothing if the loser had no kit.
void realm_draw_bird(struct realm *realm, const struct mix *mix, struct change *winner);
