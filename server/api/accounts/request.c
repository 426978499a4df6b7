#include "api/accounts/request.h"

#include "api/browser_name.h"
#include "api/logins.h"
#include "base/clocks.h"
#include "base/decimal.h"
#include "base/log.h"
#include "realm/damage.h"
#include "realm/directory.h"
#include "views/state.h"

#include <string.h>

const struct net_refusal accounts_not_logged_in = {401, "not_logged_in", "You are not logged in."};
const struct net_refusal accounts_other_player = {
    409, "other_player", "Another keeper has logged in here, so what you asked for was not done."};
const struct net_refusal accounts_damaged = {500, DAMAGED_CODE, DAMAGED_MESSAGE};
static const struct net_refusal still_a_guest = {409, "guest",
                                                 "A guest has no password. Claim the loft first."};
static const struct net_refusal unclaimed_loft = {
    409, "unclaimed_loft", "This browser holds the only key to a guest's loft. Claim that first."};
const struct net_refusal accounts_too_many_tries = {429, "rate_limited",
                                                    "That was too many tries."};

bool account_require_sound_reads(const struct account_request *request)
{
    bool damaged = damage_was_met(request->accounts->realm, request->mark, request->http->path);
    if (damaged)
        net_refuse(request->exchange, accounts_damaged);
    return !damaged;
}

bool account_require(const struct account_request *request, bool condition,
                     struct net_refusal refusal)
{
    if (!account_require_sound_reads(request))
        return false;
    if (!condition)
        net_refuse(request->exchange, refusal);
    return condition;
}

struct store *account_store(const struct account_request *request)
{
    return realm_store(request->accounts->realm);
}

void account_answer_json(const struct account_request *request, const cJSON *body,
                         const char *cookie)
{
    if (account_require_sound_reads(request))
        net_answer(request->exchange, 200, json_print(body).bytes, cookie);
}

void account_answer(const struct account_request *request, const struct player *player,
                    const char *cookie)
{
    account_answer_json(request, state_of_player(player), cookie);
}

cJSON *account_identity(const struct account *account)
{
    cJSON *identity = state_of_player(&account->player);
    if (account->banned_for[0]) {
        json_put(identity, "banned_player", cJSON_DetachItemFromObject(identity, "player"));
        json_put_text(identity, "banned_for", account->banned_for);
        if (account->banned_until)
            json_put_integer(identity, "banned_until", account->banned_until);
    } else if (account->role != STAFF_NONE && !account->player.guest) {
        json_put_constant(identity, "role", vocabulary_word(&staff_role_words, account->role));
    }
    return identity;
}

void account_log_event(const struct account_request *request, const char *event, int64_t player_id)
{
    LOG(LOG_INFO, event, "player", decimal_of(player_id).text, "address", request->http->address);
}

cJSON *account_start_login(const struct account_request *request, const char *event,
                           int64_t player_id, char token[LOGIN_TOKEN_BYTES])
{
    account_log_event(request, event, player_id);
    struct account account = {0};
    logins_note_address(request->accounts->realm, player_id, request->http);
    logins_issue(request->accounts->realm, player_id, token);
    logins_find_even_if_banned(request->accounts->realm, token, &account);
    char browser[BROWSER_NAME_BYTES];
    browser_name(request->http->user_agent, browser);
    if (browser[0])
        players_set_login_browser(account_store(request), account.login_id, browser);
    return account_identity(&account);
}

void account_answer_with_new_login(const struct account_request *request, const char *event,
                                   int64_t player_id)
{
    char token[LOGIN_TOKEN_BYTES];
    account_answer_json(request, account_start_login(request, event, player_id, token), token);
}

bool account_find_named(const struct account_request *request, const char *name,
                        struct account *account)
{
    return directory_find_player(account_store(request), name, account) && !account->player.guest;
}

bool account_find_caller_even_if_banned(const struct account_request *request,
                                        struct account *account)
{
    return logins_find_even_if_banned(request->accounts->realm, request->http->cookie, account);
}

bool account_find_caller(const struct account_request *request, struct account *account)
{
    return logins_find(request->accounts->realm, request->http->cookie, account);
}

bool accounts_names_another(const struct net_request *request, const struct account *caller)
{
    return request->player[0] && strcmp(request->player, decimal_of(caller->player.id).text) != 0;
}

bool account_require_named_player(const struct account_request *request,
                                  const struct account *caller)
{
    return account_require(request, !accounts_names_another(request->http, caller),
                           accounts_other_player);
}

bool account_require_login(const struct account_request *request, struct account *account)
{
    return account_require(request, account_find_caller(request, account),
                           accounts_not_logged_in) &&
           account_require_named_player(request, account);
}

bool account_require_login_even_if_banned(const struct account_request *request,
                                          struct account *account)
{
    return account_require(request, account_find_caller_even_if_banned(request, account),
                           accounts_not_logged_in) &&
           account_require_named_player(request, account);
}

bool account_require_claimed(const struct account_request *request, const struct account *account)
{
    return account_require(request, !account->player.guest, still_a_guest);
}

bool account_require_no_ban(const struct account_request *request,
                            const struct credentials *credentials, const struct account *account)
{
    struct refusal ban;
    struct utc end = utc_of(account->banned_until, " until %F %R UTC");
    refusal_set(&ban, "banned", "This account is banned%s: %s",
                account->banned_until ? end.text : "", account->banned_for);
    return account_require(request, !account->banned_for[0] || credentials->even_if_banned,
                           (struct net_refusal){403, ban.code, ban.message});
}

bool account_require_no_loft_stranded(const struct account_request *request)
{
    struct account caller;
    bool strands = account_find_caller_even_if_banned(request, &caller) && caller.player.guest &&
                   accounts_names_another(request->http, &caller);
    return account_require(request, !strands, unclaimed_loft);
}

bool account_require_allowance(const struct account_request *request, struct throttle *throttle,
                               const char *key, struct net_refusal refusal)
{
    int64_t now_us = realm_machine_time(request->accounts->realm).steady_us;
    if (throttle_take(throttle, key, now_us))
        return true;
    net_refuse_for(request->exchange, refusal, throttle_wait_us(throttle, key, now_us));
    return false;
}

bool account_require_costly_allowance(const struct account_request *request)
{
    return account_require_allowance(request, &request->accounts->costly, request->http->address,
                                     accounts_too_many_tries);
}

bool account_require_own_costly_allowance(const struct account_request *request,
                                          const struct account *account)
{
    return account_require_allowance(request, &request->accounts->own_costly,
                                     decimal_of(account->player.id).text,
                                     accounts_too_many_tries) &&
           account_require_costly_allowance(request);
}
