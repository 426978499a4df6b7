// Birds as JSON: for their keeper, for anyone, and as a pair.
#pragma once

#include "game/birds/bird.h"
#include "game/birds/looks.h"
#include "game/breeding/colour_register.h"
#include "game/breeding/nest.h"
#include "game/core/player.h"
#include "views/fields.h"

enum { CHANCE_DECIMALS = 6 };

// Each write_ function writes members, into an object that is open.
void write_bird(struct json_writer *out, const struct bird *bird, enum viewer viewer);
// For a bird that was kept both before and after.
void write_bird_patch(struct json_writer *out, const struct difference *difference,
                      enum viewer viewer);
// What it is proven to carry, and its genes if it is tested. `before` may be NULL.
void write_new_knowledge(struct json_writer *out, const struct bird *bird,
                         const struct bird *before);
// What anyone may know of it, living or not, whose it is and who bred it.
cJSON *relative_json(const struct bird *bird, const struct player *keeper, struct breeder breeder);
// That, and what else a seller has to show.
cJSON *listing_json(const struct bird *bird, const struct player *seller, struct breeder breeder,
                    int32_t sellers_day);
// As "bred_by", unless it is blank.
void write_breeder(struct json_writer *out, struct breeder breeder);

// What a portrait needs: the breed, blood, sex and looks.
void write_appearance(struct json_writer *out, const struct bird *bird);
cJSON *looks_json(const struct looks *looks);
cJSON *genes_json(const struct genes *genes);

// The pairing preview.
void write_pairing(struct json_writer *out, const struct loft *loft, const struct pairing *pairing,
                   const struct colour_register *book);
