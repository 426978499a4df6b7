#include "game/loft/records.h"

#include "game/pets/record.h"

static const char *const statuses[] = {
    [BIRD_HOME] = "home", [BIRD_OUTSIDE] = "outside", [BIRD_STRAY] = "stray",
    [BIRD_DEAD] = "dead", [BIRD_SOLD] = "sold",
};
static const char *const origins[] = {
    [ORIGIN_STARTER] = "starter",
    [ORIGIN_SHOP] = "shop",
    [ORIGIN_STRAY] = "stray",
    [ORIGIN_NEIGHBOUR] = "neighbour",
};
static const char *const moods[] = {
    [MOOD_FEEDING] = "feeding",
    [MOOD_CURIOUS] = "curious",
    [MOOD_ALERT] = "alert",
};
static const struct vocabulary status_words = VOCABULARY(statuses);
static const struct vocabulary origin_words = VOCABULARY(origins);
static const struct vocabulary mood_words = VOCABULARY(moods);

#define LOFT(member, type) FIELD(struct loft, member, #member, type)
static const struct field loft_fields[] = {
    {FIELD(struct loft, key, "dice_key", FIELD_BYTES)},
    {LOFT(coins, FIELD_INTEGER), .visible = true},
    {LOFT(has_woken, FIELD_BOOLEAN)},
    {LOFT(awake_in_run, FIELD_INTEGER)},
    {LOFT(day, FIELD_INTEGER), .visible = true},
    {LOFT(day_ms, FIELD_INTEGER)},
    {LOFT(carried_ms, FIELD_INTEGER)},
    {LOFT(accounted_ms, FIELD_INTEGER)},
    {LOFT(has_trap, FIELD_BOOLEAN), .visible = true},
    {LOFT(hand_fed_today, FIELD_BOOLEAN), .visible = true},
    {LOFT(perches, FIELD_INTEGER), .visible = true},
    {LOFT(birds_bought, FIELD_INTEGER)},
    {LOFT(practices, FIELD_INTEGER), .visible = true},
    {LOFT(strays_caught, FIELD_INTEGER), .visible = true},
};

#define BIRD(member, type) FIELD(struct bird, member, #member, type)
#define SCORE(member, name) FIELD(struct bird, member, name, FIELD_INTEGER), .visible = true
static const struct field bird_fields[] = {
    {BIRD(id, FIELD_ID)},
    {BIRD(name, FIELD_NAME), .visible = true},
    {BIRD(ring, FIELD_CHARS), .visible = true},
    {BIRD(breed, FIELD_WORD), .words = &breed_words, .visible = true},
    {BIRD(sex, FIELD_WORD), .words = &sex_words, .visible = true},
    {BIRD(origin, FIELD_WORD), .words = &origin_words, .visible = true},
    {BIRD(status, FIELD_WORD), .words = &status_words, .visible = true},
    {BIRD(hatched_on_day, FIELD_INTEGER), .visible = true},
    {BIRD(departed_on_day, FIELD_INTEGER)},
    {BIRD(flew_today, FIELD_BOOLEAN), .visible = true},
    {BIRD(in_usual_flock, FIELD_BOOLEAN), .visible = true},
    {SCORE(bond, "bond")},
    {SCORE(condition, "condition")},
    {SCORE(show_quality, "show_quality")},
    {SCORE(stats[STAT_SPEED], "speed")},
    {SCORE(stats[STAT_STAMINA], "stamina")},
    {SCORE(stats[STAT_NAVIGATION], "navigation")},
    {SCORE(stats[STAT_POWER], "power")},
    {SCORE(stats[STAT_INTELLIGENCE], "intelligence")},
    {SCORE(potentials[STAT_SPEED], "speed_potential")},
    {SCORE(potentials[STAT_STAMINA], "stamina_potential")},
    {SCORE(potentials[STAT_NAVIGATION], "navigation_potential")},
    {SCORE(potentials[STAT_POWER], "power_potential")},
    {SCORE(potentials[STAT_INTELLIGENCE], "intelligence_potential")},
    {FIELD(struct bird, genes.from_sire, "genes_from_sire", FIELD_CHARS)},
    {FIELD(struct bird, genes.from_dam, "genes_from_dam", FIELD_CHARS)},
};

#define STRAY(member, type) FIELD(struct stray, member, #member, type)
static const struct field stray_fields[] = {
    {STRAY(bird, FIELD_ID), .visible = true},
    {STRAY(leaves_on_day, FIELD_INTEGER), .visible = true},
    {STRAY(frightened, FIELD_BOOLEAN), .visible = true},
};

#define ATTEMPT(member, type) FIELD(struct attempt, member, #member, type)
static const struct field attempt_fields[] = {
    {ATTEMPT(bird, FIELD_ID), .visible = true},
    {ATTEMPT(occasion, FIELD_INTEGER)},
    {ATTEMPT(practice, FIELD_BOOLEAN), .visible = true},
    {ATTEMPT(distance, FIELD_INTEGER), .visible = true},
    {ATTEMPT(grain, FIELD_INTEGER), .visible = true},
    {ATTEMPT(turns_left, FIELD_INTEGER), .visible = true},
    {ATTEMPT(mood, FIELD_WORD), .words = &mood_words},
    {ATTEMPT(posture, FIELD_WORD), .words = &mood_words, .visible = true},
};

#define AWAY(member) FIELD(struct away_report, member, #member, FIELD_INTEGER), .visible = true
static const struct field away_fields[] = {
    {AWAY(days)},
    {AWAY(left_on_day)},
    {AWAY(flock_size)},
    {AWAY(feed_cost)},
};

#define FIELDS(list) .fields = (list), .field_count = ARRAY_LENGTH(list)
const struct record loft_record = {"lofts", FIELDS(loft_fields)};
const struct record bird_record = {"birds", FIELDS(bird_fields), .many = true};
static const struct record stray_record = {"strays", FIELDS(stray_fields)};
static const struct record attempt_record = {"attempts", FIELDS(attempt_fields)};
static const struct record away_record = {"away_reports", FIELDS(away_fields)};

const struct loft_part loft_parts[LOFT_PART_COUNT] = {
    {"stray", &stray_record, offsetof(struct loft, stray)},
    {"attempt", &attempt_record, offsetof(struct loft, attempt)},
    {"away", &away_record, offsetof(struct loft, away)},
};

static void compare(struct differences *differences, const struct record *record,
                    const void *before, const void *after)
{
    if (!before && !after)
        return;
    field_set fields =
        before && after ? record_changed_fields(record, before, after) : record_all_fields(record);
    if (fields)
        differences->items[differences->count++] =
            (struct difference){record, before, after, fields};
}

static const void *part_if_present(const struct loft *loft, const struct loft_part *part)
{
    if (!loft)
        return NULL;
    const void *row = (const char *)loft + part->offset;
    return field_number(&part->record->fields[0], row) ? row : NULL;
}

static const struct pet *pet_if_adopted(const struct loft *loft, int species)
{
    return loft && loft->pets[species].name ? &loft->pets[species] : NULL;
}

void loft_compare(const struct loft *before, const struct loft *after,
                  struct differences *differences)
{
    differences->count = 0;
    compare(differences, &loft_record, before, after);

    // Rules only ever append to a change's birds, so the same index is the same bird.
    for (size_t i = 0; i < after->bird_count; i++) {
        const struct bird *was = before && i < before->bird_count ? &before->birds[i] : NULL;
        const struct bird *is = after->birds[i].status == BIRD_FLOWN ? NULL : &after->birds[i];
        compare(differences, &bird_record, was, is);
    }

    for (const struct loft_part *part = loft_parts; part < loft_parts + LOFT_PART_COUNT; part++)
        compare(differences, part->record, part_if_present(before, part),
                part_if_present(after, part));
    for (int species = 0; species < SPECIES_COUNT; species++)
        compare(differences, &pet_record, pet_if_adopted(before, species),
                pet_if_adopted(after, species));
}
