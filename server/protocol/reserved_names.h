// The names that players cannot choose, because others would take them for the realm's own.
#pragma once

#include <stdbool.h>

// Such as "Admin", "Loftkeeper Support 2" or "Moderator Ann", and whatever looks like them.
bool name_looks_official(const char *name);
// Such as "Guest-12" or "guest 12", and whatever looks like them.
bool name_looks_like_a_guests(const char *name);
