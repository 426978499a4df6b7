// The realm's file that every input starts from, and the checks of what an input did to it. Its
// clock and its chance start the same each time too, so that a finding replays.
#pragma once

#include "realm/realm.h"

#define STAGE_START ((struct machine_time){.wall_ms = 2000000000000, .steady_us = 1})

// Furnishes the file, once. The settings open it.
const struct realm_settings *stage_build(void);
// Puts the file back as it was furnished. No realm may have it open.
void stage_restore(void);
// Gives every loft another key for its dice. None may be awake.
void stage_change_luck(struct realm *realm, int luck);

// How many rows the realm has written since it was opened, committed or not.
int64_t stage_rows_written(const struct realm *realm);
// `loftd check` passes, and every stored name is clean.
void stage_audit(const struct realm *realm);
