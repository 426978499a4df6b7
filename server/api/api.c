#include "api/api.h"

#include "api/logins.h"
#include "api/street_links.h"
#include "base/array.h"
#include "base/memory.h"
#include "commands/table.h"
#include "realm/budget.h"
#include "realm/damage.h"
#include "realm/operations/profile.h"
#include "views/catalog.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

enum { JOIN_BURST_SECONDS = 10, WRONG_PASSWORDS_BURST = 8, WRONG_PASSWORDS_PER_HOUR = 30 };
// A class shares one address, and may mistype together.
enum { WRONG_INVITATIONS_BURST = 40, WRONG_INVITATIONS_PER_MINUTE = 12 };
enum { EXPORTS_BURST = 5, EXPORTS_PER_HOUR = 6 };
enum { LOGIN_PARTS = 4 }; // of an address's allowance, of which one player may use one

static const struct net_refusal not_found = {404, "not_found", "There is nothing at this address."};
static const struct net_refusal bad_client = {400, "bad_client",
                                              "The socket's address is ws?client=ID, where ID is 1 "
                                              "to 64 letters, digits, \"-\", \"_\" or \".\"."};
static const struct net_refusal joining_too_often = {429, "rate_limited", "You connect too often."};
static const struct net_refusal out_of_time = {429, "rate_limited", "That was too much at once."};
static const struct net_refusal too_many_sessions = {
    429, "too_many_connections", "This loft is open in too many tabs. Close some."};

void api_init(struct api *api, uv_loop_t *loop, struct realm *realm, struct api_limits limits)
{
    cJSON *catalog = catalog_json(commands, command_count);
    json_put_integer(catalog, "market_from_day", realm_market_from_day(realm));
    int own_logins = (limits.logins_per_minute + LOGIN_PARTS - 1) / LOGIN_PARTS;
    *api = (struct api){
        .accounts.realm = realm,
        .accounts.passwords.loop = loop,
        .accounts.exports = {.loop = loop, .realm = realm},
        .accounts.deletions = {.loop = loop, .realm = realm},
        .accounts.signups.rate = rate_of(limits.signups_per_hour, 3600, limits.signups_per_hour),
        .accounts.costly.rate = rate_of(limits.logins_per_minute, 60, limits.logins_per_minute),
        .accounts.own_costly.rate = rate_of(own_logins, 60, own_logins),
        .accounts.guesses.rate = rate_of(WRONG_PASSWORDS_PER_HOUR, 3600, WRONG_PASSWORDS_BURST),
        .accounts.invitation_guesses.rate =
            rate_of(limits.logins_per_minute ? WRONG_INVITATIONS_PER_MINUTE : 0, 60,
                    WRONG_INVITATIONS_BURST),
        .accounts.downloads.rate =
            rate_of(limits.logins_per_minute ? EXPORTS_PER_HOUR : 0, 3600, EXPORTS_BURST),
        .joins.rate =
            rate_of(limits.joins_per_second, 1, JOIN_BURST_SECONDS * limits.joins_per_second),
        .catalog = memory_copy_text(json_print(catalog).bytes),
    };
}

void api_attach(struct api *api, struct net *net)
{
    api->accounts.net = net;
    net_publish_json(net, "/api/catalog", api->catalog);
}

void api_free(struct api *api)
{
    throttle_free(&api->accounts.signups);
    throttle_free(&api->accounts.costly);
    throttle_free(&api->accounts.own_costly);
    throttle_free(&api->accounts.guesses);
    throttle_free(&api->accounts.invitation_guesses);
    throttle_free(&api->accounts.downloads);
    throttle_free(&api->joins);
    free(api->catalog);
}

static const struct route {
    const char *path;              // a final * stands for a link's code
    credentials_reader *read_body; // a POST's, or NULL for a GET
    account_handler *handle;
} routes[] = {
    {"/api/me", NULL, accounts_identify},
    {"/api/admission", credentials_read_invite, accounts_check_admission},
    {"/api/guest", credentials_read_invite, accounts_add_guest},
    {"/api/signup", credentials_read_signup, accounts_sign_up},
    {"/api/claim", credentials_read_claim, accounts_claim},
    {"/api/login", credentials_read_login, accounts_log_in},
    {"/api/password", credentials_read_change, accounts_change_password},
    {"/api/logout", credentials_read_none, accounts_log_out},
    {"/api/export", credentials_read_none, accounts_export},
    {"/api/delete", credentials_read_consent, accounts_delete},
    {"/api/recover", credentials_read_recovery, accounts_recover},
    {"/api/recovery-code", credentials_read_consent, accounts_renew_recovery_code},
    {"/api/read-link", credentials_read_link, accounts_read_link},
    {"/api/use-link", credentials_read_link, accounts_use_link},
    {"/api/logins", NULL, accounts_list_logins},
    {"/api/end-logins", credentials_read_login_id, accounts_end_logins},
    {INVITATION_PATH "*", NULL, street_links_read_invitation},
    {REPLAY_PATH "*", NULL, street_links_read_replay},
    {REPLAY_PAGE_PATH "*", NULL, street_links_show_replay},
};

static void follow(struct api *api, const struct route *route, struct net_exchange *exchange,
                   const struct net_request *request)
{
    struct credentials credentials = {0};
    struct refusal refusal;
    if (route->read_body &&
        !route->read_body(request->body, request->body_length, &credentials, &refusal))
        net_refuse(exchange, (struct net_refusal){400, refusal.code, refusal.message});
    else
        route->handle(&(struct account_request){&api->accounts, exchange, request,
                                                store_mark(realm_store(api->accounts.realm))},
                      &credentials);
    explicit_bzero(&credentials, sizeof credentials);
}

// Who pays for the request: player 0 if nobody is logged in. False if a damaged page hides that.
static bool find_payer(struct realm *realm, const struct net_request *request,
                       struct account *payer)
{
    struct store_mark mark = store_mark(realm_store(realm));
    if (!logins_find(realm, request->cookie, payer))
        payer->player.id = 0;
    return !damage_was_met(realm, mark, request->path);
}

bool api_require_budget(struct realm *realm, struct net_exchange *exchange,
                        const struct net_request *request, struct account *payer)
{
    if (!find_payer(realm, request, payer)) {
        net_refuse(exchange, accounts_damaged);
        return false;
    }
    int64_t wait_us = budget_wait_us(realm_budgets(realm), payer->player.id);
    if (wait_us > 0)
        net_refuse_for(exchange, out_of_time, wait_us);
    return wait_us == 0;
}

static void follow_within_budget(struct api *api, const struct route *route,
                                 struct net_exchange *exchange, const struct net_request *request)
{
    struct realm *realm = api->accounts.realm;
    int64_t began_us = budget_begin_work(realm_budgets(realm));
    struct account payer;
    if (!api_require_budget(realm, exchange, request, &payer))
        return;
    follow(api, route, exchange, request);
    if (payer.player.id)
        budget_charge(realm_budgets(realm), payer.player.id, began_us);
}

static void answer_with_profile(const struct api *api, struct net_exchange *exchange)
{
    const cJSON *profile = profile_json(api->accounts.realm, AUDIENCE_ON_REQUEST);
    net_answer(exchange, 200, json_print(profile).bytes, NULL);
}

void api_handle(struct api *api, struct net_exchange *exchange, const struct net_request *request)
{
    const struct route *route = NULL;
    for (size_t i = 0; i < ARRAY_LENGTH(routes); i++) {
        if (fnmatch(routes[i].path, request->path, FNM_PATHNAME) == 0)
            route = &routes[i];
    }

    if (route) {
        if (net_require_method(exchange, route->read_body ? NET_POST : NET_GET))
            follow_within_budget(api, route, exchange, request);
    } else if (strcmp(request->path, "/healthz") == 0) {
        // The daemon exits if a commit fails, and holds this answer like any other until one
        // succeeds.
        if (net_require_method(exchange, NET_GET))
            net_answer(exchange, 200, "{\"ok\":true}", NULL);
    } else if (strcmp(request->path, "/api/realm") == 0) {
        if (net_require_method(exchange, NET_GET))
            answer_with_profile(api, exchange);
    } else if (strcmp(request->path, "/ws") == 0) {
        if (net_require_method(exchange, NET_GET))
            net_refuse(exchange, bad_client);
    } else {
        net_refuse(exchange, not_found);
    }
}

static bool is_client_id(const char *text)
{
    static const char allowed[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.";
    return text[0] && text[strspn(text, allowed)] == '\0';
}

// Each player at an address has their own allowance, so that nobody can shut out their neighbours.
// Its strangers share one, as player 0. Returns how long to wait, or 0 if the join is taken.
static int64_t take_join(struct api *api, int64_t player_id, const char *address)
{
    struct realm *realm = api->accounts.realm;
    struct throttle_key key = throttle_key_of(player_id, address);
    int64_t now_us = realm_machine_time(realm).steady_us;
    int64_t wait_us = budget_wait_us(realm_budgets(realm), player_id);
    if (wait_us > 0 || throttle_take(&api->joins, key.text, now_us))
        return wait_us;
    return throttle_wait_us(&api->joins, key.text, now_us);
}

struct session *api_admit(struct api *api, const struct net_request *request,
                          struct net_refusal *refusal, int64_t *wait_us)
{
    if (strcmp(request->path, "/ws") != 0) {
        *refusal = not_found;
        return NULL;
    }
    struct realm *realm = api->accounts.realm;
    struct account account;
    if (!find_payer(realm, request, &account)) {
        *refusal = accounts_damaged;
        return NULL;
    }
    *wait_us = take_join(api, account.player.id, request->address);
    if (*wait_us > 0) {
        *refusal = joining_too_often;
    } else if (!account.player.id) {
        *refusal = accounts_not_logged_in;
    } else if (accounts_names_another(request, &account)) {
        *refusal = accounts_other_player;
    } else if (!is_client_id(request->client)) {
        *refusal = bad_client;
    } else {
        logins_note_address(realm, account.player.id, request);
        *refusal = too_many_sessions;
        return session_new(realm, &account.player, account.login_id, request->client,
                           request->address);
    }
    return NULL;
}
