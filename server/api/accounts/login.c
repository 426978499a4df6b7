// Logging in and out, and changing the password.
#include "api/accounts/password_check.h"
#include "api/accounts/request.h"
#include "protocol/json.h"
#include "realm/directory.h"
#include "realm/players.h"
#include "views/state.h"

static const struct net_refusal wrong_password = {
    401, "wrong_password", "That name and password do not match an account here."};
static const struct net_refusal still_a_guest = {409, "guest",
                                                 "A guest has no password. Claim the loft first."};

// A banned guest has no login form at which to learn the reason.
static void answer_with_ban(const struct account_request *request, const struct account *account)
{
    cJSON *identity = cJSON_CreateObject();
    json_put_text(identity, "banned_for", account->banned_for);
    if (account_require_sound_reads(request))
        net_answer(request->exchange, 200, json_print(identity).bytes, NULL);
}

// Sets the cookie again, so that a player who keeps coming back is never logged out by its age.
static void answer_with_role(const struct account_request *request, const struct account *account)
{
    cJSON *identity = state_of_player(&account->player);
    if (account->role != STAFF_NONE && !account->player.guest)
        json_put_constant(identity, "role", vocabulary_word(&staff_role_words, account->role));
    if (account_require_sound_reads(request))
        net_answer(request->exchange, 200, json_print(identity).bytes, request->http->cookie);
}

void accounts_identify(const struct account_request *request, const struct credentials *credentials)
{
    (void)credentials;
    struct account account = {0};
    if (account_find_caller(request, &account))
        answer_with_role(request, &account);
    else if (account.banned_for[0])
        answer_with_ban(request, &account);
    else
        account_answer(request, NULL, NULL);
}

// A guest's name is no way in.
static bool find_named(const struct account_request *request, const char *name,
                       struct account *account)
{
    return directory_find_player(account_store(request), name, account) && !account->player.guest;
}

static void finish_log_in(const struct account_request *request, const struct password_job *job)
{
    struct account account;
    bool right = find_named(request, job->credentials.name, &account) &&
                 password_guessed_right(request, job, &account);
    if (!account_require(request, right, wrong_password))
        return;
    struct refusal ban;
    refusal_set(&ban, "banned", "This account is banned: %s", account.banned_for);
    if (!account_require(request, !account.banned_for[0],
                         (struct net_refusal){403, ban.code, ban.message}))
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
        account_require(request, find_named(request, credentials->name, &account),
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
    realm_set_password(request->accounts->realm, account.player.id, job->new_hash,
                       account.login_id);
    account_log_event(request, "password_changed", account.player.id);
    account_answer(request, &account.player, NULL);
}

void accounts_change_password(const struct account_request *request,
                              const struct credentials *credentials)
{
    struct account account;
    if (account_require_login(request, &account) &&
        account_require(request, !account.player.guest, still_a_guest) &&
        account_require_own_costly_allowance(request, &account) &&
        password_require_guess_allowance(request, &account))
        password_hash_then(request, credentials, &account, finish_password_change);
}

void accounts_log_out(const struct account_request *request, const struct credentials *credentials)
{
    (void)credentials;
    struct account account;
    if (account_find_caller(request, &account)) {
        if (!account_require_named_player(request, &account))
            return;
        realm_log_out(request->accounts->realm, account.player.id, account.login_id,
                      CLOSE_LOGGED_OUT);
    }
    account_answer(request, NULL, "");
}
