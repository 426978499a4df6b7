#include "game/loft/loft.h"

#include <stdlib.h>

struct bird *loft_bird(const struct loft *loft, int64_t id)
{
    FOR_EACH_BIRD (bird, loft) {
        if (bird->id == id)
            return bird;
    }
    return NULL;
}

void loft_lose_bird(struct loft *loft, struct bird *bird, enum bird_status fate)
{
    bird->status = fate;
    bird->departed_on_day = loft->day;
    loft_end_attempt_on(loft, bird);
}

void loft_end_attempt_on(struct loft *loft, const struct bird *bird)
{
    if (loft->attempt.bird == bird->id)
        loft->attempt = (struct attempt){0};
}

int loft_kept_count(const struct loft *loft)
{
    int count = 0;
    FOR_EACH_BIRD (bird, loft)
        count += bird_is_kept(bird);
    return count;
}

void loft_free(struct loft *loft)
{
    FOR_EACH_BIRD (bird, loft)
        free((char *)bird->name);
    free(loft->birds);
}
