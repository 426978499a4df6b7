// Starting a loft, as a guest or with a name, and claiming a guest's.
#include "api/accounts/admission.h"
#include "api/accounts/password_check.h"
#include "api/accounts/recovery.h"
#include "api/accounts/request.h"
#include "base/clocks.h"
#include "realm/directory.h"
#include "realm/players.h"
#include "store/admin/address_hashes.h"
#include "store/moderation/address_bans.h"

static const struct net_refusal not_a_guest = {409, "already_claimed",
                                               "This loft already has a name and a password."};
static const struct net_refusal too_many_signups = {
    429, "rate_limited", "Too many lofts have been started from your address."};

static bool require_free_name(const struct account_request *request, const char *name)
{
    struct refusal taken = {0};
    bool is_free = directory_may_choose_name(account_store(request), name, &taken);
    return account_require(request, is_free, (struct net_refusal){409, taken.code, taken.message});
}

// A proxy's address stands for everyone, so it is let in even if it was banned before it was one.
static bool require_unbanned_address(const struct account_request *request)
{
    struct store *store = account_store(request);
    int64_t ends_at = address_bans_end_of(store, address_hash(store, request->http->address),
                                          realm_unix_time(request->accounts->realm));
    if (!ends_at || request->http->address_is_proxy)
        return account_require_sound_reads(request);
    struct refusal ban;
    refusal_set(&ban, "address_banned",
                "No new loft can be started from your address until %s. If you have one, log in.",
                utc_of(ends_at, "%F %R UTC").text);
    return account_require(request, false, (struct net_refusal){403, ban.code, ban.message});
}

// An invitation has a count of its own, which may be a whole school's at one address.
static bool require_signup_allowance(const struct account_request *request, int64_t invitation_id)
{
    return require_unbanned_address(request) &&
           (invitation_id || account_require_allowance(request, &request->accounts->signups,
                                                       request->http->address, too_many_signups));
}

void accounts_add_guest(const struct account_request *request,
                        const struct credentials *credentials)
{
    struct account account;
    int64_t invitation_id;
    if (account_find_caller(request, &account))
        account_answer(request, &account.player, request->http->cookie);
    else if (admission_require(request, credentials, &invitation_id) &&
             account_require_no_loft_stranded(request) &&
             require_signup_allowance(request, invitation_id))
        account_answer_with_new_login(request, "guest",
                                      admission_add_guest(request, invitation_id));
}

static void finish_sign_up(const struct account_request *request, const struct password_job *job)
{
    int64_t invitation_id;
    if (!admission_require_again(request, &job->credentials, &invitation_id) ||
        !require_free_name(request, job->credentials.name))
        return;
    int64_t player_id = admission_add_guest(request, invitation_id);
    players_claim(account_store(request), player_id, job->credentials.name, job->new_hash);
    recovery_answer_with_new_login(request, "signup", player_id);
}

void accounts_sign_up(const struct account_request *request, const struct credentials *credentials)
{
    int64_t invitation_id;
    if (admission_require(request, credentials, &invitation_id) &&
        require_free_name(request, credentials->name) &&
        account_require_no_loft_stranded(request) &&
        require_signup_allowance(request, invitation_id))
        password_hash_then(request, credentials, NULL, finish_sign_up);
}

static bool may_claim(const struct account_request *request, const char *name,
                      struct account *account)
{
    return account_require_login(request, account) &&
           account_require(request, account->player.guest, not_a_guest) &&
           require_free_name(request, name);
}

static void finish_claim(const struct account_request *request, const struct password_job *job)
{
    struct account account;
    if (!may_claim(request, job->credentials.name, &account))
        return;
    players_claim(account_store(request), account.player.id, job->credentials.name, job->new_hash);
    account_log_event(request, "claim", account.player.id);
    account_find_caller(request, &account);
    realm_show_player(request->accounts->realm, &account.player);
    recovery_answer_with_new_code(request, &account);
}

void accounts_claim(const struct account_request *request, const struct credentials *credentials)
{
    struct account account;
    if (may_claim(request, credentials->name, &account) &&
        account_require_own_costly_allowance(request, &account))
        password_hash_then(request, credentials, NULL, finish_claim);
}
