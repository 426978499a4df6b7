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

// A realm in which most commands have something to work on.

// Odette has everything. Piet has coins, a line of chat, and birds at stud, in a race, for sale and
// lost. The guest's loft has never woken, and Rook is banned. Rook's lost bird waits at Piet's
// loft, and Piet's is in the guest's Trap. Each one's password is "correct horse", and each one's
// cookie is their name.
enum { ODETTE = 1, PIET, GUEST, ROOK };

// Makes the file, and leaves it closed.
void fixture_populate(const char *path);

// Stand-ins for two parts of libsodium: its randomness repeats, and its Argon2id is the cheapest.

// Starts libsodium if need be, and this stream of random bytes from its beginning.
void fake_sodium_rewind(unsigned char stream);
