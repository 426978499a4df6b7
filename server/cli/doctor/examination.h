// One run of `loftd doctor`: what it knows of the realm, and what it has found.
#pragma once

#include "protocol/json.h"
#include "store/file/identity.h"

struct examination {
    const char *database;
    struct realm_identity realm;
    const cJSON *daemon; // its diagnostics, or NULL if it did not give any
    int64_t now;
    int64_t proxy_ahead_s; // of this machine's clock, if the URL's answer had a date
    int failures, warnings;
};

enum verdict { VERDICT_OK, VERDICT_WARNING, VERDICT_FAILURE };

// Prints a finding about one topic. Any but a good one is followed by its remedy.
void report(struct examination *exam, enum verdict verdict, const char *topic, const char *format,
            ...) __attribute__((format(printf, 4, 5)));
void remedy(const char *format, ...) __attribute__((format(printf, 1, 2)));

// As people say them, such as "3 hours" and "1.5 GiB". They last until scratch_reset.
const char *duration_text(int64_t seconds);
const char *size_text(int64_t bytes);

// Asks the daemon for its diagnostics. NULL and a refusal if it gives none.
const cJSON *facts_fetch(const char *database, struct refusal *refusal);
// A fact that is missing is "", 0 or false.
const char *fact_text(const cJSON *facts, const char *name);
int64_t fact_number(const cJSON *facts, const char *name);
bool fact_holds(const cJSON *facts, const char *name);

// Each is in a file of its own. The URL's needs a daemon, and covers the proxy too.
void examine_url(struct examination *exam);
void examine_disk(struct examination *exam);
void examine_clock(struct examination *exam);
void examine_backups(struct examination *exam);
