// The names and passwords in the HTTP API's bodies.
#pragma once

#include "game/core/player.h"
#include "game/core/refusal.h"
#include "protocol/access_code.h"

#include <stddef.h>

enum {
    PASSWORD_LENGTH_LEAST = 8, // these two in NFKC, the form that is hashed
    PASSWORD_BYTES_MAX = 256,
    PASSWORD_TYPED_BYTES_MAX = 4 * PASSWORD_BYTES_MAX,
};

// Passwords are as they were typed.
struct credentials {
    char name[NAME_BYTES_MAX + 1];
    char password[PASSWORD_TYPED_BYTES_MAX + 1];     // to be checked; empty if there is none
    char new_password[PASSWORD_TYPED_BYTES_MAX + 1]; // to be stored; likewise
    struct access_code code;
    bool has_invite;     // which is then the code
    int64_t login_id;    // one to end, or 0
    bool even_if_banned; // a login is wanted, if only to export or delete the account
};

// Each reads one kind of body into zeroed credentials.
typedef bool credentials_reader(const char *body, size_t length, struct credentials *credentials,
                                struct refusal *refusal);
credentials_reader credentials_read_none, credentials_read_login, credentials_read_claim,
    credentials_read_change;
// An invitation, if there is one: alone, or with a new name and password.
credentials_reader credentials_read_invite, credentials_read_signup;
// A password, which a guest leaves out.
credentials_reader credentials_read_consent;
credentials_reader credentials_read_recovery;
// A login link's code, and a new password if there is one.
credentials_reader credentials_read_link;
// A login's id, if there is one.
credentials_reader credentials_read_login_id;
