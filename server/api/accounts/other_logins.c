// Lets players see where they are logged in, and end any login but the one that asks.
#include "api/accounts/request.h"
#include "realm/players.h"
#include "store/accounts/recovery.h"

static const struct net_refusal own_login = {409, "own_login",
                                             "That is this login. Log out to end it."};

static void answer_with_logins(const struct account_request *request, const struct account *caller)
{
    int64_t player_id = caller->player.id;
    struct login logins[LOGINS_KEPT];
    size_t count = players_list_logins(account_store(request), player_id, logins);

    cJSON *answer = cJSON_CreateObject();
    cJSON *list = json_put_array(answer, "logins");
    for (const struct login *login = logins; login < logins + count; login++) {
        cJSON *item = json_append_object(list);
        json_put_id(item, "id", login->id);
        json_put_integer(item, "created_at", login->created_at);
        json_put_integer(item, "seen_at", login->seen_at);
        json_put_text(item, "browser", login->browser);
        json_put_boolean(item, "current", login->id == caller->login_id);
        json_put_boolean(item, "online",
                         realm_login_is_online(request->accounts->realm, player_id, login->id));
    }
    int64_t code_created_at = recovery_codes_created_at(account_store(request), player_id);
    if (code_created_at)
        json_put_integer(answer, "recovery_code_created_at", code_created_at);
    account_answer_json(request, answer, NULL);
}

void accounts_list_logins(const struct account_request *request,
                          const struct credentials *credentials)
{
    (void)credentials;
    struct account account;
    if (account_require_login(request, &account))
        answer_with_logins(request, &account);
}

// One that has ended already, or is another player's, is left alone.
static void end_login(const struct account_request *request, int64_t player_id, int64_t login_id)
{
    struct login logins[LOGINS_KEPT];
    size_t count = players_list_logins(account_store(request), player_id, logins);
    for (size_t i = 0; i < count; i++) {
        if (logins[i].id == login_id)
            realm_log_out(request->accounts->realm, player_id, login_id, CLOSE_ENDED_ELSEWHERE);
    }
}

void accounts_end_logins(const struct account_request *request,
                         const struct credentials *credentials)
{
    struct account account;
    if (!account_require_login(request, &account) ||
        !account_require(request, credentials->login_id != account.login_id, own_login) ||
        !account_require_own_costly_allowance(request, &account))
        return;
    if (credentials->login_id)
        end_login(request, account.player.id, credentials->login_id);
    else
        realm_log_out_others(request->accounts->realm, account.player.id, account.login_id,
                             CLOSE_ENDED_ELSEWHERE);
    account_log_event(request, "logins_ended", account.player.id);
    answer_with_logins(request, &account);
}
