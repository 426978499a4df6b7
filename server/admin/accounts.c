// Admin commands that look after one player's account.

#include "admin/handlers.h"
#include "admin/moderation/subjects.h"
#include "api/passwords.h"
#include "protocol/names.h"
#include "realm/chat.h"
#include "realm/directory.h"
#include "realm/players.h"
#include "store/accounts/recovery.h"
#include "store/moderation/removed_names.h"

#include <inttypes.h>
#include <sodium.h>

bool handle_admin_show(struct admin_call *call, const struct admin_show_args *args)
{
    (void)args;
    const struct account *account = &call->account;
    struct belongings has = players_count_belongings(call->store, account->player.id);
    fprintf(call->out, "player       %s (%" PRId64 ")%s\nlast seen    ", account->player.name,
            account->player.id, account->banned_for[0] ? ", banned" : "");
    admin_print_time(call, account->seen_at);
    fprintf(call->out, "day          %" PRId64 "\ncoins        %" PRId64 "\n", has.day, has.coins);
    fprintf(call->out, "birds        %" PRId64 ", of which %" PRId64 " on offer\n", has.birds,
            has.offers);
    fprintf(call->out, "pets         %" PRId64 "\nchat lines   %" PRId64 "\n", has.pets, has.lines);
    return true;
}

static bool has_own_name(struct admin_call *call)
{
    return !call->account.player.guest ||
           refuse(call->refusal, "guest", "%s is a guest, and has no name or password of its own",
                  call->account.player.name);
}

bool handle_admin_role(struct admin_call *call, const struct admin_role_args *args)
{
    if (args->role != STAFF_NONE && !has_own_name(call))
        return false;
    const char *role = vocabulary_word(&staff_role_words, args->role);
    players_set_role(call->store, args->player, args->role);
    admin_note(call, "%s", role);
    fprintf(call->out, "%s now has the role %s.\n", call->account.player.name, role);
    return true;
}

bool handle_admin_grant(struct admin_call *call, const struct admin_grant_args *args)
{
    admin_note(call, "%d", args->coins);
    int64_t total = realm_grant(call->realm, call->account.player.id, args->coins);
    if (total < 0)
        return subject_refuse_set_aside(call);
    fprintf(call->out, "%s now has %" PRId64 " G.\n", call->account.player.name, total);
    return true;
}

bool handle_admin_take(struct admin_call *call, const struct admin_take_args *args)
{
    const char *name = call->account.player.name;
    int64_t had = realm_take_coins(call->realm, args->player, args->coins);
    if (had < 0)
        return subject_refuse_set_aside(call);
    if (had < args->coins)
        return refuse(call->refusal, "too_few_coins",
                      "%s has only %" PRId64 " G, so none was taken", name, had);
    admin_note(call, "%d", args->coins);
    fprintf(call->out, "%s now has %" PRId64 " G.\n", name, had - args->coins);
    return true;
}

bool handle_admin_tell(struct admin_call *call, const struct admin_tell_args *args)
{
    if (!realm_write_to(call->realm, args->player, args->text))
        return subject_refuse_set_aside(call);
    admin_note(call, "%s", args->text);
    fprintf(call->out, "The letter is in the mail of %s.\n", call->account.player.name);
    return true;
}

bool handle_admin_reset_password(struct admin_call *call,
                                 const struct admin_reset_password_args *args)
{
    (void)args;
    if (!has_own_name(call))
        return false;
    unsigned char secret[10];
    char password[2 * sizeof secret + 1], hash[PASSWORD_HASH_BYTES];
    randombytes_buf(secret, sizeof secret);
    passwords_hash_random(sodium_bin2hex(password, sizeof password, secret, sizeof secret), hash);

    realm_set_password(call->realm, call->account.player.id, hash, 0, CLOSE_PASSWORD_CHANGED);
    recovery_codes_delete(call->store, call->account.player.id);
    fprintf(call->out, "%s is logged out everywhere. The new password is:\n%s\n",
            call->account.player.name, password);
    return true;
}

bool handle_admin_rename(struct admin_call *call, const struct admin_rename_args *args)
{
    struct player renamed = call->account.player;
    snprintf(renamed.name, sizeof renamed.name, "%s", args->new_name);
    if (!has_own_name(call) ||
        !directory_name_is_free(call->store, renamed.name, renamed.id, call->refusal))
        return false;
    if (call->actor.role < STAFF_ADMIN && name_looks_official(renamed.name))
        return refuse(call->refusal, "name_taken",
                      "That name looks official, so only an admin can give it.");

    players_rename(call->store, renamed.id, renamed.name);
    removed_names_add(call->store, call->account.player.name, REMOVED_FOR_EVERYONE);
    removed_names_allow(call->store, renamed.name);
    subject_close_reports(call, REPORT_NAME, 0);
    realm_show_player(call->realm, &renamed);
    chat_tell_of_change_to(call->realm, renamed.id);
    admin_note(call, "%s", renamed.name);
    fprintf(call->out, "%s is now %s, and logs in by that name.\n", call->account.player.name,
            renamed.name);
    return true;
}

// The caller reads the rest from the file, so that a long history never holds up the realm.
bool handle_admin_export(struct admin_call *call, const struct admin_export_args *args)
{
    (void)args;
    realm_sync_loft(call->realm, call->account.player.id);
    fprintf(call->out, "%" PRId64 "\n", call->account.player.id);
    return true;
}

bool handle_admin_delete(struct admin_call *call, const struct admin_delete_args *args)
{
    (void)args;
    deletions_start(call->context->deletions, call->realm, call->account.player.id);
    fprintf(call->out, "%s is deleted, with loft, birds, pets and history.\n",
            call->account.player.name);
    return true;
}
