// Commands that report a line, a name, a loft, a strain or a bird to the moderators.

#include "base/log.h"
#include "commands/handlers.h"
#include "realm/directory.h"
#include "realm/moderation/renames.h"
#include "store/chat.h"
#include "store/street/streets.h"

#include <inttypes.h>

// So that one player cannot bury the queue.
enum { OPEN_REPORTS_A_DAY = 50, DAY_SECONDS = 24 * 60 * 60 };

static bool report(struct call *call, struct report_subject subject, const char *reason)
{
    struct refusal *refusal = &call->change->refusal;
    int64_t now = realm_unix_time(call->realm);
    if (subject.player_id == call->player_id)
        return refuse(refusal, "yourself", "You cannot report yourself, or what is yours.");
    if (reports_count_open_by(call->store, call->player_id, now - DAY_SECONDS) >=
        OPEN_REPORTS_A_DAY)
        return refuse(refusal, "too_fast",
                      "%d of your reports are waiting. Give the moderators time to read them.",
                      OPEN_REPORTS_A_DAY);

    int64_t id = reports_add(call->store, call->player_id, subject, reason, now);
    if (id) {
        const char *kind = vocabulary_word(&report_kind_words, subject.kind);
        counts_add(&realm_metrics(call->realm)->reports, kind);
        LOG(LOG_INFO, "report", "report", json_decimal(id), "kind", kind, "player",
            json_decimal(subject.player_id), "reporter", json_decimal(call->player_id));
    }
    return true;
}

bool handle_chat_report(struct call *call, const struct chat_report_args *args)
{
    if (!call_is_within_chat_rate(call))
        return false;
    struct chat_source source = chat_find_source(call->store, args->line);
    int64_t speaker = source.keeper_id;
    bool is_of_another_street = source.room.channel == CHANNEL_STREET &&
                                source.room.id != streets_find_of(call->store, call->player_id);
    if (!speaker || speaker == call->player_id || is_of_another_street)
        return refuse(&call->change->refusal, "no_such_line",
                      "That line is your own, or is no longer kept.");
    return report(call, (struct report_subject){REPORT_LINE, speaker, args->line}, NULL);
}

bool handle_keeper_report(struct call *call, const struct keeper_report_args *args)
{
    if (!call_is_within_chat_rate(call))
        return false;
    if (!directory_find_keeper(call->store, args->keeper, &(struct account){0}))
        return refuse(&call->change->refusal, "no_such_keeper",
                      "There is no such keeper in this realm.");
    if (args->about == REPORT_STRAIN && !directory_find_breeder(call->realm, args->keeper).strain)
        return refuse(&call->change->refusal, "no_strain",
                      "That keeper's strain has no name, or no longer has one.");
    return report(call, (struct report_subject){args->about, args->keeper, 0}, args->reason);
}

bool handle_bird_report(struct call *call, const struct bird_report_args *args)
{
    if (!call_is_within_chat_rate(call))
        return false;
    struct named_bird bird = renames_find_bird(call->store, args->bird);
    if (!bird.id)
        return refuse(&call->change->refusal, "no_such_bird",
                      "There is no record of a bird %" PRId64 ".", args->bird);
    return report(call, (struct report_subject){REPORT_BIRD, bird.keeper_id, bird.id},
                  args->reason);
}
