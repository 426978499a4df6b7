// Names, lines and longer texts as people type them, in any script.
#pragma once

#include "game/core/player.h"
#include "game/core/refusal.h"

#include <stdbool.h>

// The bytes leave room for the rest of a request to the console.
enum { LONG_TEXT_LENGTH_MAX = 5000, LONG_TEXT_BYTES_MAX = 15000 };

// What kind of text is wanted, such as a "name" of 1 to 24 characters.
struct text_rule {
    const char *noun;
    int length_least, length_most;
    int length_least_caseless; // if it is less in scripts without capitals, such as Chinese
    int marks_most;            // on one letter, if they are limited
    bool has_lines; // it may have line breaks and tabs, and be empty; only text_clean takes it
};

// An account is looked up as any name, since it may be older than the rule for new ones.
extern const struct text_rule any_name, new_account_name, admins_message, bird_note, chat_line_rule,
    report_reason, network_address, link_rule;
extern const struct text_rule long_text;

// Gives the text in NFC, without the spaces around it.
bool name_clean(const char *typed, const struct text_rule *rule, char name[NAME_BYTES_MAX + 1],
                struct refusal *refusal);

// Likewise, for any rule. A text with lines also loses its byte order mark and its carriage
// returns. It lasts until scratch_reset, and is NULL with a refusal.
const char *text_clean(const char *typed, const struct text_rule *rule, struct refusal *refusal);

// reserved_names.c: the names that players cannot choose, because others would take them for the
// realm's own.

// Such as "Admin", "Loftkeeper Support 2" or "Moderator Ann", and whatever looks like them.
bool name_looks_official(const char *name);
// Such as "Guest-12" or "guest 12", and whatever looks like them.
bool name_looks_like_a_guests(const char *name);
