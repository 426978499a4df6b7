#include "api/accounts/recovery.h"

#include "api/accounts/password_check.h"
#include "api/accounts/request.h"
#include "base/name_keys.h"
#include "realm/players.h"
#include "store/accounts/recovery.h"

#include <stdlib.h>
#include <string.h>

static const struct net_refusal wrong_code = {
    401, "wrong_code",
    "That name and recovery code do not match an account here. A code works only once."};
static const struct net_refusal no_code = {401, "wrong_code",
                                           "A recovery code has 20 letters and digits."};

static cJSON *with_new_code(const struct account_request *request, int64_t player_id,
                            cJSON *identity)
{
    struct access_code code = access_code_make();
    struct token_hash hash = logins_hash(code.text);
    recovery_codes_set(account_store(request), player_id, &hash,
                       realm_unix_time(request->accounts->realm));
    json_put_text(identity, "recovery_code", code.text);
    return identity;
}

void recovery_answer_with_new_code(const struct account_request *request,
                                   const struct account *account)
{
    account_answer_json(
        request, with_new_code(request, account->player.id, account_identity(account)), NULL);
}

void recovery_answer_with_new_login(const struct account_request *request, const char *event,
                                    int64_t player_id)
{
    char token[LOGIN_TOKEN_BYTES];
    cJSON *identity = account_start_login(request, event, player_id, token);
    account_answer_json(request, with_new_code(request, player_id, identity), token);
}

void recovery_take_over(const struct account_request *request, const char *event, int64_t player_id,
                        const char *password_hash)
{
    realm_set_password(request->accounts->realm, player_id, password_hash, 0, CLOSE_RECOVERED);
    recovery_answer_with_new_login(request, event, player_id);
}

// Guesses are counted by the name as typed, so that one which nobody has runs out in the same way.
// No player's id is negative, so wrong passwords leave these guesses untouched.
static struct throttle_key guess_key(const struct account_request *request, const char *name)
{
    char *key = name_loose_key(name);
    struct token_hash hash = logins_hash(key);
    free(key);
    int64_t number;
    memcpy(&number, hash.bytes, sizeof number);
    return throttle_key_of(-(number & INT64_MAX), request->http->address);
}

static bool may_recover(const struct account_request *request,
                        const struct credentials *credentials, struct account *account)
{
    struct token_hash hash = logins_hash(credentials->code.text);
    int64_t player_id =
        account_find_named(request, credentials->name, account) ? account->player.id : 0;
    bool right = recovery_codes_match(account_store(request), player_id, &hash);
    if (!right && player_id)
        account_log_event(request, "wrong_code", player_id);
    return account_require(request, right, credentials->code.text[0] ? wrong_code : no_code) &&
           account_require_no_ban(request, credentials, account);
}

// Of two requests with the same code, the second finds here that it has been replaced.
static void finish_recovery(const struct account_request *request, const struct password_job *job)
{
    struct account account;
    if (may_recover(request, &job->credentials, &account))
        recovery_take_over(request, "recovered", account.player.id, job->new_hash);
}

void accounts_recover(const struct account_request *request, const struct credentials *credentials)
{
    struct throttle *guesses = &request->accounts->guesses;
    struct throttle_key key = guess_key(request, credentials->name);
    struct account account;
    if (!account_require_costly_allowance(request) || !account_require_no_loft_stranded(request) ||
        !account_require_allowance(request, guesses, key.text, accounts_too_many_tries) ||
        !may_recover(request, credentials, &account))
        return;
    throttle_give_back(guesses, key.text);
    password_hash_then(request, credentials, NULL, finish_recovery);
}

static void finish_renewal(const struct account_request *request, const struct password_job *job)
{
    struct account account;
    if (!account_require_login(request, &account) ||
        !account_require(request, password_guessed_right(request, job, &account),
                         accounts_wrong_current))
        return;
    account_log_event(request, "recovery_code_renewed", account.player.id);
    recovery_answer_with_new_code(request, &account);
}

void accounts_renew_recovery_code(const struct account_request *request,
                                  const struct credentials *credentials)
{
    struct account account;
    if (account_require_login(request, &account) && account_require_claimed(request, &account) &&
        account_require(request, credentials->password[0], accounts_wrong_current) &&
        account_require_own_costly_allowance(request, &account) &&
        password_require_guess_allowance(request, &account))
        password_hash_then(request, credentials, &account, finish_renewal);
}
