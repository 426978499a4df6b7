#include "api/accounts/admission.h"

#include "api/accounts/request.h"
#include "api/logins.h"
#include "base/decimal.h"
#include "base/log.h"
#include "realm/operations/settings.h"
#include "realm/players.h"
#include "store/admin/invitations.h"

static const struct net_refusal closed = {
    403, "realm_closed", "This realm is closed to newcomers. If you have a loft here, log in."};
static const struct net_refusal not_invited = {
    403, "invite_needed", "This realm is by invitation. Ask whoever runs it for a link."};
static const struct net_refusal unknown = {
    403, "invite_unknown",
    "This realm has no such invitation. Check that you have the whole link."};
static const struct net_refusal too_many_guesses = {
    429, "rate_limited", "Too many wrong invitations have come from your address."};
static const struct net_refusal spent[] = {
    [INVITATION_USED_UP] =
        {403, "invite_used_up",
         "This invitation is used up. Log in if it was yours, or ask for a new one."},
    [INVITATION_EXPIRED] = {403, "invite_expired",
                            "This invitation has expired. Ask for a new one."},
    [INVITATION_REVOKED] = {403, "invite_revoked",
                            "This invitation was withdrawn. Ask for a new one."},
};

// `is_unknown` tells a guess from a code that once was good.
static bool require_invitation(const struct account_request *request,
                               const struct credentials *credentials, int64_t *invitation_id,
                               bool *is_unknown)
{
    struct token_hash hash = logins_hash(credentials->code.text);
    struct invitation invitation;
    *is_unknown = !invitations_find_by_code(account_store(request), &hash, &invitation);
    if (!account_require(request, !*is_unknown, unknown))
        return false;
    enum invitation_state state =
        invitation_state(&invitation, realm_unix_time(request->accounts->realm));
    *invitation_id = invitation.id;
    return account_require(request, state == INVITATION_OPEN, spent[state]);
}

// Once an address has guessed too often a right code waits too, or the limit would hide nothing.
static bool require_unguessed_invitation(const struct account_request *request,
                                         const struct credentials *credentials,
                                         int64_t *invitation_id)
{
    struct throttle *guesses = &request->accounts->invitation_guesses;
    if (!account_require_allowance(request, guesses, request->http->address, too_many_guesses))
        return false;
    bool is_unknown;
    bool admitted = require_invitation(request, credentials, invitation_id, &is_unknown);
    if (!is_unknown)
        throttle_give_back(guesses, request->http->address);
    return admitted;
}

static bool is_open(const struct account_request *request)
{
    return setting_number(request->accounts->realm, SETTING_ADMISSION) == ADMISSION_OPEN;
}

static bool require_code(const struct account_request *request,
                         const struct credentials *credentials)
{
    int64_t admission = setting_number(request->accounts->realm, SETTING_ADMISSION);
    return account_require(request, admission != ADMISSION_CLOSED, closed) &&
           account_require(request, credentials->has_invite, not_invited);
}

bool admission_require(const struct account_request *request, const struct credentials *credentials,
                       int64_t *invitation_id)
{
    *invitation_id = 0;
    return is_open(request) || (require_code(request, credentials) &&
                                require_unguessed_invitation(request, credentials, invitation_id));
}

bool admission_require_again(const struct account_request *request,
                             const struct credentials *credentials, int64_t *invitation_id)
{
    *invitation_id = 0;
    return is_open(request) ||
           (require_code(request, credentials) &&
            require_invitation(request, credentials, invitation_id, &(bool){false}));
}

int64_t admission_add_guest(const struct account_request *request, int64_t invitation_id)
{
    int64_t player_id = realm_add_guest(request->accounts->realm);
    if (invitation_id) {
        invitations_spend(account_store(request), invitation_id);
        LOG(LOG_INFO, "invitation_used", "invitation", decimal_of(invitation_id).text, "player",
            decimal_of(player_id).text);
    }
    return player_id;
}

// It spends nothing, so that the welcome page can explain a dead link before anyone fills in a
// form.
void accounts_check_admission(const struct account_request *request,
                              const struct credentials *credentials)
{
    if (admission_require(request, credentials, &(int64_t){0}))
        account_answer(request, NULL, NULL);
}
