// Login tokens. The browser keeps one in its cookie, and the file keeps only its hash.
#pragma once

#include "net/net.h"
#include "realm/realm.h"
#include "store/accounts/players.h"

enum { LOGIN_TOKEN_BYTES = 44 }; // 256 bits in base64, terminated

// Of a token, or of any other secret that is too long to guess.
struct token_hash logins_hash(const char *token);
void logins_issue(struct realm *realm, int64_t player_id, char token[LOGIN_TOKEN_BYTES]);
// It notes that the player has been seen, unless they are banned.
bool logins_find_even_if_banned(struct realm *realm, const char *token, struct account *account);
// False for a banned player too.
bool logins_find(struct realm *realm, const char *token, struct account *account);
// Keeps a hash of the address from which the player has logged in or connected.
void logins_note_address(struct realm *realm, int64_t player_id, const struct net_request *request);
