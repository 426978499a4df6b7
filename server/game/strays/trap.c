#include "game/strays/trap.h"

#include "game/birds/perches.h"
#include "game/strays/stray.h"

// A chance that grows with the bird's wariness.
struct wary_chance {
    double base, per_wariness;
};

// Tuned so that two days of good play catch 85% of birds at wariness 28, and 35% at 78.
static const struct {
    uint8_t distance, grain, turns;
    struct wary_chance alert, hides_alarm, bolts_unprovoked;
    double backs_off, bolts_at_grain; // of an alert bird
    double catch_chances[2][3];       // by distance, then mood
} rule = {
    .distance = 4,
    .grain = 3,
    .turns = 10,
    .alert = {0.19, 0.0042},
    .hides_alarm = {0.10, 0.004},
    .bolts_unprovoked = {0.02, 0.002},
    .backs_off = 0.5,
    .bolts_at_grain = 0.6,
    .catch_chances[0] = {[MOOD_FEEDING] = 0.95, [MOOD_CURIOUS] = 0.55, [MOOD_ALERT] = 0.10},
    .catch_chances[1] = {[MOOD_FEEDING] = 0.20, [MOOD_CURIOUS] = 0.10},
};

enum outcome {
    EDGED_IN,
    STAYED,
    BACKED_OFF,
    // These end the attempt.
    CAUGHT,
    MISSED,
    FRIGHTENED,
    LOST_INTEREST,
    GIVEN_UP,
};

static const char *const outcome_words[] = {
    [EDGED_IN] = "edged_in",
    [STAYED] = "stayed",
    [BACKED_OFF] = "backed_off",
    [CAUGHT] = "caught",
    [MISSED] = "missed",
    [FRIGHTENED] = "frightened",
    [LOST_INTEREST] = "lost_interest",
    [GIVEN_UP] = "given_up",
};

static const char *const moves[] = {
    [TRAP_SCATTER] = "scatter",
    [TRAP_WAIT] = "wait",
    [TRAP_PULL] = "pull",
    [TRAP_GIVE_UP] = "give_up",
};
const struct vocabulary trap_move_words = VOCABULARY(moves);

// One turn of an attempt, with its own dice.
struct turn {
    struct attempt *attempt;
    const struct bird *bird;
    struct dice dice;
};

static struct turn turn_of(struct loft *loft, const struct bird *bird, int number)
{
    struct attempt *attempt = &loft->attempt;
    enum dice_purpose purpose = attempt->practice ? DICE_PRACTICE : DICE_TRAP;
    return (struct turn){
        .attempt = attempt,
        .bird = bird,
        .dice = dice_for(&loft->key, purpose, attempt->bird, attempt->occasion, number),
    };
}

static bool roll_wary(struct turn *turn, struct wary_chance chance)
{
    return dice_chance(&turn->dice, chance.base + chance.per_wariness * stray_wariness(turn->bird));
}

static void roll_mood(struct turn *turn)
{
    enum mood at_ease = dice_chance(&turn->dice, 0.5) ? MOOD_FEEDING : MOOD_CURIOUS;
    bool alert = roll_wary(turn, rule.alert);
    bool hides_it = roll_wary(turn, rule.hides_alarm);
    turn->attempt->mood = alert ? MOOD_ALERT : at_ease;
    turn->attempt->posture = alert && !hides_it ? MOOD_ALERT : at_ease;
}

static enum outcome step_in(struct attempt *attempt, int steps)
{
    if (attempt->distance == 0)
        return STAYED;
    attempt->distance = (uint8_t)(attempt->distance > steps ? attempt->distance - steps : 0);
    return EDGED_IN;
}

static enum outcome step_back(struct attempt *attempt)
{
    if (attempt->distance == rule.distance)
        return STAYED;
    attempt->distance++;
    return BACKED_OFF;
}

static enum outcome scatter(struct turn *turn)
{
    turn->attempt->grain--;
    if (turn->attempt->mood == MOOD_ALERT)
        return dice_chance(&turn->dice, rule.bolts_at_grain) ? FRIGHTENED
                                                             : step_back(turn->attempt);
    return turn->attempt->mood == MOOD_CURIOUS ? step_in(turn->attempt, 2) : STAYED;
}

static enum outcome keep_still(struct turn *turn)
{
    if (turn->attempt->mood != MOOD_ALERT)
        return turn->attempt->mood == MOOD_FEEDING ? step_in(turn->attempt, 1) : STAYED;
    if (roll_wary(turn, rule.bolts_unprovoked))
        return FRIGHTENED;
    return dice_chance(&turn->dice, rule.backs_off) ? step_back(turn->attempt) : STAYED;
}

static enum outcome pull(struct turn *turn)
{
    const struct attempt *attempt = turn->attempt;
    if (attempt->distance >= ARRAY_LENGTH(rule.catch_chances))
        return MISSED;
    double chance = rule.catch_chances[attempt->distance][attempt->mood];
    return dice_chance(&turn->dice, chance) ? CAUGHT : MISSED;
}

static enum outcome answer(struct turn *turn, enum trap_move move)
{
    switch (move) {
    case TRAP_SCATTER:
        return scatter(turn);
    case TRAP_WAIT:
        return keep_still(turn);
    case TRAP_PULL:
        return pull(turn);
    default:
        return GIVEN_UP;
    }
}

bool trap_take_turn(struct change *change, const struct bird *bird, enum trap_move move,
                    bool *caught)
{
    struct attempt *attempt = &change->loft.attempt;
    if (!attempt->bird)
        return refuse(&change->refusal, "no_attempt",
                      "No bird is at the Trap. Begin an attempt first.");
    if (move == TRAP_SCATTER && attempt->grain == 0)
        return refuse(&change->refusal, "no_grain",
                      "Your grain is used up. Wait, or pull the cord.");

    attempt->turns_left--;
    struct turn turn = turn_of(&change->loft, bird, rule.turns - attempt->turns_left);
    enum outcome outcome = answer(&turn, move);
    if (outcome < CAUGHT && attempt->turns_left == 0)
        outcome = LOST_INTEREST;
    change_emit(change, EVENT_TRAP, bird)->detail = outcome_words[outcome];

    *caught = outcome == CAUGHT;
    if (outcome < CAUGHT)
        roll_mood(&turn);
    else
        *attempt = (struct attempt){0};
    return true;
}

bool trap_play(struct change *change, enum trap_move move)
{
    struct loft *loft = &change->loft;
    bool practice = loft->attempt.practice, caught = false;
    if (!trap_take_turn(change, loft_bird(loft, loft->attempt.bird), move, &caught))
        return false;
    if (practice || loft->attempt.bird)
        return true;
    if (caught) {
        stray_be_caught(change);
    } else {
        loft->stray.frightened = true;
        stray_leave_if_due(change);
    }
    return true;
}

static void start_attempt(struct loft *loft, const struct bird *bird, bool practice,
                          int32_t occasion)
{
    loft->attempt = (struct attempt){
        .bird = bird->id,
        .occasion = occasion,
        .practice = practice,
        .distance = rule.distance,
        .grain = rule.grain,
        .turns_left = rule.turns,
    };
    struct turn opening = turn_of(loft, bird, 0);
    roll_mood(&opening);
}

static bool trap_is_ready(struct change *change)
{
    const struct attempt *attempt = &change->loft.attempt;
    if (!change->loft.has_trap)
        return refuse(&change->refusal, "no_trap", "You have no Trap. The shop sells one.");
    if (attempt->bird && !attempt->practice)
        return refuse(&change->refusal, "attempt_under_way",
                      "%s is already at the Trap. Finish that attempt first.",
                      attempt->drawn ? "A neighbour's bird" : "The stray");
    return true;
}

bool trap_begin(struct change *change)
{
    struct loft *loft = &change->loft;
    if (!trap_is_ready(change))
        return false;
    if (!loft->stray.bird)
        return refuse(&change->refusal, "no_stray",
                      "No stray is waiting. Fly a flock to draw one.");
    if (loft->stray.caught)
        return refuse(&change->refusal, "already_caught",
                      "The stray is in the Trap. Keep it, or send it home.");
    if (loft->stray.frightened)
        return refuse(&change->refusal, "frightened",
                      "The stray has had a fright, and will not come down again today.");
    if (!perches_are_free(loft, 1, &change->refusal))
        return false;

    // Any attempt that fails ends the day's attempts, so the day tells one from the next.
    start_attempt(loft, loft_bird(loft, loft->stray.bird), false, loft->day);
    return true;
}

bool trap_practise(struct change *change)
{
    if (!trap_is_ready(change))
        return false;
    const struct bird *least_tame = NULL;
    FOR_EACH_BIRD (bird, &change->loft) {
        if (bird->status == BIRD_HOME && (!least_tame || bird->bond < least_tame->bond))
            least_tame = bird;
    }
    if (!least_tame)
        return refuse(&change->refusal, "none_at_home",
                      "No bird is at home to practise with. Call the flock home first.");

    start_attempt(&change->loft, least_tame, true, ++change->loft.practices);
    return true;
}

enum trap_move trap_advised_move(const struct attempt *attempt)
{
    bool is_under = attempt->distance == 0;
    if (attempt->turns_left == 1 || (is_under && attempt->posture == MOOD_FEEDING))
        return TRAP_PULL;
    bool would_hurry = !is_under && attempt->posture == MOOD_CURIOUS;
    return would_hurry && attempt->grain > 0 ? TRAP_SCATTER : TRAP_WAIT;
}

bool trap_knows_stray(const struct loft *loft)
{
    return word_set_has(loft->breeds_caught, loft_bird(loft, loft->stray.bird)->breed);
}

bool trap_autoplay(struct change *change)
{
    struct loft *loft = &change->loft;
    if (!loft_stray_is_at_the_trap(loft) && !trap_begin(change))
        return false;
    if (!trap_knows_stray(loft))
        return refuse(&change->refusal, "new_breed",
                      "You have yet to catch your first %s. Play this one move by move.",
                      bird_breed(loft_bird(loft, loft->stray.bird))->name);
    while (loft->attempt.bird)
        trap_play(change, trap_advised_move(&loft->attempt));
    return true;
}

bool trap_begin_with_drawn(struct change *change, const struct bird *bird)
{
    if (!trap_is_ready(change))
        return false;
    start_attempt(&change->loft, bird, false, 0);
    change->loft.attempt.drawn = true;
    return true;
}
