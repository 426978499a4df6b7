// The realm's file that every input starts from, and the checks of what an input did to it. Its
// clock and its chance start the same each time too, so that a finding replays.
#pragma once

#include "realm/realm.h"

#define FIXTURE_START ((struct machine_time){.wall_ms = 2000000000000, .steady_us = 1})

// Builds the file, once. The settings open it.
const struct realm_settings *fixture_build(void);
// Puts the file back as it was built. No realm may have it open.
void fixture_restore(void);
// Gives every loft another key for its dice. None may be awake.
void fixture_change_luck(struct realm *realm, int luck);

// How many rows the realm has written since it was opened, committed or not.
int64_t fixture_rows_written(const struct realm *realm);
// `loftd check` passes, and every stored name is clean.
void fixture_audit(const struct realm *realm);
