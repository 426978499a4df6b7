#include "game/core/differences.h"

#include "game/core/records.h"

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
    return loft ? loft_pet(loft, species) : NULL;
}

static const struct nest *nest_if_used(const struct loft *loft, int index)
{
    return loft && loft->nests[index].number ? &loft->nests[index] : NULL;
}

void loft_compare(const struct loft *before, const struct loft *after,
                  struct differences *differences)
{
    differences->before = before;
    differences->after = after;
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
    for (int i = 0; i < NESTS_MAX; i++)
        compare(differences, &nest_record, nest_if_used(before, i), nest_if_used(after, i));
    for (int species = 0; species < SPECIES_COUNT; species++)
        compare(differences, &pet_record, pet_if_adopted(before, species),
                pet_if_adopted(after, species));
}

static field_set clock_fields(void)
{
    field_set fields = 0;
    for (size_t i = 0; i < loft_record.field_count; i++) {
        size_t offset = loft_record.fields[i].offset;
        if (offset == offsetof(struct loft, day_ms) ||
            offset == offsetof(struct loft, accounted_ms))
            fields |= (field_set)1 << i;
    }
    return fields;
}

static bool follows_from_clock(const struct difference *difference)
{
    if (difference->record == &loft_record)
        return (difference->fields & ~clock_fields()) == 0;
    const struct pet *before = difference->before, *after = difference->after;
    return difference->record == &pet_record && before && after && before->rolls == after->rolls;
}

bool differences_follow_from_clock(const struct differences *differences)
{
    for (size_t i = 0; i < differences->count; i++) {
        if (!follows_from_clock(&differences->items[i]))
            return false;
    }
    return true;
}

void differences_of_clock(const struct loft *loft, bool clock, bool pets,
                          struct differences *differences)
{
    differences->before = differences->after = loft;
    differences->count = 0;
    if (clock)
        differences->items[differences->count++] =
            (struct difference){&loft_record, loft, loft, clock_fields()};
    for (int species = 0; pets && species < SPECIES_COUNT; species++) {
        const struct pet *pet = pet_if_adopted(loft, species);
        if (pet)
            differences->items[differences->count++] =
                (struct difference){&pet_record, pet, pet, record_all_fields(&pet_record)};
    }
}
