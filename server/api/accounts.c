#include "api/accounts.h"

#include "api/logins.h"
#include "base/log.h"
#include "base/memory.h"
#include "realm/damage.h"
#include "realm/directory.h"
#include "realm/players.h"
#include "views/state.h"

#include <stdlib.h>
#include <string.h>

const struct net_refusal accounts_not_logged_in = {401, "not_logged_in", "You are not logged in."};
const struct net_refusal accounts_other_player = {
    409, "other_player", "Another keeper has logged in here, so what you asked for was not done."};
const struct net_refusal accounts_damaged = {500, DAMAGED_CODE, DAMAGED_MESSAGE};
static const struct net_refusal wrong_password = {
    401, "wrong_password", "That name and password do not match an account here."};
static const struct net_refusal wrong_current = {403, "wrong_password",
                                                 "That is not your current password."};
static const struct net_refusal not_a_guest = {409, "already_claimed",
                                               "This loft already has a name and a password."};
static const struct net_refusal still_a_guest = {409, "guest",
                                                 "A guest has no password. Claim the loft first."};
static const struct net_refusal unclaimed_loft = {
    409, "unclaimed_loft", "This browser holds the only key to a guest's loft. Claim that first."};
static const struct net_refusal too_many_signups = {
    429, "rate_limited", "Too many lofts have been started from your address."};
static const struct net_refusal too_many_tries = {429, "rate_limited", "That was too many tries."};
static const struct net_refusal busy = {429, "busy", "Many people are logging in."};
static const struct net_refusal too_many_exports = {
    429, "rate_limited", "You have downloaded your data several times just now."};
static const struct net_refusal exports_busy = {429, "busy",
                                                "Many people are downloading their data."};

// A request that waits for its password to be hashed or checked. Anything may happen meanwhile, so
// what was checked before the wait is checked again after it.
struct waiting {
    struct password_job job;
    struct account_request request;
    int64_t player_id; // whose password is checked, or 0
    void (*finish)(const struct account_request *request, const struct password_job *job);
};

// Whatever follows a failed read would be untrue, so each way of answering asks this first.
static bool require_sound_reads(const struct account_request *request)
{
    bool damaged = damage_was_met(request->accounts->realm, request->mark, request->http->path);
    if (damaged)
        net_refuse(request->exchange, accounts_damaged);
    return !damaged;
}

// Refuses the request unless the condition holds.
static bool require(const struct account_request *request, bool condition,
                    struct net_refusal refusal)
{
    if (!require_sound_reads(request))
        return false;
    if (!condition)
        net_refuse(request->exchange, refusal);
    return condition;
}

static struct store *store_of(const struct account_request *request)
{
    return realm_store(request->accounts->realm);
}

static void answer(const struct account_request *request, const struct player *player,
                   const char *cookie)
{
    if (require_sound_reads(request))
        net_answer(request->exchange, 200, json_print(state_of_player(player)).bytes, cookie);
}

static void log_event(const struct account_request *request, const char *event, int64_t player_id)
{
    LOG(LOG_INFO, event, "player", json_decimal(player_id), "address", request->http->address);
}

static void answer_with_new_login(const struct account_request *request, const char *event,
                                  int64_t player_id)
{
    log_event(request, event, player_id);
    char token[LOGIN_TOKEN_BYTES];
    struct account account = {0};
    logins_issue(request->accounts->realm, player_id, token);
    logins_find(request->accounts->realm, token, &account);
    answer(request, &account.player, token);
}

static bool find_caller(const struct account_request *request, struct account *account)
{
    return logins_find(request->accounts->realm, request->http->cookie, account);
}

bool accounts_names_another(const struct net_request *request, const struct account *caller)
{
    return request->player[0] && strcmp(request->player, json_decimal(caller->player.id)) != 0;
}

static bool require_named_player(const struct account_request *request,
                                 const struct account *caller)
{
    return require(request, !accounts_names_another(request->http, caller), accounts_other_player);
}

static bool require_login(const struct account_request *request, struct account *account)
{
    return require(request, find_caller(request, account), accounts_not_logged_in) &&
           require_named_player(request, account);
}

// A new cookie takes the place of the old, and a guest has no other way back in.
static bool require_no_loft_stranded(const struct account_request *request)
{
    struct account caller;
    bool strands = find_caller(request, &caller) && caller.player.guest &&
                   accounts_names_another(request->http, &caller);
    return require(request, !strands, unclaimed_loft);
}

// A guest's name is no way in.
static bool find_named(const struct account_request *request, const char *name,
                       struct account *account)
{
    return directory_find_player(store_of(request), name, account) && !account->player.guest;
}

static bool require_free_name(const struct account_request *request, const char *name)
{
    struct refusal taken = {0};
    bool is_free = directory_may_choose_name(store_of(request), name, &taken);
    return require(request, is_free, (struct net_refusal){409, taken.code, taken.message});
}

// Takes one from the key's allowance, or refuses the request and says when there will be one.
static bool require_allowance(const struct account_request *request, struct throttle *throttle,
                              const char *key, struct net_refusal refusal)
{
    int64_t now_us = realm_machine_time(request->accounts->realm).steady_us;
    if (throttle_take(throttle, key, now_us))
        return true;
    net_refuse_for(request->exchange, refusal, throttle_wait_us(throttle, key, now_us));
    return false;
}

static bool require_signup_allowance(const struct account_request *request)
{
    return require_allowance(request, &request->accounts->signups, request->http->address,
                             too_many_signups);
}

static bool require_costly_allowance(const struct account_request *request)
{
    return require_allowance(request, &request->accounts->costly, request->http->address,
                             too_many_tries);
}

// One player cannot use up what their neighbours need to log in.
static bool require_own_costly_allowance(const struct account_request *request,
                                         const struct account *account)
{
    return require_allowance(request, &request->accounts->own_costly,
                             json_decimal(account->player.id), too_many_tries) &&
           require_costly_allowance(request);
}

static struct throttle_key guess_key(const struct account_request *request,
                                     const struct account *account)
{
    return throttle_key_of(account->player.id, request->http->address);
}

static bool require_guess_allowance(const struct account_request *request,
                                    const struct account *account)
{
    return require_allowance(request, &request->accounts->guesses, guess_key(request, account).text,
                             too_many_tries);
}

// True if the job's password is the account's, even now. A right guess costs nothing.
static bool guessed_right(const struct account_request *request, const struct password_job *job,
                          const struct account *account)
{
    bool right = job->matched && strcmp(job->stored_hash, account->password_hash) == 0;
    if (right)
        throttle_give_back(&request->accounts->guesses, guess_key(request, account).text);
    else
        log_event(request, "wrong_password", account->player.id);
    return right;
}

static void free_waiting(struct waiting *waiting)
{
    explicit_bzero(waiting, sizeof *waiting);
    free(waiting);
}

// Another login may have renewed the hash meanwhile, and then the password is still right.
static bool check_again_if_hash_changed(struct waiting *waiting)
{
    struct password_job *job = &waiting->job;
    struct account account;
    if (!job->matched || !waiting->player_id ||
        !players_find_by_id(store_of(&waiting->request), waiting->player_id, &account) ||
        strcmp(job->stored_hash, account.password_hash) == 0)
        return false;
    memcpy(job->stored_hash, account.password_hash, PASSWORD_HASH_BYTES);
    job->matched = false;
    return passwords_submit(job->passwords, job);
}

static void on_hashed(struct password_job *job)
{
    struct waiting *waiting = (struct waiting *)job;
    waiting->request.mark = store_mark(store_of(&waiting->request));
    if (check_again_if_hash_changed(waiting))
        return;
    waiting->finish(&waiting->request, job);
    free_waiting(waiting);
    json_reset();
}

// `account` holds the password to check, or is NULL.
static void hash_then(const struct account_request *request, const struct credentials *credentials,
                      const struct account *account,
                      void (*finish)(const struct account_request *, const struct password_job *))
{
    struct waiting *waiting = memory_new(sizeof *waiting);
    waiting->job.credentials = *credentials;
    waiting->job.done = on_hashed;
    // Or else one address could have every core, and every place in the queue ahead of the next.
    if (request->accounts->costly.rate.interval_us > 0)
        waiting->job.address = request->http->address;
    if (account) {
        waiting->player_id = account->player.id;
        memcpy(waiting->job.stored_hash, account->password_hash, PASSWORD_HASH_BYTES);
    }
    waiting->request = *request;
    waiting->finish = finish;
    if (!require(request, passwords_submit(&request->accounts->passwords, &waiting->job), busy))
        free_waiting(waiting);
}

// A banned guest has no login form at which to learn the reason.
static void answer_with_ban(const struct account_request *request, const struct account *account)
{
    cJSON *identity = cJSON_CreateObject();
    json_put_text(identity, "banned_for", account->banned_for);
    if (require_sound_reads(request))
        net_answer(request->exchange, 200, json_print(identity).bytes, NULL);
}

// Sets the cookie again, so that a player who keeps coming back is never logged out by its age.
void accounts_identify(const struct account_request *request, const struct credentials *credentials)
{
    (void)credentials;
    struct account account = {0};
    if (find_caller(request, &account))
        answer(request, &account.player, request->http->cookie);
    else if (account.banned_for[0])
        answer_with_ban(request, &account);
    else
        answer(request, NULL, NULL);
}

void accounts_add_guest(const struct account_request *request,
                        const struct credentials *credentials)
{
    (void)credentials;
    struct account account;
    if (find_caller(request, &account))
        answer(request, &account.player, request->http->cookie);
    else if (require_signup_allowance(request))
        answer_with_new_login(request, "guest", realm_add_guest(request->accounts->realm));
}

static void finish_sign_up(const struct account_request *request, const struct password_job *job)
{
    if (!require_free_name(request, job->credentials.name))
        return;
    int64_t player_id = realm_add_guest(request->accounts->realm);
    players_claim(store_of(request), player_id, job->credentials.name, job->new_hash);
    answer_with_new_login(request, "signup", player_id);
}

void accounts_sign_up(const struct account_request *request, const struct credentials *credentials)
{
    if (require_free_name(request, credentials->name) && require_no_loft_stranded(request) &&
        require_signup_allowance(request))
        hash_then(request, credentials, NULL, finish_sign_up);
}

static bool may_claim(const struct account_request *request, const char *name,
                      struct account *account)
{
    return require_login(request, account) &&
           require(request, account->player.guest, not_a_guest) && require_free_name(request, name);
}

static void finish_claim(const struct account_request *request, const struct password_job *job)
{
    struct account account;
    if (!may_claim(request, job->credentials.name, &account))
        return;
    players_claim(store_of(request), account.player.id, job->credentials.name, job->new_hash);
    log_event(request, "claim", account.player.id);
    find_caller(request, &account);
    realm_show_player(request->accounts->realm, &account.player);
    answer(request, &account.player, NULL);
}

void accounts_claim(const struct account_request *request, const struct credentials *credentials)
{
    struct account account;
    if (may_claim(request, credentials->name, &account) &&
        require_own_costly_allowance(request, &account))
        hash_then(request, credentials, NULL, finish_claim);
}

static void finish_log_in(const struct account_request *request, const struct password_job *job)
{
    struct account account;
    bool right = find_named(request, job->credentials.name, &account) &&
                 guessed_right(request, job, &account);
    if (!require(request, right, wrong_password))
        return;
    struct refusal ban;
    refusal_set(&ban, "banned", "This account is banned: %s", account.banned_for);
    if (!require(request, !account.banned_for[0], (struct net_refusal){403, ban.code, ban.message}))
        return;
    if (job->new_hash[0])
        players_set_password(store_of(request), account.player.id, job->new_hash);
    answer_with_new_login(request, "login", account.player.id);
}

void accounts_log_in(const struct account_request *request, const struct credentials *credentials)
{
    // An unknown name is refused without hashing: which names exist is no secret, as signup tells.
    struct account account;
    if (require_costly_allowance(request) &&
        require(request, find_named(request, credentials->name, &account), wrong_password) &&
        require_no_loft_stranded(request) && require_guess_allowance(request, &account))
        hash_then(request, credentials, &account, finish_log_in);
}

static void finish_password_change(const struct account_request *request,
                                   const struct password_job *job)
{
    struct account account;
    if (!require_login(request, &account) ||
        !require(request, guessed_right(request, job, &account), wrong_current))
        return;
    realm_set_password(request->accounts->realm, account.player.id, job->new_hash,
                       account.login_id);
    log_event(request, "password_changed", account.player.id);
    answer(request, &account.player, NULL);
}

void accounts_change_password(const struct account_request *request,
                              const struct credentials *credentials)
{
    struct account account;
    if (require_login(request, &account) &&
        require(request, !account.player.guest, still_a_guest) &&
        require_own_costly_allowance(request, &account) &&
        require_guess_allowance(request, &account))
        hash_then(request, credentials, &account, finish_password_change);
}

void accounts_log_out(const struct account_request *request, const struct credentials *credentials)
{
    (void)credentials;
    struct account account;
    if (find_caller(request, &account)) {
        if (!require_named_player(request, &account))
            return;
        realm_log_out(request->accounts->realm, account.player.id, account.login_id,
                      CLOSE_LOGGED_OUT);
    }
    answer(request, NULL, "");
}

void accounts_export(const struct account_request *request, const struct credentials *credentials)
{
    (void)credentials;
    struct account account;
    if (!require_login(request, &account) || !require_own_costly_allowance(request, &account))
        return;
    struct accounts *accounts = request->accounts;
    const char *key = json_decimal(account.player.id);
    if (require_allowance(request, &accounts->downloads, key, too_many_exports) &&
        !require(
            request,
            exports_submit(&accounts->exports, request->exchange, request->http, account.player.id),
            exports_busy))
        throttle_give_back(&accounts->downloads, key);
}

struct leaving {
    struct deletion deletion;
    struct account_request request;
};

static void on_deleted(struct deletion *deletion)
{
    struct leaving *leaving = (struct leaving *)deletion;
    log_event(&leaving->request, "account_deleted", deletion->player_id);
    answer(&leaving->request, NULL, "");
    free(leaving);
}

static void delete_account(const struct account_request *request, int64_t player_id)
{
    struct leaving *leaving = memory_new(sizeof *leaving);
    *leaving = (struct leaving){{.player_id = player_id, .done = on_deleted}, *request};
    deletions_submit(&request->accounts->deletions, &leaving->deletion);
}

static void finish_deletion(const struct account_request *request, const struct password_job *job)
{
    struct account account;
    if (require_login(request, &account) &&
        require(request, guessed_right(request, job, &account), wrong_current))
        delete_account(request, account.player.id);
}

void accounts_delete(const struct account_request *request, const struct credentials *credentials)
{
    struct account account;
    if (!require_login(request, &account))
        return;
    if (account.player.guest)
        delete_account(request, account.player.id);
    else if (require(request, credentials->password[0], wrong_current) &&
             require_own_costly_allowance(request, &account) &&
             require_guess_allowance(request, &account))
        hash_then(request, credentials, &account, finish_deletion);
}
