// Streets, kits and mixes as JSON. Nothing here tells a loft's sealed calls but write_own_kit.
#pragma once

#include "game/street/mix.h"
#include "protocol/json_writer.h"

// `viewer_id` is 0 for anyone. The result is a tree, to which members can be added.
cJSON *mix_json(const struct mix *mix, int64_t viewer_id);

// Each write_ function writes members, into an object that is open.
void write_mix_summary(struct json_writer *out, const struct mix *mix, int64_t viewer_id);
// Who has it, and its line of the table.
void write_roof(struct json_writer *out, const struct street *street, int number);
// The street, the keeper's place on it, and whom they meet next.
void write_fixtures(struct json_writer *out, const struct street *street, int roof, int64_t now_ms);
void write_own_kit(struct json_writer *out, const struct loft *loft, const struct roof *roof);
// What each of the loft's birds would be worth in a kit, and a kit to start from.
void write_kit_candidates(struct json_writer *out, const struct loft *loft);

// These two write one member, or with a NULL key an element.
void write_calls(struct json_writer *out, const char *key, struct calls calls);
void write_strengths(struct json_writer *out, const char *key, struct strengths strengths);
