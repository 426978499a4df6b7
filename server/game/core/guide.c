#include "game/core/guide.h"

static const char *const tips[] = {
    "hawk",    "ringed",    "lost",   "toss",     "races",    "shows",  "pet",
    "untamed", "eggs",      "squabs", "strain",   "register", "notes",  "full",
    "claim",   "condition", "market", "adoption", "orders",   "wanted", "forecast",
    "type",    "derby",     "alarm",  "keepsake", "routine",  "street", "calls",
};
const struct vocabulary tip_words = VOCABULARY(tips);

void guide_dismiss_tip(struct loft *loft, int tip)
{
    loft->tips_seen |= word_set_of(tip);
}

void guide_begin(struct loft *loft)
{
    loft->guided_until = loft->strays_caught + 1;
    loft->tips_seen = 0;
}

void guide_skip(struct loft *loft)
{
    loft->guided_until = 0;
}
