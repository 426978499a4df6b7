// When a loft's pets live their minutes. Nothing runs for a pet that nobody looks at: its minutes
// wait, and are all lived when next it is seen or tended.
#pragma once

#include "game/loft/change.h"

// The pet, brought up to the present; or NULL and a refusal if it has not been adopted.
struct pet *pets_meet(struct change *change, enum species_kind species, int64_t now_ms);
// After an absence, of which only the first `counted_ms` pass for them.
void pets_catch_up(struct loft *loft, int64_t now_ms, int64_t away_ms, int64_t counted_ms);
// For a loft that stays awake for days on end, so that no look at a pet ever holds up the realm.
void pets_limit_backlog(struct loft *loft);
