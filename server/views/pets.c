#include "views/pets.h"

#include "game/pets/body/food.h"
#include "game/pets/body/needs.h"
#include "game/pets/foraging.h"
#include "game/pets/learning.h"
#include "game/pets/life.h"
#include "game/pets/play.h"
#include "game/pets/tasks.h"
#include "game/pets/tricks.h"
#include "protocol/messages.h"
#include "views/fields.h"

#include <math.h>

// Down, so that a figure never looks as if it had reached a threshold that it has not.
static void put_skill(cJSON *object, double skill)
{
    json_put(object, "skill", json_rounded(floor(skill * 10) / 10, 1));
}

// Likewise stamina, which decides whether it will play.
static double level_shown(const struct pet *pet, enum need need)
{
    return need == NEED_STAMINA ? floor(pet->needs[need]) : pet->needs[need];
}

static void put_task(cJSON *object, const struct task *task)
{
    json_put_integer(object, "number", task->number);
    put_word(object, "doing", &doing_words, task->doing);
    put_word(object, "activity", &activity_words, task->activity);
    json_put_boolean(object, "with_keeper", task->with_keeper);
    json_put_integer(object, "minutes", task->minutes);
    json_put_integer(object, "minutes_left", task->minutes_left);

    if (task->activity == ACTIVITY_TRAINING)
        put_word(object, "trick", &trick_words, task->trick);
    else if (task->doing == DOING_EATING)
        put_word(object, "food", &food_words, task->food);
    else if (task->doing == DOING_CHASING)
        put_word(object, "toy", &item_words, task->toy);
    else if (task->doing == DOING_EXPLORING)
        json_put(object, "distance_m", json_rounded(task->extent, 0));
}

static void put_body(cJSON *object, const struct pet *pet, const struct body *body,
                     double temperature_c)
{
    cJSON *needs = json_put_object(object, "needs");
    for (enum need need = 0; need < NEED_COUNT; need++) {
        if (species_has_need(body->species, need))
            json_put(needs, vocabulary_word(&need_words, need),
                     json_rounded(level_shown(pet, need), 0));
    }
    json_put_constant(object, "mood", pet_mood(pet));
    if (pet_distress(pet))
        json_put_constant(object, "distress", pet_distress(pet));

    const char *wants[NEED_COUNT];
    size_t count = pet_wants(pet, temperature_c, wants);
    cJSON *list = json_put_array(object, "wants");
    for (size_t i = 0; i < count; i++)
        json_append_constant(list, wants[i]);

    struct refusal hindrance;
    if (!play_is_ready(pet, true, &hindrance))
        json_put(object, "hindrance", refusal_json(hindrance.code, hindrance.message));

    struct effort minute = {pet->task.activity, temperature_c, 1, task_metres(&pet->task)};
    double burning = metabolism_spend(body, minute, &(struct spending){0}) * PET_DAY_MINUTES;
    json_put(object, "reserve_kj", json_rounded(pet->energy.reserve_kj, 0));
    json_put(object, "burning_kj_day", json_rounded(burning, 0));
}

static void put_tricks(cJSON *object, const struct pet *pet)
{
    cJSON *tricks = json_put_object(object, "tricks");
    for (enum trick trick = 0; trick < TRICK_COUNT; trick++) {
        cJSON *members = json_put_object(tricks, vocabulary_word(&trick_words, trick));
        put_skill(members, pet->skills[trick]);
        json_put_boolean(members, "unlocked", trick_is_unlocked(pet, trick));
        json_put_boolean(members, "can_perform", trick_can_be_performed(pet, trick));
        json_put_integer(members, "pay", trick_pay(pet, trick));
    }
    json_put(object, "training_chance",
             json_rounded(learning_success_chance(pet->needs[NEED_STAMINA]), 2));
}

static void append_haul(cJSON *list, const struct foraging *foraging)
{
    for (int find = 0; find < FIND_COUNT; find++) {
        for (int i = 0; i < foraging_times_found(foraging, find); i++)
            json_append_constant(list, finds[find].id);
    }
}

static void put_foraging(cJSON *object, const struct pet *pet)
{
    const struct foraging *foraging = &pet->foraging;
    put_skill(object, foraging->skill);
    json_put_integer(object, "searches_left", foraging->searches_left);
    cJSON *haul = json_put_array(object, "haul");
    if (pet->task.doing != DOING_EXPLORING)
        append_haul(haul, foraging);
    json_put_integer(object, "basket_coins", foraging->basket_coins);
    put_words(object, "collection", &find_words, foraging->collection);
}

cJSON *pet_json(const struct pet *pet)
{
    struct conditions conditions = conditions_of(pet->species);
    struct air air = weather_air(&conditions.weather, pet);

    cJSON *object = cJSON_CreateObject();
    json_put_text(object, "name", pet->name);
    put_word(object, "coat", &coat_words, pet->coat);
    json_put_integer(object, "day", pet->day);
    json_put_integer(object, "minute", pet->minute);
    json_put(object, "temperature_c", json_rounded(air.temperature_c, 1));
    json_put(object, "weather_c", json_rounded(air.weather_c, 1));
    put_word(object, "climate", &climate_words, pet->climate);
    put_word(object, "appliance", &appliance_words, air.appliance);
    put_task(json_put_object(object, "task"), &pet->task);
    put_body(object, pet, &conditions.body, air.temperature_c);
    put_words(object, "owned", &item_words, pet->owned);
    put_words(object, "in_use", &item_words, pet->in_use);

    // Up, so that a bowl with a crumb in it is not shown as empty, nor as having room when it has
    // none.
    cJSON *bowl = json_put_object(object, "bowl");
    FOR_EACH_FOOD (food, pet_species(pet))
        json_put(bowl, foods[food].id,
                 json_rounded(ceil(food_portions_left(pet, food) * 10) / 10, 1));

    if (pet->species == SPECIES_MACAW) {
        put_tricks(object, pet);
    } else {
        put_foraging(json_put_object(object, "foraging"), pet);
        json_put(object, "dish_ml", json_rounded(pet->dish_ml, 0));
    }
    return object;
}
