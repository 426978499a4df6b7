// What the realm says of itself: its public settings, its announcements, and where it is found.
#pragma once

#include "realm/operations/settings.h"

// Reads the announcement that an earlier daemon or admin left.
void profile_load(struct realm *realm);
// A RealmProfile, with all that the audience may see.
cJSON *profile_json(const struct realm *realm, enum setting_audience audience);
// Tells every session that it has changed.
void profile_publish(struct realm *realm);

// Remembers where browsers find the realm, for the links that are made while no daemon runs too.
void profile_set_url(struct realm *realm, const char *url);
// A link to one of the client's addresses, such as "invite/CODE". It lasts until scratch_reset.
const char *profile_link(const struct realm *realm, const char *page, const char *secret);
