// Lets a request wait for its password to be hashed or checked, and counts wrong guesses.
#pragma once

#include "api/accounts.h"

extern const struct net_refusal accounts_wrong_current;

bool password_require_guess_allowance(const struct account_request *request,
                                      const struct account *account);
// True if the job's password is the account's, even now. A right guess costs nothing.
bool password_guessed_right(const struct account_request *request, const struct password_job *job,
                            const struct account *account);
// `account` holds the password to check, or is NULL.
void password_hash_then(const struct account_request *request,
                        const struct credentials *credentials, const struct account *account,
                        void (*finish)(const struct account_request *,
                                       const struct password_job *));
