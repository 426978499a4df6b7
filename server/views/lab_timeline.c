#include "views/lab_timeline.h"

#include "base/decimal.h"
#include "game/pets/body/needs.h"
#include "game/pets/tasks.h"
#include "views/fields.h"
#include "views/pets.h"

static void write_task(struct lab_timeline *timeline, const struct task *task)
{
    if (task->number == timeline->task_number)
        return;
    timeline->task_number = task->number;
    write_word(&timeline->out, "doing", &doing_words, task->doing);
    write_word(&timeline->out, "activity", &activity_words, task->activity);
    json_write_if_true(&timeline->out, "with_keeper", task->with_keeper);
    if (task->doing == DOING_EATING)
        write_word(&timeline->out, "food", &food_words, task->food);
}

static void write_feelings(struct lab_timeline *timeline, const struct pet *pet,
                           double temperature_c)
{
    const char *wants[NEED_COUNT];
    const char *want = pet_wants(pet, temperature_c, wants) > 0 ? wants[0] : NULL;
    if (want != timeline->want) {
        json_open_array(&timeline->out, "wants");
        json_write_word(&timeline->out, NULL, want);
        json_close_array(&timeline->out);
    }
    if (pet_mood(pet) != timeline->mood)
        json_write_word(&timeline->out, "mood", pet_mood(pet));
    timeline->want = want;
    timeline->mood = pet_mood(pet);
}

static void write_supplies(struct lab_timeline *timeline, const struct pet *pet)
{
    bool bowl_changed = false;
    for (size_t slot = 0; slot < SPECIES_FOODS_MAX; slot++) {
        bowl_changed |= pet->bowl_g[slot] != timeline->bowl_g[slot];
        timeline->bowl_g[slot] = pet->bowl_g[slot];
    }
    if (bowl_changed)
        write_bowl(&timeline->out, pet);
    if (pet->dish_ml != timeline->dish_ml)
        json_write_rounded(&timeline->out, "dish_ml", pet->dish_ml, 0);
    timeline->dish_ml = pet->dish_ml;
}

static void write_changes(void *context, int minute, const struct pet *pet, double temperature_c)
{
    struct lab_timeline *timeline = context;
    size_t start = json_open_object(&timeline->out, decimal_of(minute).text);
    write_task(timeline, &pet->task);
    write_feelings(timeline, pet, temperature_c);
    write_supplies(timeline, pet);
    json_close_unless_empty(&timeline->out, start);
}

struct sandbox_observer lab_timeline_begin(struct lab_timeline *timeline)
{
    *timeline = (struct lab_timeline){.out = json_begin_object()};
    return (struct sandbox_observer){write_changes, timeline};
}

cJSON *lab_timeline_finish(struct lab_timeline *timeline)
{
    return json_finish_as_item(&timeline->out);
}
