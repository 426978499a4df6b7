// One client's messages, from the giving of an id to the reply, through any reconnects.
#pragma once

#include "support/bots/moves.h"

enum purpose {
    PURPOSE_PLAY,
    PURPOSE_REPEAT,  // an acknowledged command again, which must not be run
    PURPOSE_NONSENSE // must be refused
};

struct outbox_entry {
    enum purpose purpose;
    int64_t id;
    const struct move *move; // for play
    json_t *command;         // for play
    char *text;
    struct outbox_entry *prev, *next;
};

struct outbox {
    int64_t issued_id;       // the highest given out
    int64_t acknowledged_id; // the highest known to have taken effect
    int64_t repeatable_id;   // the last effect that had a reply
    char *repeatable_text;
    struct outbox_entry *sent; // and not answered, oldest first
    size_t sent_count;
    struct outbox_entry *waiting; // to be sent before anything new
};

// These two give the text to send, which lasts until its reply. They take their last argument.
const char *outbox_post(struct outbox *outbox, const struct move *move, json_t *arguments);
const char *outbox_post_nonsense(struct outbox *outbox, char *text);
// The next of the waiting messages, or NULL.
const char *outbox_resend(struct outbox *outbox);

// The oldest unanswered message, for the caller to free, or NULL.
struct outbox_entry *outbox_take(struct outbox *outbox);
void outbox_acknowledge(struct outbox *outbox, const struct outbox_entry *entry);
void outbox_entry_free(struct outbox_entry *entry);

// Whether a snapshot's last_id is the acknowledged one, or that of an unanswered command.
bool outbox_explains(const struct outbox *outbox, int64_t last_id);
// After a snapshot, the effects above last_id wait to be sent again. With `repeat`, the last one
// that was acknowledged goes before them.
void outbox_resume(struct outbox *outbox, int64_t last_id, bool repeat);
void outbox_free(struct outbox *outbox);
