// When a loft's pets live their minutes. Nothing runs for a pet that nobody looks at: its minutes
// wait, and are all lived when next it is seen or tended.
#pragma once

#include "game/core/change.h"

// The pet, brought up to the present; or NULL and a refusal if it has not been adopted.
struct pet *pets_meet(struct change *change, enum species_kind species, int64_t now_ms);
// After an absence, of which only the first `counted_ms` pass for them.
void pets_catch_up(struct loft *loft, int64_t now_ms, int64_t away_ms, int64_t counted_ms);
// At dusk. Brings a pet up to the present if it has fallen into distress or has a keepsake, so
// that its keeper hears of it, or if it is so far behind that a later look would hold up the realm.
void pets_look_in(struct loft *loft);
