#include "support/audit/outcomes.h"

#include "support/bots/mirror.h"

static bool is_own_bird(const json_t *event)
{
    return integer_at(event, "days_lost") > 0;
}

static bool is_show(const json_t *event)
{
    return text_is(event, "contest", "show");
}

static bool is_race(const json_t *event)
{
    return !is_show(event);
}

static bool pays(const json_t *event)
{
    return integer_at(event, "coins") > 0;
}

static const struct {
    const char *name;
    const char *event; // the kind that counts as one, or NULL if it is counted elsewhere
    bool (*only_if)(const json_t *event);
} meanings[OUTCOME_COUNT] = {
    [OUTCOME_ROUTINE] = {.name = "flocks sent by the routine", .event = "routine"},
    [OUTCOME_PAIRED] = {.name = "paired", .event = "paired"},
    [OUTCOME_HATCHED] = {.name = "hatched", .event = "hatched"},
    [OUTCOME_FLEDGED] = {.name = "fledged", .event = "fledged"},
    [OUTCOME_TOSS_RETURN] = {.name = "home from a toss", .event = "toss_return"},
    [OUTCOME_LOST] = {.name = "lost", .event = "lost"},
    [OUTCOME_WALKED_IN] = {.name = "walked in", .event = "walked_in"},
    [OUTCOME_FAMILIAR_CAUGHT] = {.name = "familiar strays caught",
                                 .event = "stray_caught",
                                 .only_if = is_own_bird},
    [OUTCOME_RACED] = {.name = "raced", .event = "placed", .only_if = is_race},
    [OUTCOME_SHOWN] = {.name = "shown", .event = "placed", .only_if = is_show},
    [OUTCOME_PRIZE] = {.name = "prizes", .event = "placed", .only_if = pays},
    [OUTCOME_BOUGHT] = {.name = "bought from a keeper", .event = "market_bought"},
    [OUTCOME_STUD_HIRED] = {.name = "studs hired", .event = "stud_hired"},
    [OUTCOME_SENT_HOME] = {.name = "ringed sent home", .event = "ringed_sent"},
    [OUTCOME_RINGED_KEPT] = {.name = "ringed kept", .event = "ringed_kept"},
    [OUTCOME_ORDER_FILLED] = {.name = "orders filled", .event = "order_filled"},
    [OUTCOME_MIX_FLOWN] = {.name = "mixes flown", .event = "mix_flown"},
    [OUTCOME_GOAL] = {.name = "goals", .event = "goal"},
    [OUTCOME_KEEPSAKE] = {.name = "keepsakes", .event = "keepsake"},
    [OUTCOME_VISIT_COMPARED] = {.name = "visits compared"},
    [OUTCOME_HEAT_WATCHED] = {.name = "heats watched to the end"},
    [OUTCOME_FRAME] = {.name = "frames"},
    [OUTCOME_CHAT_HEARD] = {.name = "lines heard"},
    [OUTCOME_RUSH] = {.name = "rushes of eight buyers"},
};

const char *outcome_name(enum outcome outcome)
{
    return meanings[outcome].name;
}

void outcomes_count_events(struct outcomes *outcomes, const json_t *message)
{
    const json_t *events = value_at(message, "events");
    size_t i;
    const json_t *event;
    json_array_foreach (events, i, event) {
        for (enum outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
            if (meanings[outcome].event && text_is(event, "kind", meanings[outcome].event))
                outcomes->of[outcome] +=
                    !meanings[outcome].only_if || meanings[outcome].only_if(event);
        }
    }
}
