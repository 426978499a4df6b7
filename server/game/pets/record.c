#include "game/core/records.h"

#include "game/pets/body/weather.h"
#include "game/pets/foraging.h"
#include "game/pets/tasks.h"
#include "game/pets/tricks.h"

#define WORD(member, name, vocabulary)                                                             \
    FIELD(struct pet, member, name, FIELD_WORD), .words = &(vocabulary)
#define WORDS(member, name, vocabulary)                                                            \
    FIELD(struct pet, member, name, FIELD_WORDS), .words = &(vocabulary)
#define INTEGER(member, name) FIELD(struct pet, member, name, FIELD_INTEGER)
#define REAL(member, name) FIELD(struct pet, member, name, FIELD_REAL)
#define LEVEL(member, name) REAL(member, name), .most = 100

static const struct field pet_fields[] = {
    {WORD(species, "species", species_words)},
    {FIELD(struct pet, name, "name", FIELD_NAME)},
    {WORD(coat, "coat", coat_words)},
    {INTEGER(accounted_ms, "accounted_ms"), SIGNED_MS},
    {INTEGER(day, "day"), .least = 1},
    {INTEGER(minute, "minute"), .most = PET_DAY_MINUTES - 1},
    {INTEGER(woken_minutes, "woken_minutes")},
    {INTEGER(rolls, "rolls")},
    {WORD(climate, "climate", climate_words)},

    {INTEGER(task.number, "task_number"), .most = INT32_MAX},
    {WORD(task.doing, "doing", doing_words)},
    {WORD(task.activity, "activity", activity_words)},
    {FIELD(struct pet, task.with_keeper, "with_keeper", FIELD_BOOLEAN)},
    {INTEGER(task.minutes, "task_minutes"), .most = PET_DAY_MINUTES},
    {INTEGER(task.minutes_left, "task_minutes_left")},
    {WORD(task.trick, "task_trick", trick_words)},
    {WORD(task.food, "task_food", food_words)},
    {WORD(task.toy, "task_toy", item_words)},
    {REAL(task.extent, "task_extent")},

    {REAL(energy.reserve_kj, "reserve_kj")},
    {REAL(energy.eaten_kj, "eaten_kj")},
    {REAL(energy.spent_kj, "spent_kj")},
    {REAL(energy.unmet_kj, "unmet_kj")},

    {LEVEL(needs[NEED_SATIETY], "satiety")},
    {LEVEL(needs[NEED_WATER], "water")},
    {LEVEL(needs[NEED_STAMINA], "stamina")},
    {LEVEL(needs[NEED_FUN], "fun")},
    {LEVEL(needs[NEED_SOCIAL], "social")},
    {LEVEL(needs[NEED_COMFORT], "comfort")},
    {LEVEL(needs[NEED_DIET], "diet")},
    {LEVEL(needs[NEED_HYGIENE], "hygiene")},
    {LEVEL(needs[NEED_LOVE], "love")},
    {LEVEL(needs[NEED_HEALTH], "health")},
    {LEVEL(needs[NEED_HAPPINESS], "happiness")},

    {REAL(bowl_g[0], "bowl_1_g")},
    {REAL(bowl_g[1], "bowl_2_g")},
    {REAL(bowl_g[2], "bowl_3_g")},
    {REAL(bowl_g[3], "bowl_4_g")},
    {REAL(diet[0], "diet_1"), .most = 1},
    {REAL(diet[1], "diet_2"), .most = 1},
    {REAL(diet[2], "diet_3"), .most = 1},
    {REAL(diet[3], "diet_4"), .most = 1},
    {REAL(dish_ml, "dish_ml")},

    {WORDS(owned, "owned", item_words)},
    {WORDS(in_use, "in_use", item_words)},
    {LEVEL(skills[TRICK_WAVE], "wave_skill")},
    {LEVEL(skills[TRICK_TURN], "turn_skill")},
    {LEVEL(skills[TRICK_WINGS], "wings_skill")},
    {LEVEL(skills[TRICK_DANCE], "dance_skill")},
    {LEVEL(skills[TRICK_HELLO], "hello_skill")},
    {WORDS(performed_today, "performed_today", trick_words)},

    {LEVEL(foraging.skill, "foraging_skill")},
    {INTEGER(foraging.searches_left, "searches_left")},
    {WORDS(foraging.haul, "haul", find_words)},
    {FIELD(struct pet, foraging.haul_repeats, "haul_repeats", FIELD_BYTES)},
    {INTEGER(foraging.haul_coins, "haul_coins")},
    {INTEGER(foraging.basket_coins, "basket_coins")},
    {WORDS(foraging.collection, "collection", find_words)},
    {WORDS(foraging.keepsakes, "keepsakes", find_words)},
};

const struct record pet_record = {
    "pets",       pet_fields,         ARRAY_LENGTH(pet_fields), sizeof(struct pet),
    .many = true, .saved_whole = true};
