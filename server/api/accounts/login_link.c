// Using an admin's login link, which lets a guest back in, or a named player set a new password.
#include "api/accounts/password_check.h"
#include "api/accounts/recovery.h"
#include "api/accounts/request.h"
#include "store/accounts/recovery.h"

static const struct net_refusal void_link = {401, "void_link",
                                             "This login link has been used, has expired or is "
                                             "incomplete. Ask the realm's admin for another."};
static const struct net_refusal needs_password = {
    400, "bad_password", "This link needs a new password for the account."};

static bool require_link(const struct account_request *request,
                         const struct credentials *credentials, struct account *account)
{
    struct store *store = account_store(request);
    struct token_hash hash = logins_hash(credentials->code.text);
    int64_t player_id = login_links_find(store, &hash, realm_unix_time(request->accounts->realm));
    return account_require(request, players_find_by_id(store, player_id, account), void_link);
}

// It leaves the link unspent, so that the page can ask first.
void accounts_read_link(const struct account_request *request,
                        const struct credentials *credentials)
{
    struct account account;
    if (account_require_costly_allowance(request) && require_link(request, credentials, &account))
        account_answer(request, &account.player, NULL);
}

static void finish_with_password(const struct account_request *request,
                                 const struct password_job *job)
{
    struct account account;
    if (require_link(request, &job->credentials, &account))
        recovery_take_over(request, "login_link_used", account.player.id, job->new_hash);
}

void accounts_use_link(const struct account_request *request, const struct credentials *credentials)
{
    struct account account;
    if (!account_require_costly_allowance(request) ||
        !require_link(request, credentials, &account) || !account_require_no_loft_stranded(request))
        return;
    if (credentials->new_password[0]) {
        if (account_require_claimed(request, &account))
            password_hash_then(request, credentials, NULL, finish_with_password);
    } else if (account_require(request, account.player.guest, needs_password)) {
        login_links_delete(account_store(request), account.player.id);
        account_answer_with_new_login(request, "login_link_used", account.player.id);
    }
}
