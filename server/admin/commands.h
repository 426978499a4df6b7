// What an admin can order. The running daemon and the command line carry them out with the same
// code.
#pragma once

#include "realm/realm.h"

#include <stdio.h>
#include <sys/types.h>

enum { ADMIN_WORDS_MAX = 3 };

// Where orders are carried out.
struct admin_desk {
    struct realm *realm;
    void (*survey)(void *daemon); // brings the realm's metrics up to date; NULL if no daemon runs
    void *daemon;
};

struct admin_order {
    uid_t admin;
    size_t word_count;
    char *const *words; // the command, and then its operands
};

// One line for each, for --help.
void admin_list_orders(FILE *out);
// Checks the command and the number of its operands, and tells whether it needs a running daemon.
bool admin_vet(const struct admin_order *order, bool *needs_daemon, struct refusal *refusal);
// What it writes to `out` must be held back until the realm has committed.
bool admin_carry_out(const struct admin_desk *desk, const struct admin_order *order, FILE *out,
                     struct refusal *refusal);
