// Names and other single lines of text as people type them, in any script.
#pragma once

#include "game/player.h"
#include "game/refusal.h"

// What kind of text is wanted, such as a "name" of 1 to 24 characters.
struct text_rule {
    const char *noun;
    int length_least, length_most;
};

extern const struct text_rule any_name, account_name, admins_message, chat_line_rule;

// Gives the text in NFC, without the spaces around it.
bool name_clean(const char *typed, const struct text_rule *rule, char name[NAME_BYTES_MAX + 1],
                struct refusal *refusal);
// What two names share if they differ only in case or in invisible characters. The caller frees it.
char *name_key(const char *name);
