// A pet's life, a minute at a step. The game and the Lab both run it, and however a stretch of time
// is split the pet comes out the same.
#pragma once

#include "game/pets/body/metabolism.h"
#include "game/pets/body/weather.h"

// The Lab varies these; a player's pet has those of its species.
struct conditions {
    struct body body;
    struct weather weather;
};

struct conditions conditions_of(enum species_kind kind);

// A rested pet on its first morning, with water and an empty bowl. It has yet to be named.
struct pet life_begin(enum species_kind kind, const struct conditions *conditions);
// Adds what the minute cost to `spending`.
void life_step(struct pet *pet, const struct conditions *conditions, struct spending *spending);
// Lives every whole step up to a time on the realm's clock.
void life_advance(struct pet *pet, int64_t now_ms);
// Brings the needs into line with something that its keeper has changed.
void life_settle(struct pet *pet, const struct conditions *conditions);
