#include "api/accounts.h"

#include "api/logins.h"
#include "base/log.h"
#include "base/memory.h"
#include "realm/damage.h"
#include "realm/directory.h"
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

// A petition that waits for its password to be hashed or checked. Anything may happen meanwhile, so
// what was checked before the wait is checked again after it.
struct waiting {
    struct password_job job;
    struct petition petition;
    int64_t player_id; // whose password is checked, or 0
    void (*finish)(const struct petition *petition, const struct password_job *job);
};

// Whatever follows a failed read would be untrue, so each way of answering asks this first.
static bool require_sound_reads(const struct petition *petition)
{
    bool damaged =
        damage_was_met(petition->accounts->realm, petition->mark, petition->request->path);
    if (damaged)
        net_refuse(petition->exchange, accounts_damaged);
    return !damaged;
}

// Refuses the petition unless the condition holds.
static bool require(const struct petition *petition, bool condition, struct net_refusal refusal)
{
    if (!require_sound_reads(petition))
        return false;
    if (!condition)
        net_refuse(petition->exchange, refusal);
    return condition;
}

static struct store *store_of(const struct petition *petition)
{
    return realm_store(petition->accounts->realm);
}

static void answer(const struct petition *petition, const struct player *player, const char *cookie)
{
    if (require_sound_reads(petition))
        net_answer(petition->exchange, 200, json_print(state_of_player(player)).bytes, cookie);
}

static void log_deed(const struct petition *petition, const char *event, int64_t player_id)
{
    LOG(LOG_INFO, event, "player", json_decimal(player_id), "address", petition->request->address);
}

static void answer_with_new_login(const struct petition *petition, const char *event,
                                  int64_t player_id)
{
    log_deed(petition, event, player_id);
    char token[LOGIN_TOKEN_BYTES];
    struct account account = {0};
    logins_issue(petition->accounts->realm, player_id, token);
    logins_find(petition->accounts->realm, token, &account);
    answer(petition, &account.player, token);
}

static bool find_caller(const struct petition *petition, struct account *account)
{
    return logins_find(petition->accounts->realm, petition->request->cookie, account);
}

bool accounts_names_another(const struct net_request *request, const struct account *caller)
{
    return request->player[0] && strcmp(request->player, json_decimal(caller->player.id)) != 0;
}

static bool require_named_player(const struct petition *petition, const struct account *caller)
{
    return require(petition, !accounts_names_another(petition->request, caller),
                   accounts_other_player);
}

static bool require_login(const struct petition *petition, struct account *account)
{
    return require(petition, find_caller(petition, account), accounts_not_logged_in) &&
           require_named_player(petition, account);
}

// A new cookie takes the place of the old, and a guest has no other way back in.
static bool require_no_loft_stranded(const struct petition *petition)
{
    struct account caller;
    bool strands = find_caller(petition, &caller) && caller.player.guest &&
                   accounts_names_another(petition->request, &caller);
    return require(petition, !strands, unclaimed_loft);
}

// A guest's name is no way in.
static bool find_named(const struct petition *petition, const char *name, struct account *account)
{
    return directory_find_player(store_of(petition), name, account) && !account->player.guest;
}

static bool require_free_name(const struct petition *petition, const char *name)
{
    struct refusal taken = {0};
    bool is_free = directory_may_choose_name(store_of(petition), name, &taken);
    return require(petition, is_free, (struct net_refusal){409, taken.code, taken.message});
}

// Takes one from the key's allowance, or refuses the petition and says when there will be one.
static bool require_allowance(const struct petition *petition, struct throttle *throttle,
                              const char *key, struct net_refusal refusal)
{
    int64_t now_us = realm_machine_time(petition->accounts->realm).steady_us;
    if (throttle_take(throttle, key, now_us))
        return true;
    net_refuse_for(petition->exchange, refusal, throttle_wait_us(throttle, key, now_us));
    return false;
}

static bool require_signup_allowance(const struct petition *petition)
{
    return require_allowance(petition, &petition->accounts->signups, petition->request->address,
                             too_many_signups);
}

static bool require_costly_allowance(const struct petition *petition)
{
    return require_allowance(petition, &petition->accounts->costly, petition->request->address,
                             too_many_tries);
}

// One player cannot use up what their neighbours need to log in.
static bool require_own_costly_allowance(const struct petition *petition,
                                         const struct account *account)
{
    return require_allowance(petition, &petition->accounts->own_costly,
                             json_decimal(account->player.id), too_many_tries) &&
           require_costly_allowance(petition);
}

static struct throttle_key guess_key(const struct petition *petition, const struct account *account)
{
    return throttle_key_of(account->player.id, petition->request->address);
}

static bool require_guess_allowance(const struct petition *petition, const struct account *account)
{
    return require_allowance(petition, &petition->accounts->guesses,
                             guess_key(petition, account).text, too_many_tries);
}

// True if the job's password is the account's, even now. A right guess costs nothing.
static bool guessed_right(const struct petition *petition, const struct password_job *job,
                          const struct account *account)
{
    bool right = job->matched && strcmp(job->stored_hash, account->password_hash) == 0;
    if (right)
        throttle_give_back(&petition->accounts->guesses, guess_key(petition, account).text);
    else
        log_deed(petition, "wrong_password", account->player.id);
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
        !players_find_by_id(store_of(&waiting->petition), waiting->player_id, &account) ||
        strcmp(job->stored_hash, account.password_hash) == 0)
        return false;
    memcpy(job->stored_hash, account.password_hash, PASSWORD_HASH_BYTES);
    job->matched = false;
    return passwords_submit(job->passwords, job);
}

static void on_hashed(struct password_job *job)
{
    struct waiting *waiting = (struct waiting *)job;
    waiting->petition.mark = store_mark(store_of(&waiting->petition));
    if (check_again_if_hash_changed(waiting))
        return;
    waiting->finish(&waiting->petition, job);
    free_waiting(waiting);
    json_reset();
}

// `account` holds the password to check, or is NULL.
static void hash_then(const struct petition *petition, const struct credentials *credentials,
                      const struct account *account,
                      void (*finish)(const struct petition *, const struct password_job *))
{
    struct waiting *waiting = memory_new(sizeof *waiting);
    waiting->job.credentials = *credentials;
    waiting->job.done = on_hashed;
    // Or else one address could have every core, and every place in the queue ahead of the next.
    if (petition->accounts->costly.rate.interval_us > 0)
        waiting->job.address = petition->request->address;
    if (account) {
        waiting->player_id = account->player.id;
        memcpy(waiting->job.stored_hash, account->password_hash, PASSWORD_HASH_BYTES);
    }
    waiting->petition = *petition;
    waiting->finish = finish;
    if (!require(petition, passwords_submit(&petition->accounts->passwords, &waiting->job), busy))
        free_waiting(waiting);
}

// A banned guest has no login form at which to learn the reason.
static void answer_with_ban(const struct petition *petition, const struct account *account)
{
    cJSON *identity = cJSON_CreateObject();
    json_put_text(identity, "banned_for", account->banned_for);
    if (require_sound_reads(petition))
        net_answer(petition->exchange, 200, json_print(identity).bytes, NULL);
}

// Sets the cookie again, so that a player who keeps coming back is never logged out by its age.
void accounts_identify(const struct petition *petition, const struct credentials *credentials)
{
    (void)credentials;
    struct account account = {0};
    if (find_caller(petition, &account))
        answer(petition, &account.player, petition->request->cookie);
    else if (account.banned_for[0])
        answer_with_ban(petition, &account);
    else
        answer(petition, NULL, NULL);
}

void accounts_add_guest(const struct petition *petition, const struct credentials *credentials)
{
    (void)credentials;
    struct account account;
    if (find_caller(petition, &account))
        answer(petition, &account.player, petition->request->cookie);
    else if (require_signup_allowance(petition))
        answer_with_new_login(petition, "guest", realm_add_guest(petition->accounts->realm));
}

static void finish_sign_up(const struct petition *petition, const struct password_job *job)
{
    if (!require_free_name(petition, job->credentials.name))
        return;
    int64_t player_id = realm_add_guest(petition->accounts->realm);
    players_claim(store_of(petition), player_id, job->credentials.name, job->new_hash);
    answer_with_new_login(petition, "signup", player_id);
}

void accounts_sign_up(const struct petition *petition, const struct credentials *credentials)
{
    if (require_free_name(petition, credentials->name) && require_no_loft_stranded(petition) &&
        require_signup_allowance(petition))
        hash_then(petition, credentials, NULL, finish_sign_up);
}

static bool may_claim(const struct petition *petition, const char *name, struct account *account)
{
    return require_login(petition, account) &&
           require(petition, account->player.guest, not_a_guest) &&
           require_free_name(petition, name);
}

static void finish_claim(const struct petition *petition, const struct password_job *job)
{
    struct account account;
    if (!may_claim(petition, job->credentials.name, &account))
        return;
    players_claim(store_of(petition), account.player.id, job->credentials.name, job->new_hash);
    log_deed(petition, "claim", account.player.id);
    find_caller(petition, &account);
    realm_show_player(petition->accounts->realm, &account.player);
    answer(petition, &account.player, NULL);
}

void accounts_claim(const struct petition *petition, const struct credentials *credentials)
{
    struct account account;
    if (may_claim(petition, credentials->name, &account) &&
        require_own_costly_allowance(petition, &account))
        hash_then(petition, credentials, NULL, finish_claim);
}

static void finish_log_in(const struct petition *petition, const struct password_job *job)
{
    struct account account;
    bool right = find_named(petition, job->credentials.name, &account) &&
                 guessed_right(petition, job, &account);
    if (!require(petition, right, wrong_password))
        return;
    struct refusal ban;
    refusal_set(&ban, "banned", "This account is banned: %s", account.banned_for);
    if (!require(petition, !account.banned_for[0],
                 (struct net_refusal){403, ban.code, ban.message}))
        return;
    if (job->new_hash[0])
        players_set_password(store_of(petition), account.player.id, job->new_hash);
    answer_with_new_login(petition, "login", account.player.id);
}

void accounts_log_in(const struct petition *petition, const struct credentials *credentials)
{
    // An unknown name is refused without hashing: which names exist is no secret, as signup tells.
    struct account account;
    if (require_costly_allowance(petition) &&
        require(petition, find_named(petition, credentials->name, &account), wrong_password) &&
        require_no_loft_stranded(petition) && require_guess_allowance(petition, &account))
        hash_then(petition, credentials, &account, finish_log_in);
}

static void finish_password_change(const struct petition *petition, const struct password_job *job)
{
    struct account account;
    if (!require_login(petition, &account) ||
        !require(petition, guessed_right(petition, job, &account), wrong_current))
        return;
    realm_set_password(petition->accounts->realm, account.player.id, job->new_hash,
                       account.login_id);
    log_deed(petition, "password_changed", account.player.id);
    answer(petition, &account.player, NULL);
}

void accounts_change_password(const struct petition *petition,
                              const struct credentials *credentials)
{
    struct account account;
    if (require_login(petition, &account) &&
        require(petition, !account.player.guest, still_a_guest) &&
        require_own_costly_allowance(petition, &account) &&
        require_guess_allowance(petition, &account))
        hash_then(petition, credentials, &account, finish_password_change);
}

void accounts_log_out(const struct petition *petition, const struct credentials *credentials)
{
    (void)credentials;
    struct account account;
    if (find_caller(petition, &account)) {
        if (!require_named_player(petition, &account))
            return;
        realm_log_out(petition->accounts->realm, account.player.id, account.login_id,
                      DISMISSED_LOGGED_OUT);
    }
    answer(petition, NULL, "");
}

void accounts_export(const struct petition *petition, const struct credentials *credentials)
{
    (void)credentials;
    struct account account;
    if (!require_login(petition, &account) || !require_own_costly_allowance(petition, &account))
        return;
    struct accounts *accounts = petition->accounts;
    const char *key = json_decimal(account.player.id);
    if (require_allowance(petition, &accounts->downloads, key, too_many_exports) &&
        !require(petition,
                 exports_submit(&accounts->exports, petition->exchange, petition->request,
                                account.player.id),
                 exports_busy))
        throttle_give_back(&accounts->downloads, key);
}

struct leaving {
    struct deletion deletion;
    struct petition petition;
};

static void on_deleted(struct deletion *deletion)
{
    struct leaving *leaving = (struct leaving *)deletion;
    log_deed(&leaving->petition, "account_deleted", deletion->player_id);
    answer(&leaving->petition, NULL, "");
    free(leaving);
}

static void delete_account(const struct petition *petition, int64_t player_id)
{
    struct leaving *leaving = memory_new(sizeof *leaving);
    *leaving = (struct leaving){{.player_id = player_id, .done = on_deleted}, *petition};
    deletions_submit(&petition->accounts->deletions, &leaving->deletion);
}

static void finish_deletion(const struct petition *petition, const struct password_job *job)
{
    struct account account;
    if (require_login(petition, &account) &&
        require(petition, guessed_right(petition, job, &account), wrong_current))
        delete_account(petition, account.player.id);
}

void accounts_delete(const struct petition *petition, const struct credentials *credentials)
{
    struct account account;
    if (!require_login(petition, &account))
        return;
    if (account.player.guest)
        delete_account(petition, account.player.id);
    else if (require(petition, credentials->password[0], wrong_current) &&
             require_own_costly_allowance(petition, &account) &&
             require_guess_allowance(petition, &account))
        hash_then(petition, credentials, &account, finish_deletion);
}
