#include "game/core/records.h"

#include <criterion/criterion.h>
#include <string.h>

// Sets the bytes of the struct's members, and clears those of its padding.
#if __has_builtin(__builtin_clear_padding)
#define MARK_MEMBERS(row) (memset(row, 1, sizeof *(row)), __builtin_clear_padding(row))
#else
#define MARK_MEMBERS(row) cr_skip_test("This compiler cannot tell members from padding.")
#endif

static void expect_described(const struct record *record, char *marks, size_t size)
{
    for (size_t i = 0; i < record->field_count; i++)
        memset(marks + record->fields[i].offset, 0, record->fields[i].size);
    for (size_t at = 0; at < size; at++)
        cr_assert_not(marks[at],
                      "The record of %s lacks the member at byte %zu: it is never saved.",
                      record->table, at);
}

Test(records, every_member_of_a_bird_is_saved)
{
    struct bird bird;
    MARK_MEMBERS(&bird);
    expect_described(&bird_record, (char *)&bird, sizeof bird);
}

Test(records, every_member_of_a_nest_is_saved)
{
    struct nest nest;
    MARK_MEMBERS(&nest);
    expect_described(&nest_record, (char *)&nest, sizeof nest);
}

Test(records, every_member_of_a_pet_is_saved)
{
    struct pet pet;
    MARK_MEMBERS(&pet);
    expect_described(&pet_record, (char *)&pet, sizeof pet);
}

// From its nests on, a loft's members have records of their own.
Test(records, every_plain_member_of_a_loft_is_saved)
{
    struct loft loft;
    MARK_MEMBERS(&loft);
    expect_described(&loft_record, (char *)&loft, offsetof(struct loft, nests));
}
