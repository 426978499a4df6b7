#include "game/core/records.h"

#include "game/breeding/studbook.h"
#include "game/core/calendar.h"
#include "game/core/guide.h"
#include "game/economy/decorations.h"
#include "game/economy/goals.h"
#include "game/flying/routine.h"
#include "game/flying/toss.h"
#include "game/market/market.h"

static const char *const statuses[] = {
    [BIRD_HOME] = "home",       [BIRD_OUTSIDE] = "outside", [BIRD_STRAY] = "stray",
    [BIRD_DEAD] = "dead",       [BIRD_SOLD] = "sold",       [BIRD_NESTING] = "nesting",
    [BIRD_SQUAB] = "squab",     [BIRD_TOSSED] = "tossed",   [BIRD_LOST] = "lost",
    [BIRD_EGG] = "egg",         [BIRD_RETIRED] = "retired", [BIRD_GONE] = "gone",
    [BIRD_RACING] = "racing",   [BIRD_SHOWING] = "showing", [BIRD_LISTED] = "listed",
    [BIRD_AT_STUD] = "at_stud",
};
static const char *const origins[] = {
    [ORIGIN_STARTER] = "starter",     [ORIGIN_SHOP] = "shop", [ORIGIN_STRAY] = "stray",
    [ORIGIN_NEIGHBOUR] = "neighbour", [ORIGIN_BRED] = "bred",
};
static const char *const moods[] = {
    [MOOD_FEEDING] = "feeding",
    [MOOD_CURIOUS] = "curious",
    [MOOD_ALERT] = "alert",
};
const struct vocabulary status_words = VOCABULARY(statuses);
static const struct vocabulary origin_words = VOCABULARY(origins);
static const struct vocabulary mood_words = VOCABULARY(moods);

#define PUBLIC .visible = true, .public = true

#define LOFT(member, type) FIELD(struct loft, member, #member, type)
static const struct field loft_fields[] = {
    {FIELD(struct loft, key, "dice_key", FIELD_BYTES)},
    {LOFT(coins, FIELD_INTEGER), .visible = true},
    {LOFT(has_woken, FIELD_BOOLEAN)},
    {LOFT(awake_in_run, FIELD_INTEGER)},
    {LOFT(day, FIELD_INTEGER), PUBLIC, .least = 1},
    {LOFT(day_ms, FIELD_INTEGER), BETWEEN(0, DAY_LENGTH_MS - 1)},
    {LOFT(carried_ms, FIELD_INTEGER), BETWEEN(0, DAY_LENGTH_MS - 1)},
    {LOFT(accounted_ms, FIELD_INTEGER), SIGNED_MS},
    {LOFT(cut_off_on_day, FIELD_INTEGER)},
    {LOFT(has_trap, FIELD_BOOLEAN), PUBLIC},
    {LOFT(hand_fed_today, FIELD_BOOLEAN), .visible = true},
    {LOFT(tossed_today, FIELD_BOOLEAN), .visible = true},
    {LOFT(routine, FIELD_WORD), .words = &routine_words, .visible = true, .unless_zero = true},
    {LOFT(perches, FIELD_INTEGER), PUBLIC, BETWEEN(1, PERCHES_MAX)},
    {LOFT(nest_boxes, FIELD_INTEGER), PUBLIC, BETWEEN(1, NESTS_MAX)},
    {LOFT(birds_bought, FIELD_INTEGER)},
    {LOFT(practices, FIELD_INTEGER), .visible = true},
    {LOFT(strays_caught, FIELD_INTEGER), PUBLIC},
    {LOFT(rings, FIELD_INTEGER), PUBLIC, .unless_zero = true},
    {LOFT(drawn_bird, FIELD_ID), .visible = true, .unless_zero = true},
    {LOFT(holds_caught_bird, FIELD_BOOLEAN), .visible = true, .unless_zero = true},
    {LOFT(race_wins, FIELD_INTEGER), PUBLIC},
    {LOFT(derby_cups, FIELD_INTEGER), PUBLIC, .unless_zero = true},
    {FIELD(struct loft, rosettes[0], "first_rosettes", FIELD_INTEGER), PUBLIC},
    {FIELD(struct loft, rosettes[1], "second_rosettes", FIELD_INTEGER), PUBLIC},
    {FIELD(struct loft, rosettes[2], "third_rosettes", FIELD_INTEGER), PUBLIC},
    {LOFT(unread_mail, FIELD_INTEGER), .visible = true},
    {LOFT(news_latest, FIELD_INTEGER), .visible = true},
    {LOFT(news_seen, FIELD_INTEGER), .visible = true},
    {LOFT(guided_until, FIELD_INTEGER), .visible = true},
    {LOFT(strain, FIELD_NAME), PUBLIC, .unless_zero = true},
    {LOFT(goals, FIELD_WORDS), .words = &goal_words, .visible = true},
    {LOFT(breeds_owned, FIELD_WORDS), .words = &breed_words},
    {LOFT(breeds_caught, FIELD_WORDS), .words = &breed_words},
    {LOFT(colours_owned, FIELD_WORDS), .words = &studbook_colour_words},
    {LOFT(decorations, FIELD_WORDS), .words = &decoration_words, .visible = true},
    {LOFT(on_show, FIELD_WORDS), .words = &decoration_words, PUBLIC},
    {LOFT(tips_seen, FIELD_WORDS), .words = &tip_words, .visible = true},
};

#define BIRD(member, type) FIELD(struct bird, member, #member, type)
#define SCORE(member, name)                                                                        \
    FIELD(struct bird, member, name, FIELD_INTEGER), .visible = true, .most = SCORE_MAX
static const struct field bird_fields[] = {
    {BIRD(id, FIELD_ID), .least = 1},
    {BIRD(name, FIELD_NAME), PUBLIC},
    {BIRD(ring, FIELD_CHARS), PUBLIC},
    {BIRD(breed, FIELD_WORD), .words = &breed_words, PUBLIC},
    {BIRD(sex, FIELD_WORD), .words = &sex_words, PUBLIC},
    {BIRD(origin, FIELD_WORD), .words = &origin_words, PUBLIC},
    {BIRD(status, FIELD_WORD), .words = &status_words, PUBLIC},
    {BIRD(hatched_on_day, FIELD_INTEGER), PUBLIC, SIGNED_DAY},
    {BIRD(departed_on_day, FIELD_INTEGER)},
    {BIRD(flew_today, FIELD_BOOLEAN), .visible = true},
    {BIRD(last_flew_on_day, FIELD_INTEGER)},
    {BIRD(in_usual_flock, FIELD_BOOLEAN), .visible = true},
    {BIRD(in_kit, FIELD_BOOLEAN), .visible = true, .unless_zero = true},
    {SCORE(bond, "bond")},
    {SCORE(condition, "condition")},
    {SCORE(show_quality, "show_quality"), .public = true, .least = 40},
    {SCORE(type, "type"), .public = true},
    {SCORE(stats[STAT_SPEED], "speed"), .public = true},
    {SCORE(stats[STAT_STAMINA], "stamina"), .public = true},
    {SCORE(stats[STAT_NAVIGATION], "navigation"), .public = true},
    {SCORE(stats[STAT_POWER], "power"), .public = true},
    {SCORE(stats[STAT_INTELLIGENCE], "intelligence"), .public = true},
    {SCORE(potentials[STAT_SPEED], "speed_potential")},
    {SCORE(potentials[STAT_STAMINA], "stamina_potential")},
    {SCORE(potentials[STAT_NAVIGATION], "navigation_potential")},
    {SCORE(potentials[STAT_POWER], "power_potential")},
    {SCORE(potentials[STAT_INTELLIGENCE], "intelligence_potential")},
    {FIELD(struct bird, genes.from_sire, "genes_from_sire", FIELD_CHARS)},
    {FIELD(struct bird, genes.from_dam, "genes_from_dam", FIELD_CHARS)},
    {BIRD(knowledge, FIELD_BYTES)},
    {BIRD(dna_tested, FIELD_BOOLEAN)},
    {BIRD(blood, FIELD_BYTES)},
    {BIRD(is_cross, FIELD_BOOLEAN)},
    {BIRD(sire, FIELD_ID), PUBLIC, .unless_zero = true},
    {BIRD(dam, FIELD_ID), PUBLIC, .unless_zero = true},
    {BIRD(breeder, FIELD_ID), .visible = true, .unless_zero = true},
    {BIRD(inbreeding, FIELD_REAL), PUBLIC, .unless_zero = true, BETWEEN(0, 1)},
    {BIRD(chicks, FIELD_INTEGER), PUBLIC},
    {BIRD(longest_toss_km, FIELD_INTEGER), PUBLIC},
    {BIRD(lost_on_day, FIELD_INTEGER), SIGNED_DAY, .visible = true, .unless_zero = true},
    {BIRD(locked, FIELD_BOOLEAN), .visible = true},
    {BIRD(found, FIELD_BOOLEAN), .visible = true, .unless_zero = true},
    {BIRD(reward_paid, FIELD_BOOLEAN)},
    {BIRD(price, FIELD_INTEGER), PUBLIC, .unless_zero = true, BETWEEN(0, MARKET_PRICE_MAX)},
    {BIRD(heat, FIELD_ID), .visible = true, .unless_zero = true},
    {BIRD(races, FIELD_INTEGER), PUBLIC},
    {BIRD(race_wins, FIELD_INTEGER), PUBLIC},
    {BIRD(club_wins, FIELD_INTEGER)},
    {BIRD(regional_wins, FIELD_INTEGER)},
    {BIRD(best_velocity, FIELD_INTEGER), PUBLIC, .unless_zero = true},
    {BIRD(shows, FIELD_INTEGER), PUBLIC},
    {BIRD(rosettes, FIELD_INTEGER), PUBLIC},
};

#define NEST(member, name, type) FIELD(struct nest, member, name, type), PUBLIC
static const struct field nest_fields[] = {
    {FIELD(struct nest, number, "number", FIELD_INTEGER), BETWEEN(1, NESTS_MAX)},
    {NEST(hatches_on_day, "hatches_on_day", FIELD_INTEGER), SIGNED_DAY},
    {NEST(fledges_on_day, "fledges_on_day", FIELD_INTEGER)},
    {NEST(at_stud, "at_stud", FIELD_BOOLEAN), .unless_zero = true},
    {NEST(drawn_cock, "drawn_cock", FIELD_BOOLEAN), .unless_zero = true},
    {NEST(drawn_hen, "drawn_hen", FIELD_BOOLEAN), .unless_zero = true},
    {NEST(cock, "cock", FIELD_ID)},
    {NEST(hen, "hen", FIELD_ID)},
    {NEST(chicks[0], "first_chick", FIELD_ID)},
    {NEST(chicks[1], "second_chick", FIELD_ID)},
};

#define TOSS(member, type) FIELD(struct toss, member, #member, type)
static const struct field toss_fields[] = {
    {TOSS(day, FIELD_INTEGER), .least = 1},
    {TOSS(site, FIELD_WORD), .words = &site_words, PUBLIC},
    {TOSS(left_ms, FIELD_INTEGER), PUBLIC, BETWEEN(0, DAY_LENGTH_MS)},
    {TOSS(due_ms, FIELD_INTEGER), PUBLIC, BETWEEN(0, DAY_LENGTH_MS)},
};

#define STRAY(member, type) FIELD(struct stray, member, #member, type)
static const struct field stray_fields[] = {
    {STRAY(bird, FIELD_ID), .visible = true, .least = 1},
    {STRAY(leaves_on_day, FIELD_INTEGER), SIGNED_DAY, .visible = true},
    {STRAY(young, FIELD_BOOLEAN), .visible = true},
    {STRAY(frightened, FIELD_BOOLEAN), .visible = true},
    {STRAY(caught, FIELD_BOOLEAN), .visible = true, .unless_zero = true},
    {STRAY(ringed_bird, FIELD_ID)},
    {STRAY(ringed_keeper, FIELD_ID), .visible = true, .unless_zero = true},
};

#define ATTEMPT(member, type) FIELD(struct attempt, member, #member, type)
static const struct field attempt_fields[] = {
    {ATTEMPT(bird, FIELD_ID), .visible = true, .least = 1},
    {ATTEMPT(occasion, FIELD_INTEGER)},
    {ATTEMPT(practice, FIELD_BOOLEAN), .visible = true},
    {ATTEMPT(drawn, FIELD_BOOLEAN), .visible = true, .unless_zero = true},
    {ATTEMPT(distance, FIELD_INTEGER), .visible = true},
    {ATTEMPT(grain, FIELD_INTEGER), .visible = true},
    {ATTEMPT(turns_left, FIELD_INTEGER), .visible = true, .least = 1},
    {ATTEMPT(mood, FIELD_WORD), .words = &mood_words},
    {ATTEMPT(posture, FIELD_WORD), .words = &mood_words, .visible = true},
};

#define AWAY(member) FIELD(struct away_report, member, #member, FIELD_INTEGER), .visible = true
static const struct field away_fields[] = {
    {AWAY(days), .least = 1}, {AWAY(left_on_day)},
    {AWAY(flock_size)},       {AWAY(lured_days), .unless_zero = true},
    {AWAY(feed_cost)},        {AWAY(left_at_ms), SIGNED_MS},
};

#define FIELDS(list, owner)                                                                        \
    .fields = (list), .field_count = ARRAY_LENGTH(list), .size = sizeof(owner)
// From its nests on, a loft's members have records of their own.
const struct record loft_record = {"lofts", loft_fields, ARRAY_LENGTH(loft_fields),
                                   .size = offsetof(struct loft, nests)};
const struct record bird_record = {"birds", FIELDS(bird_fields, struct bird),
                                   .zero_column = "departed_on_day", .many = true};
const struct record nest_record = {"nests", FIELDS(nest_fields, struct nest), .many = true};
static const struct record toss_record = {"tosses", FIELDS(toss_fields, struct toss)};
static const struct record stray_record = {"strays", FIELDS(stray_fields, struct stray)};
static const struct record attempt_record = {"attempts", FIELDS(attempt_fields, struct attempt)};
static const struct record away_record = {"away_reports", FIELDS(away_fields, struct away_report)};

const struct loft_part loft_parts[LOFT_PART_COUNT] = {
    {"stray", &stray_record, offsetof(struct loft, stray), .public = false},
    {"attempt", &attempt_record, offsetof(struct loft, attempt), .public = false},
    {"away", &away_record, offsetof(struct loft, away), .public = false},
    {"toss", &toss_record, offsetof(struct loft, toss), .public = true},
};
