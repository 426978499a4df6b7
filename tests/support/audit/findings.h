// The promises that a run checks, and what it found against each.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum promise {
    PROMISE_KEPT,     // what was acknowledged or seen is never lost
    PROMISE_ONCE,     // no command takes effect twice
    PROMISE_MIRROR,   // patched state equals a fresh snapshot
    PROMISE_REPLIES,  // one reply each, in order, and nonsense is refused
    PROMISE_COINS,    // no coin comes from nothing
    PROMISE_CATCH_UP, // at most 6 days, and paid once
    PROMISE_DEAD,     // no bird comes back
    PROMISE_OWNER,    // each bird has one
    PROMISE_DEALS,    // what buyers pay, sellers and the market get
    PROMISE_HEATS,    // each is settled once, by the table
    PROMISE_MIXES,    // each is flown once, by the rules, and its calls are sealed until then
    PROMISE_SUSPENSE, // no score is sent before it is shown
    PROMISE_VISITS,   // a visitor's view is true, and public
    PROMISE_NOTES,    // they reach only their writer
    PROMISE_BREEDERS, // a bird and a first are credited to the loft that hatched it
    PROMISE_ODDS,
    PROMISE_FILE, // loftd check
    PROMISE_ACCOUNTS,
    PROMISE_EXITS,
    PROMISE_MEMORY,
    PROMISE_DESCRIPTORS,
    PROMISE_WAL,
    PROMISE_FAIRNESS,
    PROMISE_COVERAGE,
    PROMISE_COUNT,
};

enum { FINDING_EXAMPLES = 3, FINDING_BYTES = 320 };

// Starts as zeroes.
struct findings {
    struct verdict {
        int64_t checks, failures;
        char examples[FINDING_EXAMPLES][FINDING_BYTES];
        const char *omission; // what could not be checked, and why
    } of[PROMISE_COUNT];
};

// Counts a check, and if it does not hold keeps the sentence. Returns `holds`.
bool findings_check(struct findings *findings, enum promise promise, bool holds, const char *format,
                    ...) __attribute__((format(printf, 4, 5)));
void findings_omit(struct findings *findings, enum promise promise, const char *omission);
int64_t findings_failures(const struct findings *findings);
// A line for each promise that was checked or omitted, and the first examples of each failure.
void findings_print(const struct findings *findings, FILE *out);
