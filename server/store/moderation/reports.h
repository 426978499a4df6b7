// What players report to the moderators, and what becomes of it.
#pragma once

#include "game/core/vocabulary.h"
#include "store/store.h"

// The first three are about a keeper alone.
enum report_kind {
    REPORT_NAME,
    REPORT_LOFT,
    REPORT_STRAIN,
    REPORT_LINE,
    REPORT_BIRD,
    REPORT_ANY_KIND
};
enum report_state { REPORTS_OPEN, REPORTS_HANDLED };
extern const struct vocabulary report_kind_words, keeper_report_words, report_state_words;

// What is reported.
struct report_subject {
    enum report_kind kind;
    int64_t player_id;
    int64_t id; // of the line or the bird, or 0
};

// Who closed a report, and by which command.
struct report_outcome {
    int64_t at;
    const char *by, *command;
};

// Keeps the subject's text as it now is, and forgets the oldest reports. Returns the new one's id,
// or 0 if this player has reported that already. The reason may be NULL.
int64_t reports_add(struct store *store, int64_t reporter_id, struct report_subject subject,
                    const char *reason, int64_t unix_time);
// Closes the open reports of a subject. An id of 0 matches every line or bird of the player's.
void reports_close(struct store *store, struct report_subject subject,
                   struct report_outcome outcome);

// Its player's id is 0 if there is no such report, or it is handled.
struct report_subject reports_find_open(struct store *store, int64_t id);
int64_t reports_count_open(struct store *store);
// Those that a player has made since then.
int64_t reports_count_open_by(struct store *store, int64_t reporter_id, int64_t since);
