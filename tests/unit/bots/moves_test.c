#include "support/bots/habits.h"
#include "support/bots/mirror.h"
#include "support/bots/moves.h"

#include <criterion/criterion.h>

Test(bots, they_have_a_move_for_every_command_in_the_schema_and_for_no_other)
{
    json_t *schema = json_load_file("proto/commands.schema.json", 0, NULL);
    cr_assert(schema, "Run the tests from the top of the checkout.");
    json_t *definitions = value_at(schema, "definitions");
    const char *name;
    const json_t *definition;
    json_object_foreach (definitions, name, definition) {
        const char *type = text_at(definition, "properties.type.const");
        cr_expect(!*type || moves_find(type), "The bots lack %s: see tests/support/bots/moves.h.",
                  type);
    }
    cr_expect_eq(moves_count(), json_array_size(value_at(definitions, "Command.oneOf")),
                 "The bots' moves differ from the list of commands in the schema's Command.oneOf.");
    json_decref(schema);
}

Test(bots, each_habit_has_its_share_of_a_round)
{
    int total = 0;
    for (const struct habit *habit = habits; habit->name; habit++)
        total += habit->share;
    cr_assert_eq(total, HABIT_SHARES);

    for (const struct habit *habit = habits; habit->name; habit++) {
        int count = 0;
        for (size_t number = 7; number < 7 + HABIT_SHARES; number++)
            count += habit_of(number) == habit;
        cr_expect_eq(count, habit->share, "%s", habit->name);
    }
}
