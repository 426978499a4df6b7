#include "game/birds/bird.h"

bool bird_is_about(const struct bird *bird, struct refusal *refusal)
{
    static const struct {
        const char *code, *words;
    } absences[BIRD_LOST + 1] = {
        [BIRD_NESTING] = {"nesting", "is sitting on eggs, and is free once they hatch"},
        [BIRD_SQUAB] = {"too_young", "is a squab, and stays in the nest until it fledges"},
        [BIRD_TOSSED] = {"tossed", "is on the way home from a toss"},
        [BIRD_RACING] = {"racing", "is basketed for a race"},
        [BIRD_SHOWING] = {"showing", "is entered in a show"},
        [BIRD_LISTED] = {"listed", "is for sale at the market. Withdraw it first"},
        [BIRD_AT_STUD] = {"listed", "is standing at stud. Withdraw him first"},
        [BIRD_LOST] = {"lost", "is lost, and has yet to come back"},
    };
    const char *code = absences[bird->status].code;
    return !code || refuse(refusal, code, "%s %s.", bird->name, absences[bird->status].words);
}

bool bird_is_free(const struct bird *bird, struct refusal *refusal)
{
    if (bird->flew_today)
        return refuse(refusal, "flew_today",
                      "%s flew today, and cannot be sold, paired or entered in anything until the "
                      "day has changed.",
                      bird->name);
    return bird_is_about(bird, refusal);
}

bool bird_is_tame(const struct bird *bird, struct refusal *refusal)
{
    return bird->bond >= BOND_TO_FLY ||
           refuse(refusal, "not_bonded",
                  "%s has bond %d; a bird needs %d to fly free. Hand-feed it each day.", bird->name,
                  bird->bond, BOND_TO_FLY);
}

bool bird_is_unlocked(const struct bird *bird, struct refusal *refusal)
{
    return !bird->locked ||
           refuse(refusal, "locked", "%s is locked against sale. Unlock it first.", bird->name);
}

bool bird_is_old_enough(const struct bird *bird, int32_t today, int age_days, const char *to_do,
                        struct refusal *refusal)
{
    int age = bird_age_days(bird, today);
    return age >= age_days ||
           refuse(refusal, "too_young", "%s is %d days old, and is old enough to %s at %d.",
                  bird->name, age, to_do, age_days);
}
