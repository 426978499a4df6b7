// A player's export of their data, and their deletion of it. A ban takes away neither.
#include "api/accounts/password_check.h"
#include "api/accounts/request.h"
#include "base/decimal.h"
#include "base/memory.h"

#include <stdlib.h>

static const struct net_refusal too_many_exports = {
    429, "rate_limited", "You have downloaded your data several times just now."};

void accounts_export(const struct account_request *request, const struct credentials *credentials)
{
    (void)credentials;
    struct account account;
    if (!account_require_login_even_if_banned(request, &account) ||
        !account_require_own_costly_allowance(request, &account))
        return;
    struct accounts *accounts = request->accounts;
    struct decimal id = decimal_of(account.player.id);
    const char *key = id.text;
    if (account_require_allowance(request, &accounts->downloads, key, too_many_exports) &&
        !account_require(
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
    account_log_event(&leaving->request, "account_deleted", deletion->player_id);
    account_answer(&leaving->request, NULL, "");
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
    if (account_require_login_even_if_banned(request, &account) &&
        account_require(request, password_guessed_right(request, job, &account),
                        accounts_wrong_current))
        delete_account(request, account.player.id);
}

void accounts_delete(const struct account_request *request, const struct credentials *credentials)
{
    struct account account;
    if (!account_require_login_even_if_banned(request, &account))
        return;
    if (account.player.guest)
        delete_account(request, account.player.id);
    else if (account_require(request, credentials->password[0], accounts_wrong_current) &&
             account_require_own_costly_allowance(request, &account) &&
             password_require_guess_allowance(request, &account))
        password_hash_then(request, credentials, &account, finish_deletion);
}
