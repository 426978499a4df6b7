#include "realm/topic.h"

#include "base/memory.h"
#include "realm/awake_loft.h"

#include <utlist.h>

struct audience *audience_find(const struct realm *realm, enum subject_kind kind, int64_t id)
{
    struct audience *audience;
    HASH_FIND(hh, realm->audiences[kind], &id, sizeof id, audience);
    return audience;
}

struct audience *audience_join(struct seat *seat, enum subject_kind kind, int64_t id)
{
    audience_leave(seat);
    struct realm *realm = seat->visit->realm;
    struct audience *audience = audience_find(realm, kind, id);
    if (!audience) {
        audience = memory_new(sizeof *audience);
        audience->kind = kind;
        audience->subject_id = id;
        audience->realm = realm;
        HASH_ADD(hh, realm->audiences[kind], subject_id, sizeof id, audience);
    }
    seat->audience = audience;
    DL_APPEND(audience->seats, seat);
    return audience;
}

void audience_leave(struct seat *seat)
{
    struct audience *audience = seat->audience;
    if (!audience)
        return;
    seat->audience = NULL;
    DL_DELETE(audience->seats, seat);
    if (audience->seats)
        return;

    if (audience->alarm)
        audience->realm->host.alarm_free(audience->alarm);
    HASH_DEL(audience->realm->audiences[audience->kind], audience);
    free(audience);
}

void audience_tell(const struct audience *audience, const char *key, cJSON *item)
{
    struct json_text text = message_broadcast(key, item);
    const struct seat *seat;
    DL_FOREACH (audience->seats, seat)
        audience->realm->host.send(seat->visit->peer, text.bytes, text.length);
}
