#include "realm/profile.h"

#include "realm/awake_loft.h"
#include "realm/realm_private.h"
#include "store/admin/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

// That of a daemon with no flags.
#define DEFAULT_URL "http://127.0.0.1:8080"

cJSON *profile_json(const struct realm *realm, enum setting_audience audience)
{
    cJSON *profile = cJSON_CreateObject();
    settings_put(realm, audience, profile);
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
    char *link = json_allocate(size);
    snprintf(link, size, "%s%s#/%s/%s", url, slash, page, secret);
    free(stored);
    return link;
}
