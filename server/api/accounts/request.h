// What the handlers of accounts share: who is asking, their allowances, and the answer. Each
// `require` function refuses the request when it returns false.
#pragma once

#include "api/accounts.h"
#include "api/logins.h"
#include "protocol/json.h"

extern const struct net_refusal accounts_too_many_tries;

// Whatever follows a failed read would be untrue, so each way of answering asks this first.
bool account_require_sound_reads(const struct account_request *request);
// Refuses the request unless the condition holds.
bool account_require(const struct account_request *request, bool condition,
                     struct net_refusal refusal);
struct store *account_store(const struct account_request *request);
// Who is logged in. A banned account is not given as the `player`, since it cannot play.
cJSON *account_identity(const struct account *account);
void account_answer_json(const struct account_request *request, const cJSON *body,
                         const char *cookie);
void account_answer(const struct account_request *request, const struct player *player,
                    const char *cookie);
void account_log_event(const struct account_request *request, const char *event, int64_t player_id);
// Gives the cookie's token, and returns the identity to answer with.
cJSON *account_start_login(const struct account_request *request, const char *event,
                           int64_t player_id, char token[LOGIN_TOKEN_BYTES]);
void account_answer_with_new_login(const struct account_request *request, const char *event,
                                   int64_t player_id);
// A guest's name is no way in.
bool account_find_named(const struct account_request *request, const char *name,
                        struct account *account);
bool account_find_caller_even_if_banned(const struct account_request *request,
                                        struct account *account);
bool account_find_caller(const struct account_request *request, struct account *account);
bool account_require_named_player(const struct account_request *request,
                                  const struct account *caller);
bool account_require_login(const struct account_request *request, struct account *account);
bool account_require_login_even_if_banned(const struct account_request *request,
                                          struct account *account);
bool account_require_claimed(const struct account_request *request, const struct account *account);
// Unless the credentials ask for a login even so.
bool account_require_no_ban(const struct account_request *request,
                            const struct credentials *credentials, const struct account *account);
// A new cookie takes the place of the old, and a guest has no other way back in.
bool account_require_no_loft_stranded(const struct account_request *request);
// Takes one from the key's allowance, or refuses the request and says when there will be one.
bool account_require_allowance(const struct account_request *request, struct throttle *throttle,
                               const char *key, struct net_refusal refusal);
bool account_require_costly_allowance(const struct account_request *request);
// One player cannot use up what their neighbours need to log in.
bool account_require_own_costly_allowance(const struct account_request *request,
                                          const struct account *account);
