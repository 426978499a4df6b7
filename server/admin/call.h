// One admin command while it runs, whether it came from the command line or from the console.
#pragma once

#include "api/deletions.h"
#include "api/exports.h"
#include "protocol/arguments.h"
#include "realm/realm.h"
#include "store/accounts/players.h"

#include <stdio.h>

// Where admin commands run.
struct admin_context {
    struct realm *realm;
    void (*refresh_metrics)(void *daemon); // NULL if no daemon runs
    void *daemon;
    // NULL if no daemon runs. The answer to a command that starts a deletion waits for its end.
    struct deletions *deletions;
    struct exports *exports; // likewise
    // Both are NULL if no daemon runs.
    bool (*begin_backup)(void *daemon, struct refusal *refusal);
    cJSON *(*diagnose)(void *daemon);
    const struct net *net; // likewise
};

// Who runs one.
struct admin_actor {
    const char *name; // for the audit
    enum staff_role role;
};

struct admin_call {
    const struct admin_context *context;
    struct realm *realm;
    struct store *store;
    struct admin_actor actor;
    const char *type;
    const void *arguments;  // the command's own struct
    struct account account; // that its argument `player` names

    // A handler answers with sentences or with a result. Given both, the command line gets the
    // sentences and the console the result. One that refuses must have written nothing.
    FILE *out;
    cJSON *result;
    struct refusal *refusal;
    char detail[NAME_BYTES_MAX + 1]; // for the audit
};

// A row of the table that is generated from proto/admin.schema.json.
struct admin_command {
    const char *type;
    bool query;
    bool (*run)(struct admin_call *call);
    struct parameters parameters;
    enum staff_role least_role;
    bool unaudited, needs_daemon, console_only, many;
    const char *operands, *help;
};

// Sets what the audit keeps of the call, which must never be a secret.
void admin_note(struct admin_call *call, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
// In UTC, and ends the line.
void admin_print_time(const struct admin_call *call, int64_t unix_time);
// Refuses to act on an account whose role is the actor's own or higher.
bool admin_may_act_on(struct admin_call *call, const struct account *account);
