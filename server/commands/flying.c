// Commands for flying the flock, and for tosses.

#include "views/flying.h"
#include "commands/handlers.h"
#include "game/core/day.h"
#include "game/flying/flock.h"
#include "game/flying/routine.h"

#include <math.h>

bool handle_flock_release(struct call *call, const struct flock_release_args *args)
{
    return flock_release(call->change, &args->birds);
}

bool handle_flock_recall(struct call *call)
{
    flock_recall(&call->change->loft);
    return true;
}

// A query's change is dropped, so it can try the release for real.
bool handle_flock_preview(struct call *call, const struct flock_preview_args *args)
{
    if (!flock_release(call->change, &args->birds))
        return false;
    call->result = odds_json(&call->change->loft);
    return true;
}

bool handle_bird_keep_home(struct call *call, const struct bird_keep_home_args *args)
{
    return flock_keep_home(call->change, args->bird);
}

bool handle_routine_set(struct call *call, const struct routine_set_args *args)
{
    routine_set(&call->change->loft, args->on);
    return true;
}

bool handle_toss_release(struct call *call, const struct toss_release_args *args)
{
    return toss_release(call->change, args->site, &args->birds,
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

bool handle_toss_preview(struct call *call, const struct toss_preview_args *args)
{
    const struct loft *loft = &call->change->loft;
    struct toss_terms terms = toss_terms_of(loft, loft->day, args->site);
    cJSON *preview = call->result = cJSON_CreateObject();
    json_put(preview, "weather", json_raw(weather_text(terms.weather).bytes));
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
