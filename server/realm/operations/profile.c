#include "realm/operations/profile.h"

#include "base/scratch.h"
#include "realm/awake_loft.h"
#include "realm/damage.h"
#include "realm/realm_private.h"
#include "store/admin/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

// That of a daemon with no flags.
#define DEFAULT_URL "http://127.0.0.1:8080"

// A countdown stays a little past its end, since a restart by hand is seldom on the second.
enum { RESTART_GRACE_SECONDS = 5 * 60 };

void profile_load(struct realm *realm)
{
    struct store_mark mark = store_mark(realm->store);
    stored_announcement_read(realm->store, &realm->announcement);
    damage_was_met(realm, mark, "announcement");
}

static void put_announcement(const struct realm *realm, cJSON *profile, const char *key,
                             const struct announcement *announcement, int64_t grace_seconds)
{
    if (announcement->ends_at <= 0)
        return;
    int64_t now = realm_unix_time(realm), due_in = announcement->ends_at - now;
    if (due_in <= -grace_seconds)
        return;
    cJSON *object = json_put_object(profile, key);
    json_put_constant(object, "text", announcement->text);
    json_put_integer(object, "made_at", announcement->made_at);
    json_put_integer(object, "age_seconds", now - announcement->made_at);
    json_put_integer(object, "due_in_seconds", due_in);
    json_put_integer(object, "seconds_left", due_in + grace_seconds);
}

cJSON *profile_json(const struct realm *realm, enum setting_audience audience)
{
    cJSON *profile = cJSON_CreateObject();
    settings_put(realm, audience, profile);
    put_announcement(realm, profile, "announcement", &realm->announcement, 0);
    put_announcement(realm, profile, "restart", &realm->restart, RESTART_GRACE_SECONDS);
    return profile;
}

void profile_publish(struct realm *realm)
{
    struct json_text text = message_broadcast("realm", profile_json(realm, AUDIENCE_LIVE));
    for (const struct awake_loft *awake = realm->awake_lofts; awake; awake = awake->hh.next) {
        const struct session *session;
        DL_FOREACH (awake->sessions, session)
            realm->host.send(session->peer, text.bytes, text.length);
    }
}

void profile_set_url(struct realm *realm, const char *url)
{
    char *stored = stored_url_read(realm->store);
    if (strcmp(stored, url) != 0)
        stored_url_write(realm->store, url);
    free(stored);
}

const char *profile_link(const struct realm *realm, const char *page, const char *secret)
{
    char *stored = stored_url_read(realm->store);
    const char *url = stored[0] ? stored : DEFAULT_URL;
    const char *slash = url[strlen(url) - 1] == '/' ? "" : "/";
    size_t size = strlen(url) + strlen(page) + strlen(secret) + sizeof "/#//";
    char *link = scratch_allocate(size);
    snprintf(link, size, "%s%s#/%s/%s", url, slash, page, secret);
    free(stored);
    return link;
}
