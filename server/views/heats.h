// Races and shows as JSON. Nothing here tells a score before the heat has shown it.
#pragma once

#include "game/contests/heat.h"
#include "protocol/json_writer.h"

enum { VELOCITY_DECIMALS = 4, MARK_DECIMALS = 1 };

cJSON *heat_json(const struct dice_key *realm_key, const struct heat *heat, int64_t now_ms);
// Only what changes as it runs.
cJSON *heat_frame_json(const struct dice_key *realm_key, const struct heat *heat, int64_t now_ms);

// The terms of the contest that starts then, and each bird's merit in it.
cJSON *contest_preview_json(const struct dice_key *realm_key, const struct loft *loft,
                            enum contest_kind contest, int64_t starts_ms);
// One race of a forecast, with each bird's form in it.
cJSON *start_json(const struct dice_key *realm_key, const struct loft *loft,
                  enum contest_kind division, int64_t starts_ms);
cJSON *course_json(const struct course *course);
// Members that say which bird it is and whose, as far as others may know.
void write_runner_identity(struct json_writer *out, const struct runner *runner);
// Which contest, and when it starts and ends.
void put_timetable(cJSON *object, enum contest_kind contest, int64_t starts_ms);
// A velocity or marks, to as many decimals as it has.
cJSON *score_json(enum contest_kind contest, double score);
