// Recovery codes, with which a named player who has forgotten the password sets a new one.
#pragma once

#include "api/accounts.h"

// Each gives the player a new code in place of any other. Only this answer ever shows it.
void recovery_answer_with_new_code(const struct account_request *request,
                                   const struct account *account);
void recovery_answer_with_new_login(const struct account_request *request, const char *event,
                                    int64_t player_id);
// Sets the password and ends every login, and then answers with a new login and a new code.
void recovery_take_over(const struct account_request *request, const char *event, int64_t player_id,
                        const char *password_hash);
