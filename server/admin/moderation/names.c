// Admin commands that replace the names of birds, pets and strains, and look after the removed
// names.

#include "admin/handlers.h"
#include "admin/moderation/subjects.h"
#include "realm/moderation/renames.h"
#include "realm/players.h"
#include "store/moderation/removed_names.h"

#include <inttypes.h>

static void tell_of_renaming(struct admin_call *call, const char *what, const char *old_name,
                             const char *name)
{
    char letter[2 * NAME_BYTES_MAX];
    snprintf(letter, sizeof letter,
             "Your %s had a name that is not allowed here, and is now called %s.", what, name);
    realm_write_to(call->realm, call->account.player.id, letter);
    admin_note(call, "%s to %s", old_name, name);
    fprintf(call->out, "%s is now %s.\n", old_name, name);
}

bool handle_admin_rename_bird(struct admin_call *call, const struct admin_rename_bird_args *args)
{
    struct named_bird bird = renames_find_bird(call->store, args->bird);
    const char *name = args->new_name;
    if (!bird.id)
        return refuse(call->refusal, "no_such_bird", "there is no bird %" PRId64, args->bird);
    if (!subject_take_owner(call, bird.keeper_id) ||
        !renames_bird(call->realm, bird, &name, call->refusal))
        return false;
    subject_close_reports(call, REPORT_BIRD, bird.id);
    tell_of_renaming(call, "bird", bird.name, name);
    return true;
}

bool handle_admin_rename_pet(struct admin_call *call, const struct admin_rename_pet_args *args)
{
    const char *name = args->new_name, *old_name;
    if (!renames_pet(call->realm, args->player, args->species, &name, &old_name, call->refusal))
        return false;
    tell_of_renaming(call, vocabulary_word(&species_words, args->species), old_name, name);
    return true;
}

bool handle_admin_rename_strain(struct admin_call *call,
                                const struct admin_rename_strain_args *args)
{
    const char *old_name;
    if (!renames_strain(call->realm, args->player, args->new_name, &old_name, call->refusal))
        return false;
    subject_close_reports(call, REPORT_STRAIN, 0);
    if (args->new_name) {
        tell_of_renaming(call, "strain", old_name, args->new_name);
        return true;
    }
    realm_write_to(call->realm, args->player,
                   "Your strain had a name that is not allowed here. You can give it another.");
    admin_note(call, "%s", old_name);
    fprintf(call->out, "The strain %s now has no name.\n", old_name);
    return true;
}

bool handle_admin_reset_names(struct admin_call *call, const struct admin_reset_names_args *args)
{
    struct names_reset reset;
    if (!renames_reset_loft(call->realm, args->player, &reset, call->refusal))
        return false;
    subject_close_reports(call, REPORT_LOFT, 0);
    subject_close_reports(call, REPORT_STRAIN, 0);
    if (reset.count)
        realm_write_to(
            call->realm, args->player,
            "Your loft had names that are not allowed here, so its birds and pets have new ones.");
    admin_note(call, "%zu", reset.count);
    fprintf(call->out, "Replaced %zu name%s in the loft of %s.%s\n", reset.count,
            reset.count == 1 ? "" : "s", call->account.player.name,
            reset.has_more ? " Do it again for the rest of its past birds." : "");
    return true;
}

bool handle_admin_allow_name(struct admin_call *call, const struct admin_allow_name_args *args)
{
    if (!removed_names_allow(call->store, args->removed_name))
        return refuse(call->refusal, "not_removed", "no name like %s is removed",
                      args->removed_name);
    admin_note(call, "%s", args->removed_name);
    fprintf(call->out, "%s can be taken again.\n", args->removed_name);
    return true;
}
