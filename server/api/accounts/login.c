// Logging in and out, and changing the password.
#include "api/accounts/password_check.h"
#include "api/accounts/request.h"
#include "realm/players.h"

static const struct net_refusal wrong_password = {
    401, "wrong_password", "That name and password do not match an account here."};

// Sets the cookie again, so that a player who keeps coming back is never logged out by its age.
void accounts_identify(const struct account_request *request, const struct credentials *credentials)
{
    (void)credentials;
    struct account account;
    if (account_find_caller_even_if_banned(request, &account))
        account_answer_json(request, account_identity(&account), request->http->cookie);
    else
        account_answer(request, NULL, NULL);
}

static void finish_log_in(const struct account_request *request, const struct password_job *job)
{
    struct account account;
    bool right = account_find_named(request, job->credentials.name, &account) &&
                 password_guessed_right(request, job, &account);
    if (!account_require(request, right, wrong_password) ||
        !account_require_no_ban(request, &job->credentials, &account))
        return;
    if (job->new_hash[0])
        players_set_password(account_store(request), account.player.id, job->new_hash);
    account_answer_with_new_login(request, "login", account.player.id);
}

void accounts_log_in(const struct account_request *request, const struct credentials *credentials)
{
    // An unknown name is refused without hashing: which names exist is no secret, as signup tells.
    struct account account;
    if (account_require_costly_allowance(request) &&
        account_require(request, account_find_named(request, credentials->name, &account),
                        wrong_password) &&
        account_require_no_loft_stranded(request) &&
        password_require_guess_allowance(request, &account))
        password_hash_then(request, credentials, &account, finish_log_in);
}

static void finish_password_change(const struct account_request *request,
                                   const struct password_job *job)
{
    struct account account;
    if (!account_require_login(request, &account) ||
        !account_require(request, password_guessed_right(request, job, &account),
                         accounts_wrong_current))
        return;
    realm_set_password(request->accounts->realm, account.player.id, job->new_hash, account.login_id,
                       CLOSE_PASSWORD_CHANGED);
    account_log_event(request, "password_changed", account.player.id);
    account_answer(request, &account.player, NULL);
}

void accounts_change_password(const struct account_request *request,
                              const struct credentials *credentials)
{
    struct account account;
    if (account_require_login(request, &account) && account_require_claimed(request, &account) &&
        account_require_own_costly_allowance(request, &account) &&
        password_require_guess_allowance(request, &account))
        password_hash_then(request, credentials, &account, finish_password_change);
}

void accounts_log_out(const struct account_request *request, const struct credentials *credentials)
{
    (void)credentials;
    struct account account;
    if (account_find_caller_even_if_banned(request, &account)) {
        if (!account_require_named_player(request, &account))
            return;
        realm_log_out(request->accounts->realm, account.player.id, account.login_id,
                      CLOSE_LOGGED_OUT);
    }
    account_answer(request, NULL, "");
}
