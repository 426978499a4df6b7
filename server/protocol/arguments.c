#include "protocol/arguments.h"

#include "protocol/names.h"

#include <stdlib.h>
#include <string.h>

enum { ID_DIGITS_MAX = 18 };

static bool read_id(const cJSON *item, int64_t *id)
{
    const char *text = cJSON_GetStringValue(item);
    size_t digits = text ? strspn(text, "0123456789") : 0;
    if (digits == 0 || digits > ID_DIGITS_MAX || text[digits] != '\0' || text[0] == '0')
        return false;
    *id = strtoll(text, NULL, 10);
    return true;
}

static bool read_birds(const struct parameter *parameter, const cJSON *list, struct bird_ids *birds,
                       struct refusal *refusal)
{
    int least = parameter->may_be_empty ? 0 : 1;
    int count = cJSON_IsArray(list) ? cJSON_GetArraySize(list) : -1;
    if (count < least || count > PERCHES_MAX)
        return refuse(refusal, "bad_argument", "\"%s\" must be a list of %d to %d ids.",
                      parameter->name, least, PERCHES_MAX);

    birds->count = 0;
    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        int64_t id;
        if (!read_id(item, &id))
            return refuse(refusal, "bad_argument",
                          "Each of \"%s\" must be an id in a string, such as \"12\".",
                          parameter->name);
        for (size_t i = 0; i < birds->count; i++) {
            if (birds->ids[i] == id)
                return refuse(refusal, "bad_argument", "\"%s\" lists bird %s twice.",
                              parameter->name, item->valuestring);
        }
        birds->ids[birds->count++] = id;
    }
    return true;
}

bool argument_read(const struct parameter *parameter, const cJSON *item, struct argument *argument,
                   struct refusal *refusal)
{
    const char *name = parameter->name;
    argument->given = item != NULL;
    if (!item)
        return parameter->optional ||
               refuse(refusal, "bad_argument", "The field \"%s\" is missing.", name);
    if (parameter->type == ARGUMENT_BIRDS)
        return read_birds(parameter, item, &argument->birds, refusal);
    if (parameter->type == ARGUMENT_ID)
        return read_id(item, &argument->id) ||
               refuse(refusal, "bad_argument", "\"%s\" must be an id in a string, such as \"12\".",
                      name);

    const char *text = cJSON_GetStringValue(item);
    if (!text)
        return refuse(refusal, "bad_argument", "\"%s\" must be a string.", name);
    if (parameter->type == ARGUMENT_NAME)
        return name_clean(text, 1, argument->name, refusal);

    argument->word = vocabulary_find(parameter->words, text);
    return argument->word != VOCABULARY_UNKNOWN ||
           refuse(refusal, "bad_argument", "There is no %s \"%s\".", name, json_quotable(text));
}
