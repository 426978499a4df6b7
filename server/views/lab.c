#include "views/lab.h"

#include "game/pets/lab/checks.h"

cJSON *numbers_json(const double *numbers, size_t count, int decimals)
{
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < count; i++)
        cJSON_AddItemToArray(list, json_rounded(numbers[i], decimals));
    return list;
}

cJSON *trace_json(const struct trace *trace)
{
    cJSON *object = cJSON_CreateObject();
    json_put_integer(object, "interval_ms", trace->interval_ms);
    json_put(object, "samples", numbers_json(trace->samples, trace->count, 4));
    return object;
}

cJSON *comparison_json(struct comparison comparison)
{
    cJSON *object = cJSON_CreateObject();
    json_put_number(object, "simulated", comparison.simulated);
    json_put_number(object, "closed_form", comparison.closed_form);
    json_put_constant(object, "unit", comparison.unit);
    return object;
}

bool checks_append(cJSON *list, enum species_kind species)
{
    struct check checks[CHECKS_PER_SPECIES];
    checks_run(species, checks);
    bool all_passed = true;
    for (const struct check *check = checks; check < checks + CHECKS_PER_SPECIES; check++) {
        cJSON *object = json_append_object(list);
        json_put_constant(object, "species", all_species[species].id);
        json_put_constant(object, "name", check->name);
        json_put_constant(object, "description", check->description);
        json_put_number(object, "simulated", check->comparison.simulated);
        json_put_number(object, "expected", check->comparison.closed_form);
        json_put_constant(object, "unit", check->comparison.unit);
        json_put_number(object, "error", check->error);
        json_put_number(object, "tolerance", check->tolerance);
        json_put_boolean(object, "passed", check->passed);
        all_passed = all_passed && check->passed;
    }
    return all_passed;
}
