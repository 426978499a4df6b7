#include "realm/operations/announcements.h"

#include "base/scratch.h"
#include "realm/awake_loft.h"
#include "realm/operations/profile.h"
#include "realm/realm_private.h"

#include <stdio.h>

static struct announcement announcement_of(const struct realm *realm, const char *text, int minutes)
{
    int64_t now = realm_unix_time(realm);
    struct announcement announcement = {.made_at = now, .ends_at = now + (int64_t)minutes * 60};
    snprintf(announcement.text, sizeof announcement.text, "%s", text);
    return announcement;
}

// The event is for clients that do not follow the profile.
static void tell_those_online(struct realm *realm, const char *text)
{
    profile_publish(realm);
    for (struct awake_loft *awake = realm->awake_lofts; awake; awake = awake->hh.next) {
        struct change change;
        awake_loft_begin_change(awake, &change);
        change_emit(&change, EVENT_ANNOUNCEMENT, NULL)->detail = text;
        awake_loft_apply_and_tell(awake, &change);
        scratch_reset(); // or the arena would grow with the number of players
    }
}

void announcements_tell(struct realm *realm, const char *text, int minutes)
{
    realm->announcement = announcement_of(realm, text, minutes);
    stored_announcement_write(realm->store, &realm->announcement);
    tell_those_online(realm, realm->announcement.text);
}

void announcements_warn_of_restart(struct realm *realm, const char *text, int minutes)
{
    realm->restart = announcement_of(realm, text, minutes);
    char warning[2 * NAME_BYTES_MAX];
    snprintf(warning, sizeof warning, "The realm restarts in %d minute%s.%s%s", minutes,
             minutes == 1 ? "" : "s", text[0] ? " " : "", text);
    tell_those_online(realm, warning);
}

void announcements_withdraw(struct realm *realm)
{
    realm->announcement = realm->restart = (struct announcement){0};
    stored_announcement_write(realm->store, &realm->announcement);
    profile_publish(realm);
}
