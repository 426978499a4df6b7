#include "views/pets.h"

#include "game/pets/body/food.h"
#include "game/pets/body/needs.h"
#include "game/pets/foraging.h"
#include "game/pets/keepsakes.h"
#include "game/pets/learning.h"
#include "game/pets/life.h"
#include "game/pets/play.h"
#include "game/pets/tasks.h"
#include "game/pets/tricks.h"
#include "protocol/messages.h"
#include "views/fields.h"

#include <math.h>

// Down, so that a figure never looks as if it had reached a threshold that it has not.
static void write_skill(struct json_writer *out, double skill)
{
    json_write_rounded(out, "skill", floor(skill * 10) / 10, 1);
}

// Likewise stamina, which decides whether it will play.
static double level_shown(const struct pet *pet, enum need need)
{
    return need == NEED_STAMINA ? floor(pet->needs[need]) : pet->needs[need];
}

static void write_task(struct json_writer *out, const struct task *task)
{
    json_open_object(out, "task");
    json_write_integer(out, "number", task->number);
    write_word(out, "doing", &doing_words, task->doing);
    write_word(out, "activity", &activity_words, task->activity);
    json_write_boolean(out, "with_keeper", task->with_keeper);
    json_write_integer(out, "minutes", task->minutes);
    json_write_integer(out, "minutes_left", task->minutes_left);

    if (task->activity == ACTIVITY_TRAINING)
        write_word(out, "trick", &trick_words, task->trick);
    else if (task->doing == DOING_EATING)
        write_word(out, "food", &food_words, task->food);
    else if (task->doing == DOING_CHASING)
        write_word(out, "toy", &item_words, task->toy);
    else if (task->doing == DOING_EXPLORING)
        json_write_rounded(out, "distance_m", task->extent, 0);
    json_close_object(out);
}

static void write_body(struct json_writer *out, const struct pet *pet, const struct body *body,
                       double temperature_c)
{
    json_open_object(out, "needs");
    for (enum need need = 0; need < NEED_COUNT; need++) {
        if (species_has_need(body->species, need))
            json_write_rounded(out, vocabulary_word(&need_words, need), level_shown(pet, need), 0);
    }
    json_close_object(out);
    json_write_word(out, "mood", pet_mood(pet));
    json_write_word(out, "distress", pet_distress(pet));

    const char *wants[NEED_COUNT];
    size_t count = pet_wants(pet, temperature_c, wants);
    json_open_array(out, "wants");
    for (size_t i = 0; i < count; i++)
        json_write_word(out, NULL, wants[i]);
    json_close_array(out);

    struct refusal hindrance;
    if (!play_is_ready(pet, true, &hindrance))
        write_refusal(out, "hindrance", &hindrance);

    struct effort minute = {pet->task.activity, temperature_c, 1, task_metres(&pet->task)};
    double burning = metabolism_spend(body, minute, &(struct spending){0}) * PET_DAY_MINUTES;
    json_write_rounded(out, "reserve_kj", pet->energy.reserve_kj, 0);
    json_write_rounded(out, "burning_kj_day", burning, 0);
}

static void write_tricks(struct json_writer *out, const struct pet *pet)
{
    json_open_object(out, "tricks");
    for (enum trick trick = 0; trick < TRICK_COUNT; trick++) {
        json_open_object(out, vocabulary_word(&trick_words, trick));
        write_skill(out, pet->skills[trick]);
        json_write_boolean(out, "unlocked", trick_is_unlocked(pet, trick));
        json_write_boolean(out, "can_perform", trick_can_be_performed(pet, trick));
        json_write_integer(out, "pay", trick_pay(pet, trick));
        json_close_object(out);
    }
    json_close_object(out);
    json_write_rounded(out, "training_chance", learning_success_chance(pet->needs[NEED_STAMINA]),
                       2);
}

static void write_haul(struct json_writer *out, const struct foraging *foraging)
{
    for (int find = 0; find < FIND_COUNT; find++) {
        for (int i = 0; i < foraging_times_found(foraging, find); i++)
            json_write_word(out, NULL, finds[find].id);
    }
}

static void write_foraging(struct json_writer *out, const struct pet *pet)
{
    const struct foraging *foraging = &pet->foraging;
    json_open_object(out, "foraging");
    write_skill(out, foraging->skill);
    json_write_integer(out, "searches_left", foraging->searches_left);
    json_open_array(out, "haul");
    if (pet->task.doing != DOING_EXPLORING)
        write_haul(out, foraging);
    json_close_array(out);
    json_write_integer(out, "basket_coins", foraging->basket_coins);
    write_words(out, "collection", &find_words, foraging->collection);
    write_words(out, "keepsakes", &find_words, foraging->keepsakes);
    json_close_object(out);
}

// Up, so that a bowl with a crumb in it is not shown as empty, nor as having room when it has none.
void write_bowl(struct json_writer *out, const struct pet *pet)
{
    json_open_object(out, "bowl");
    FOR_EACH_FOOD (food, pet_species(pet))
        json_write_rounded(out, foods[food].id, ceil(food_portions_left(pet, food) * 10) / 10, 1);
    json_close_object(out);
}

static void write_pet(struct json_writer *out, const struct pet *pet)
{
    struct conditions conditions = conditions_of(pet->species);
    struct air air = weather_air(&conditions.weather, pet);

    json_write_text(out, "name", pet->name);
    write_word(out, "coat", &coat_words, pet->coat);
    json_write_integer(out, "day", pet->day);
    json_write_integer(out, "minute", pet->minute);
    json_write_rounded(out, "temperature_c", air.temperature_c, 1);
    json_write_rounded(out, "weather_c", air.weather_c, 1);
    write_word(out, "climate", &climate_words, pet->climate);
    write_word(out, "appliance", &appliance_words, air.appliance);
    write_task(out, &pet->task);
    write_body(out, pet, &conditions.body, air.temperature_c);
    write_words(out, "owned", &item_words, pet->owned);
    write_words(out, "in_use", &item_words, pet->in_use);
    write_bowl(out, pet);

    if (pet->species == SPECIES_MACAW) {
        write_tricks(out, pet);
    } else {
        write_foraging(out, pet);
        json_write_rounded(out, "dish_ml", pet->dish_ml, 0);
    }
}

struct json_text pet_text(const struct pet *pet)
{
    struct json_writer out = json_begin_object();
    write_pet(&out, pet);
    return json_finish(&out);
}

void write_pets_for_visitors(struct json_writer *out, const struct loft *before,
                             const struct loft *after)
{
    const struct pet *macaw = loft_pet(after, SPECIES_MACAW);
    if (macaw && !(before && loft_pet(before, SPECIES_MACAW)))
        write_word(out, "macaw_coat", &coat_words, macaw->coat);
    if (keepsakes_of(after) != (before ? keepsakes_of(before) : 0))
        write_words(out, "keepsakes", &find_words, keepsakes_of(after));
}
