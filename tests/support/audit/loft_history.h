// What a bot remembers of its loft, and the checks of each new message against that.
#pragma once

#include "support/audit/findings.h"
#include "support/bots/moves.h"

struct loft_history {
    struct findings *findings;
    const char *who;
    json_t *departed; // the birds that left for good, each with its place in order
    int64_t departures;
    json_t *receipts; // the day of each stored event that it saw, by recollection_receipt
    int64_t possible[MOVES_MAX]; // effects of each move that were asked for and not refused
    int64_t tallied_day;         // the last whose chances have been counted
    bool has_anchor;
    double lead_ms; // the most by which the loft's calendar can be ahead of the driver's clock
};

// A snapshot, and what led up to it.
struct arrival {
    json_t *message;
    const json_t *catalog;
    json_t *before;     // the tab's state on its last connection, or NULL
    bool undisturbed;   // no command can have taken effect since
    int64_t departures; // that the bot knew of when the tab began to connect
    int64_t asked_ms, now_ms;
};

enum { RECEIPT_BYTES = 80 };

void loft_history_init(struct loft_history *history, struct findings *findings, const char *who);
void loft_history_free(struct loft_history *history);

void loft_history_check_snapshot(struct loft_history *history, const struct arrival *arrival);
// A reply or an update, before its patch is applied. `departures` is as in struct arrival.
void loft_history_check_news(struct loft_history *history, json_t *state, json_t *message,
                             int64_t departures);

void loft_history_receipt(char receipt[RECEIPT_BYTES], int64_t day, const char *kind,
                          const char *bird);

// Compares a tab's state when its connection broke with the snapshot on its next.
//
// The two need not be equal: commits may have gone untold, and time is caught up. But the snapshot
// may never be behind, and may differ only in what could have changed meanwhile.

// `undisturbed` says that no command can have taken effect between the two.
void continuity_check(struct findings *findings, const char *who, const json_t *catalog,
                      json_t *before, json_t *after, bool undisturbed);
