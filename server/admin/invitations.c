// Admin commands that make, list and revoke invitations.

#include "store/admin/invitations.h"
#include "admin/handlers.h"
#include "api/logins.h"
#include "base/clocks.h"
#include "base/decimal.h"
#include "protocol/access_code.h"
#include "realm/operations/profile.h"

#include <inttypes.h>

enum { INVITATION_DAYS = 7, DAY_SECONDS = 24 * 60 * 60, INVITATIONS_PER_PAGE = 50 };

// A double click selects it whole, and no mail program breaks the link at it.
static struct access_code without_hyphens(const struct access_code *code)
{
    struct access_code plain = {0};
    char *end = plain.text;
    for (const char *next = code->text; *next; next++) {
        if (*next != '-')
            *end++ = *next;
    }
    return plain;
}

bool handle_admin_invite(struct admin_call *call, const struct admin_invite_args *args)
{
    int64_t now = realm_unix_time(call->realm);
    int64_t days = args->has_days ? args->days : INVITATION_DAYS;
    struct invitation invitation = {
        .created_at = now,
        .expires_at = now + days * DAY_SECONDS,
        .uses = args->has_uses ? args->uses : 1,
    };
    snprintf(invitation.note, sizeof invitation.note, "%s", args->has_note ? args->note : "");

    struct access_code code = access_code_make();
    const char *link = profile_link(call->realm, "invite", without_hyphens(&code).text);
    struct token_hash hash = logins_hash(code.text);
    int64_t id = invitations_add(call->store, &invitation, &hash);
    admin_note(call, "invitation %" PRId64 ", uses %" PRId64 ", days %" PRId64, id, invitation.uses,
               days);

    fprintf(call->out, "%s\n", link);
    call->result = cJSON_CreateObject();
    json_put_text(call->result, "link", link);
    json_put_text(call->result, "code", code.text);
    return true;
}

static void list_invitation(struct admin_call *call, cJSON *list,
                            const struct invitation *invitation)
{
    const char *state = vocabulary_word(&invitation_state_words,
                                        invitation_state(invitation, realm_unix_time(call->realm)));
    fprintf(call->out, "%-6" PRId64 " %-8s %5" PRId64 " %5" PRId64 "  %s  %s\n", invitation->id,
            state, invitation->used, invitation->uses, utc_of(invitation->expires_at, "%F %R").text,
            invitation->note);

    cJSON *object = json_append_object(list);
    json_put_id(object, "id", invitation->id);
    json_put_constant(object, "state", state);
    json_put_integer(object, "used", invitation->used);
    json_put_integer(object, "uses", invitation->uses);
    json_put_integer(object, "created_at", invitation->created_at);
    json_put_integer(object, "expires_at", invitation->expires_at);
    json_put_text(object, "note", invitation->note);
}

bool handle_admin_invites(struct admin_call *call, const struct admin_invites_args *args)
{
    call->result = cJSON_CreateObject();
    json_put_constant(call->result, "admission",
                      setting_value(call->realm, SETTING_ADMISSION)->text);
    cJSON *list = json_put_array(call->result, "invitations");
    fputs("ID     STATE     USED  USES  EXPIRES (UTC)     NOTE\n", call->out);

    int64_t before = args->has_before ? args->before : INT64_MAX;
    struct invitation invitation;
    for (int count = 0; invitations_find_before(call->store, before, &invitation); count++) {
        if (count == INVITATIONS_PER_PAGE) {
            json_put_id(call->result, "next", before);
            fprintf(call->out, "For older ones, run `loftd admin invites %" PRId64 "`.\n", before);
            break;
        }
        list_invitation(call, list, &invitation);
        before = invitation.id;
    }
    return true;
}

bool handle_admin_uninvite(struct admin_call *call, const struct admin_uninvite_args *args)
{
    struct invitation invitation;
    const char *id = scratch_copy_text(decimal_of(args->invitation).text);
    if (!invitations_find_by_id(call->store, args->invitation, &invitation))
        return refuse(call->refusal, "no_such_invitation",
                      "there is no invitation %s; `loftd admin invites` lists them", id);
    invitations_revoke(call->store, invitation.id);
    admin_note(call, "invitation %s", id);
    fprintf(call->out, "Invitation %s lets nobody in now. Those who have used it stay.\n", id);
    return true;
}
