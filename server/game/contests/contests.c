#include "game/contests/contests.h"

#include <math.h>

enum { MINUTE_MS = 60 * 1000, RACE_MS = 90 * 1000, SHOW_MS = 39 * 1000 };

// clang-format off
const struct contest contests[CONTEST_COUNT] = {
    [CONTEST_CLUB] = {"club", "Club", BOARD_RACING, 10 * MINUTE_MS, 0, RACE_MS,
        .fee = 5, .prizes = {40, 20, 10}, .condition_cost = 25,
        .rivals_mean = 60, .rivals_deviation = 5, .points_weight = 1, .first_win = GOAL_CLUB_WIN,
        .leads_to = &contests[CONTEST_REGIONAL]},
    [CONTEST_REGIONAL] = {"regional", "Regional", BOARD_RACING, 10 * MINUTE_MS, 0, RACE_MS,
        .fee = 15, .prizes = {100, 50, 25}, .condition_cost = 25,
        .rivals_mean = 74, .rivals_deviation = 5, .points_weight = 2, .first_win = GOAL_REGIONAL_WIN,
        .opened_by = &contests[CONTEST_CLUB], .leads_to = &contests[CONTEST_NATIONAL]},
    [CONTEST_NATIONAL] = {"national", "National", BOARD_RACING, 10 * MINUTE_MS, 0, RACE_MS,
        .fee = 40, .prizes = {250, 120, 60}, .condition_cost = 25,
        .rivals_mean = 83, .rivals_deviation = 5, .points_weight = 4, .first_win = GOAL_NATIONAL_WIN,
        .opened_by = &contests[CONTEST_REGIONAL]},
    [CONTEST_CLASSIC] = {"classic", "Classic", BOARD_RACING, REALM_DAY_MS, 0, RACE_MS,
        .fee = 50, .prizes = {800, 400, 200}, .condition_cost = 25,
        .rivals_mean = 86, .rivals_deviation = 5, .points_weight = 20, .first_win = GOAL_CLASSIC_WIN,
        .opened_by = &contests[CONTEST_NATIONAL]},
    [CONTEST_SHOW] = {"show", "Show", BOARD_SHOWING, 20 * MINUTE_MS, 5 * MINUTE_MS, SHOW_MS,
        .fee = 10, .prizes = {80, 40, 20}, .condition_cost = 0,
        .rivals_mean = 68, .rivals_deviation = 8, .points_weight = 1, .first_win = GOAL_SHOW_WIN},
};
// clang-format on

static const struct {
    int wins_that_move_up;
    int points[PRIZE_COUNT], points_for_taking_part;
} rule = {.wins_that_move_up = 3, .points = {10, 6, 4}, .points_for_taking_part = 1};

static const char *const boards[] = {[BOARD_RACING] = "racing", [BOARD_SHOWING] = "showing"};
const struct vocabulary contest_words = VOCABULARY_OF(contests, id);
const struct vocabulary board_words = VOCABULARY(boards);

int64_t contest_next_start_ms(enum contest_kind contest, int64_t now_ms)
{
    int64_t every_ms = contests[contest].every_ms;
    return now_ms + every_ms - (now_ms + every_ms - contests[contest].first_ms) % every_ms;
}

bool contest_start_is_open(enum contest_kind contest, int64_t starts_ms, int64_t now_ms,
                           struct refusal *refusal)
{
    if (starts_ms <= now_ms)
        return refuse(refusal, "started",
                      "That one has started. Look at the next before you enter.");
    int open_starts = contest == CONTEST_SHOW ? 1 : STARTS_FORECAST;
    int64_t later_ms = starts_ms - contest_next_start_ms(contest, now_ms);
    int64_t every_ms = contests[contest].every_ms;
    return (later_ms % every_ms == 0 && later_ms / every_ms < open_starts) ||
           refuse(refusal, "no_such_start",
                  "No %s start is open for that time. Its preview has those that are.",
                  contests[contest].name);
}

int32_t season_at(int64_t ms)
{
    return (int32_t)(ms / SEASON_MS) + 1;
}

int64_t season_ends_ms(int32_t season)
{
    return (int64_t)season * SEASON_MS;
}

int contest_points(enum contest_kind contest, int place)
{
    int points = place <= PRIZE_COUNT ? rule.points[place - 1] : rule.points_for_taking_part;
    return points * contests[contest].points_weight;
}

int contest_prize(enum contest_kind contest, int place)
{
    return place >= 1 && place <= PRIZE_COUNT ? contests[contest].prizes[place - 1] : 0;
}

bool contest_admits(const struct loft *loft, enum contest_kind contest, struct refusal *refusal)
{
    const struct contest *below = contests[contest].opened_by;
    if (below && !word_set_has(loft->goals, below->first_win))
        return refuse(refusal, "division_closed", "The %s opens to a loft that has won a %s race.",
                      contests[contest].name, below->name);
    return loft_can_afford(loft, contests[contest].fee, refusal);
}

static bool has_moved_up(const struct bird *bird, enum contest_kind contest)
{
    const int wins[CONTEST_COUNT] = {
        [CONTEST_CLUB] = bird->club_wins, [CONTEST_REGIONAL] = bird->regional_wins};
    return contests[contest].leads_to && wins[contest] >= rule.wins_that_move_up;
}

bool contest_age_is_reached(const struct loft *loft, const struct bird *bird, const char *to_do,
                            struct refusal *refusal)
{
    return bird_is_old_enough(bird, loft->day, CONTEST_AGE_DAYS, to_do, refusal);
}

bool contest_takes(const struct loft *loft, enum contest_kind contest, const struct bird *bird,
                   struct refusal *refusal)
{
    bool is_show = contest == CONTEST_SHOW;
    if (!bird_is_free(bird, refusal) ||
        !contest_age_is_reached(loft, bird, is_show ? "show" : "race", refusal))
        return false;
    if (has_moved_up(bird, contest))
        return refuse(refusal, "moved_up", "%s has won %d %s races, and has moved up to the %s.",
                      bird->name, rule.wins_that_move_up, contests[contest].name,
                      contests[contest].leads_to->name);
    return is_show || bird_is_tame(bird, refusal);
}

void contest_enter(struct change *change, enum contest_kind contest, struct bird *bird,
                   int64_t heat)
{
    loft_move_bird(&change->loft, bird, contest == CONTEST_SHOW ? BIRD_SHOWING : BIRD_RACING);
    bird->heat = heat;
    change_pay_refundable(change, "entry_fee", -contests[contest].fee);
    struct event *event = change_emit(change, EVENT_ENTERED, bird);
    event->detail = contests[contest].id;
    event->amount = contests[contest].fee;
}

static void unbasket(struct bird *bird)
{
    bird->status = BIRD_HOME;
    bird->heat = 0;
}

void contest_withdraw(struct change *change, enum contest_kind contest, struct bird *bird)
{
    unbasket(bird);
    change_pay_refundable(change, "entry_refund", contests[contest].fee);
}

static void record_race(struct loft *loft, struct bird *bird, enum contest_kind contest, bool won,
                        double velocity)
{
    bird->races++;
    bird->best_velocity = (uint16_t)fmax(bird->best_velocity, velocity);
    bird->race_wins += won;
    if (contest == CONTEST_CLUB)
        bird->club_wins += won;
    if (contest == CONTEST_REGIONAL)
        bird->regional_wins += won;
    loft->race_wins += won;
}

static void record_show(struct loft *loft, struct bird *bird, int place)
{
    bird->shows++;
    if (place <= PRIZE_COUNT) {
        bird->rosettes++;
        loft->rosettes[place - 1]++;
    }
}

void contest_come_home(struct change *change, enum contest_kind contest, struct bird *bird,
                       int place, double score)
{
    unbasket(bird);
    bird->condition = (uint8_t)fmax(bird->condition - contests[contest].condition_cost, 0);
    change_pay(change, "prize", contest_prize(contest, place));
    struct event *event = change_emit(change, EVENT_PLACED, bird);
    event->detail = contests[contest].id;
    event->amount = contest_prize(contest, place);
    event->place = place;

    if (contest == CONTEST_SHOW) {
        record_show(&change->loft, bird, place);
    } else {
        record_race(&change->loft, bird, contest, place == 1, score);
        goals_reach(change, GOAL_FIRST_RACE);
    }
    if (place == 1)
        goals_reach(change, contests[contest].first_win);
}
