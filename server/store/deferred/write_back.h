// In a busy realm, a loft's writes are deferred: each commit appends them to a log, which is one
// row of pending_writes, and the loft's tables get them later. Whatever reads or writes those
// tables through the store has the loft written back first, so only outside readers see a lag.
#pragma once

#include "store/store.h"

// A write is deferred for at most so long.
enum { WRITE_BACK_ROUND_MS = 50 * 1000 };

enum { WRITE_BACK_DONE = -1 };

// Deferring is off at first. Turning it off leaves what is pending to write_back_step, which
// then hurries.
void write_back_set_deferring(struct store *store, bool deferring, int64_t steady_ms);
// Writes back the lofts that are due. Returns the time until more are, or WRITE_BACK_DONE.
int64_t write_back_step(struct store *store, int64_t steady_ms);

// An id of 0 is nobody's.
void write_back_loft(struct store *store, int64_t player_id);
void write_back_all(struct store *store);
// The number of lofts that have pending writes.
int64_t write_back_pending_lofts(const struct store *store);
