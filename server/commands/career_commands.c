#include "commands/career_commands.h"

#include "game/birds/care.h"
#include "game/core/day.h"
#include "game/economy/decorations.h"
#include "game/flying/toss.h"
#include "protocol/messages.h"
#include "views/weather.h"

#include <math.h>

bool command_lock(struct call *call)
{
    return care_lock(call->change, &call->arguments[0].birds, call->arguments[1].boolean);
}

bool command_decorate(struct call *call)
{
    return decorations_show(call->change, call->arguments[0].word, call->arguments[1].boolean);
}

bool command_toss(struct call *call)
{
    return toss_release(call->change, call->arguments[0].word, &call->arguments[1].birds,
                        day_place_ms(&call->change->loft, call->now_ms));
}

static void put_risks(cJSON *birds, const struct loft *loft, const struct toss_terms *terms)
{
    FOR_EACH_BIRD (bird, loft) {
        if (!bird_is_kept(bird))
            continue;
        cJSON *entry = json_put_object(birds, json_decimal(bird->id));
        struct refusal refusal;
        if (toss_takes(bird, &refusal))
            json_put(entry, "risk", json_rounded(toss_risk(terms, bird), 6));
        else
            put_refusal(entry, &refusal);
    }
}

bool query_toss(struct call *call)
{
    const struct loft *loft = &call->change->loft;
    struct toss_terms terms = toss_terms_of(loft, loft->day, call->arguments[0].word);
    cJSON *preview = call->result = cJSON_CreateObject();
    json_put(preview, "weather", weather_json(terms.weather));
    json_put_integer(preview, "headwind_km_h", lround(terms.headwind_km_h));
    json_put_integer(preview, "gain_least", terms.gain_least);
    json_put_integer(preview, "gain_most", terms.gain_most);
    json_put_integer(preview, "condition_cost", terms.condition_cost);
    struct refusal refusal;
    if (!toss_is_open(loft, &refusal))
        put_refusal(preview, &refusal);
    put_risks(json_put_object(preview, "birds"), loft, &terms);
    return true;
}
