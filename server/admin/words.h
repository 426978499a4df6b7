// An admin command as the words of a command line.
#pragma once

#include "admin/call.h"

#include <sys/types.h>

enum { ADMIN_WORDS_MAX = 8 };

// Before a command, it says that NAME is a list of names, one to a line. The answer is then the
// JSON of admin/many.h.
#define ADMIN_MANY_WORD "--names"

struct admin_request {
    uid_t admin;
    size_t word_count;
    char *const *words; // the command, and then its operands
};

// One line for each, for --help.
void admin_list_commands(FILE *out);
// Checks the command and the number of its operands, and tells whether it needs a running daemon.
bool admin_validate(const struct admin_request *request, bool *needs_daemon,
                    struct refusal *refusal);
// What it writes to `out` must be held back until the realm has committed.
bool admin_run(const struct admin_context *context, const struct admin_request *request, FILE *out,
               struct refusal *refusal);
