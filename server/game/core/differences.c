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
