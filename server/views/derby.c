#include "views/derby.h"

#include "protocol/messages.h"
#include "views/heats.h"

cJSON *derby_runner_json(const struct runner *runner)
{
    struct json_writer out = json_begin_object();
    write_runner_identity(&out, runner);
    json_write_rounded(&out, "form", runner->merit, MARK_DECIMALS);
    if (runner->place > 0) {
        json_write_integer(&out, "place", runner->place);
        json_write_rounded(&out, "velocity", runner->score, VELOCITY_DECIMALS);
    }
    return json_finish_as_item(&out);
}

cJSON *derby_runners_json(const struct runner *runners, size_t count)
{
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < count; i++)
        cJSON_AddItemToArray(list, derby_runner_json(&runners[i]));
    return list;
}

cJSON *derby_candidates_json(const struct loft *loft, const struct course *course)
{
    struct json_writer out = json_begin_object();
    FOR_EACH_BIRD (bird, loft) {
        if (!bird_is_kept(bird) || !loft_bred(loft, bird))
            continue;
        json_open_object(&out, json_decimal(bird->id));
        json_write_rounded(&out, "form", race_form(course, bird), MARK_DECIMALS);
        struct refusal refusal;
        if (!derby_takes(loft, bird, &refusal))
            write_refusal(&out, "refusal", &refusal);
        json_close_object(&out);
    }
    return json_finish_as_item(&out);
}
