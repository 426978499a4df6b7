// Argon2id, off the loop's thread and behind a bounded queue.
#pragma once

#include "protocol/credentials.h"
#include "store/accounts/players.h"

#include <uv.h>

struct passwords {
    uv_loop_t *loop;
    int queued;
    struct password_job *jobs; // under way or waiting, in the order that they came
};

// Checks credentials.password against stored_hash, then hashes credentials.new_password. It skips
// either one that is empty. Passwords are hashed in NFKC, so that one typed on another keyboard
// still matches.
struct password_job {
    struct credentials credentials;
    char stored_hash[PASSWORD_HASH_BYTES];
    void (*done)(struct password_job *job); // on the loop's thread; it must wipe the passwords
    const char *address;                    // whose jobs run one at a time, or NULL

    bool matched;
    // Of the new password. Without one it is empty, unless stored_hash is outdated and this is to
    // replace it.
    char new_hash[PASSWORD_HASH_BYTES];

    struct passwords *passwords;
    uv_work_t work;
    struct password_job *prev, *next;
};

// On the caller's own thread, which it holds up for some tens of milliseconds.
void passwords_hash(const char *password, char hash[PASSWORD_HASH_BYTES]);
// For a password of 80 random bits or more, which no cost would make safer. It takes microseconds.
void passwords_hash_random(const char *password, char hash[PASSWORD_HASH_BYTES]);
// False if the queue is full.
bool passwords_submit(struct passwords *passwords, struct password_job *job);
