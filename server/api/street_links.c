#include "api/street_links.h"

#include "api/accounts/request.h"
#include "api/link_preview.h"
#include "realm/operations/settings.h"
#include "views/street.h"

#include <stdio.h>
#include <string.h>

#define PICTURE_PATH "mix.png"

static const struct net_refusal for_keepers = {
    401, "not_logged_in", "This realm is private, so only its own keepers can watch its replays."};

static const char *code_after(const char *prefix, const struct account_request *request)
{
    return request->http->path + strlen(prefix);
}

static bool require_live_link(const struct account_request *request, bool is_live,
                              const struct refusal *refusal)
{
    return account_require(request, is_live,
                           (struct net_refusal){404, refusal->code, refusal->message});
}

static bool is_open(const struct realm *realm)
{
    return setting_number(realm, SETTING_ADMISSION) == ADMISSION_OPEN;
}

void street_links_read_invitation(const struct account_request *request,
                                  const struct credentials *credentials)
{
    (void)credentials;
    struct street_invitation invitation = {0};
    struct refusal refusal = {0};
    bool is_live = links_open_invitation(
        request->accounts->realm, code_after(INVITATION_PATH, request), &invitation, &refusal);
    if (!require_live_link(request, is_live, &refusal))
        return;

    const struct street *street = &invitation.street;
    cJSON *answer = cJSON_CreateObject();
    json_put_id(answer, "street_id", street->id);
    json_put_text(answer, "street", street->name);
    json_put_text(answer, "keeper", street->roofs[invitation.roof].keeper.name);
    json_put_integer(answer, "free_roofs", STREET_ROOFS - street_count_keepers(street));
    account_answer_json(request, answer, NULL);
}

void street_links_read_replay(const struct account_request *request,
                              const struct credentials *credentials)
{
    (void)credentials;
    struct realm *realm = request->accounts->realm;
    bool may_watch = is_open(realm) || account_find_caller(request, &(struct account){0});
    if (!account_require(request, may_watch, for_keepers))
        return;
    struct mix mix;
    struct refusal refusal = {0};
    bool is_live = links_open_replay(realm, code_after(REPLAY_PATH, request), &mix, &refusal);
    if (require_live_link(request, is_live, &refusal))
        account_answer_json(request, mix_json(&mix, 0), NULL);
}

void street_links_show_replay(const struct account_request *request,
                              const struct credentials *credentials)
{
    (void)credentials;
    struct realm *realm = request->accounts->realm;
    struct mix mix;
    struct refusal refusal;
    bool is_live = links_open_replay(realm, code_after(REPLAY_PAGE_PATH, request), &mix, &refusal);
    if (!account_require_sound_reads(request))
        return;

    // A preview is fetched with no login, so that of a private realm names nobody.
    char title[3 * NAME_BYTES_MAX] = "A mix over the rooftops";
    if (is_live && is_open(realm))
        snprintf(title, sizeof title, "%s against %s, over %s", mix.sides[0].keeper.name,
                 mix.sides[1].keeper.name, mix.street_name);
    struct link_preview preview = {
        .title = title,
        .description = is_live ? "Two flocks of pigeons meet, and one bird goes down with the "
                                 "wrong one. Watch the replay."
                               : refusal.message,
        .picture = PICTURE_PATH,
    };
    link_preview_answer(request->accounts->net, request->exchange, is_live ? 200 : 404, preview);
}
