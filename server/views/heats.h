// Races and shows as JSON. Nothing here tells a score before the heat has shown it.
#pragma once

#include "game/contests/heat.h"
#include "protocol/json.h"

cJSON *heat_json(const struct dice_key *realm_key, const struct heat *heat, int64_t now_ms);
// Only what changes as it runs.
cJSON *heat_frame_json(const struct dice_key *realm_key, const struct heat *heat, int64_t now_ms);

// The terms of the contest that starts then, and each bird's merit in it.
cJSON *contest_preview_json(const struct dice_key *realm_key, const struct loft *loft,
                            enum contest_kind contest, int64_t starts_ms);
// Which contest, and when it starts and ends.
void put_timetable(cJSON *object, enum contest_kind contest, int64_t starts_ms);
// A velocity or marks, to as many decimals as it has.
cJSON *score_json(enum contest_kind contest, double score);
