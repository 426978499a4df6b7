#include "protocol/arguments.h"

#include "base/scratch.h"
#include "protocol/json_reading.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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
    int least = (int)parameter->least;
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

static bool read_number(const struct parameter *parameter, const cJSON *item, void *member,
                        struct refusal *refusal)
{
    bool whole = parameter->type != ARGUMENT_NUMBER;
    int digits = whole ? 16 : 10;
    double number = cJSON_GetNumberValue(item); // NaN for anything else
    if (!(number >= parameter->least && number <= parameter->most) ||
        (whole && number != floor(number)))
        return refuse(refusal, "bad_argument", "\"%s\" must be a %snumber from %.*g to %.*g%s.",
                      parameter->name, whole ? "whole " : "", digits, parameter->least, digits,
                      parameter->most, cJSON_IsString(item) ? ", without quotes" : "");
    if (parameter->type == ARGUMENT_INT64)
        *(int64_t *)member = (int64_t)number;
    else if (whole)
        *(int *)member = (int)number;
    else
        *(double *)member = number;
    return true;
}

bool arguments_read_word(const struct parameter *parameter, const char *text, int *word,
                         struct refusal *refusal)
{
    const struct vocabulary *words = parameter->words;
    for (*word = 0; *word < words->count; ++*word) {
        if (strcasecmp(vocabulary_word(words, *word), text) == 0)
            return true;
    }

    char choices[REFUSAL_MESSAGE_BYTES / 2] = "";
    for (int each = 0; each < words->count; each++) {
        size_t length = strlen(choices);
        snprintf(choices + length, sizeof choices - length, "%s%s", each ? ", " : "",
                 vocabulary_word(words, each));
    }
    if (parameter->type == ARGUMENT_WORDS)
        return refuse(refusal, "bad_argument", "\"%s\" cannot have \"%s\". Choose from: %s.",
                      parameter->name, json_quotable(text), choices);
    return refuse(refusal, "bad_argument", "There is no %s \"%s\". Choose from: %s.",
                  parameter->name, json_quotable(text), choices);
}

static bool read_words(const struct parameter *parameter, const cJSON *list, int *words,
                       struct refusal *refusal)
{
    int length = (int)parameter->least;
    if (!cJSON_IsArray(list) || cJSON_GetArraySize(list) != length)
        return refuse(refusal, "bad_argument", "\"%s\" must be a list of %d words.",
                      parameter->name, length);
    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        if (!cJSON_IsString(item))
            return refuse(refusal, "bad_argument", "Each of \"%s\" must be a string.",
                          parameter->name);
        if (!arguments_read_word(parameter, item->valuestring, words++, refusal))
            return false;
    }
    return true;
}

static bool read_text(const struct parameter *parameter, const char *typed, const char **text,
                      struct refusal *refusal)
{
    *text = text_clean(typed, parameter->text, refusal);
    return *text != NULL;
}

static bool read_argument(const struct parameter *parameter, const cJSON *item, void *member,
                          struct refusal *refusal)
{
    const char *name = parameter->name;
    if (!item)
        return parameter->optional ||
               refuse(refusal, "bad_argument", "The field \"%s\" is missing.", name);

    switch (parameter->type) {
    case ARGUMENT_ID:
        return read_id(item, member) ||
               refuse(refusal, "bad_argument", "\"%s\" must be an id in a string, such as \"12\".",
                      name);
    case ARGUMENT_BIRDS:
        return read_birds(parameter, item, member, refusal);
    case ARGUMENT_WORDS:
        return read_words(parameter, item, member, refusal);
    case ARGUMENT_BOOLEAN:
        *(bool *)member = cJSON_IsTrue(item);
        return cJSON_IsBool(item) ||
               refuse(refusal, "bad_argument", "\"%s\" must be true or false.", name);
    case ARGUMENT_NUMBER:
    case ARGUMENT_WHOLE:
    case ARGUMENT_INT64:
        return read_number(parameter, item, member, refusal);
    default:
        if (!cJSON_IsString(item))
            return refuse(refusal, "bad_argument", "\"%s\" must be a string.", name);
        if (parameter->type == ARGUMENT_TEXT)
            return read_text(parameter, item->valuestring, member, refusal);
        return arguments_read_word(parameter, item->valuestring, member, refusal);
    }
}

const void *arguments_read(const cJSON *object, const char *const *others,
                           const struct parameters *parameters, struct refusal *refusal)
{
    size_t name_count = parameters->count;
    while (others[name_count - parameters->count])
        name_count++;
    const char *names[name_count];
    const cJSON *members[name_count];
    for (size_t i = 0; i < name_count; i++)
        names[i] = i < parameters->count ? parameters->list[i].name : others[i - parameters->count];
    if (!json_read_members(object, names, name_count, members, refusal))
        return NULL;

    char *arguments = memset(scratch_allocate(parameters->struct_size), 0, parameters->struct_size);
    for (size_t i = 0; i < parameters->count; i++) {
        const struct parameter *parameter = &parameters->list[i];
        if (!read_argument(parameter, members[i], arguments + parameter->offset, refusal))
            return NULL;
        if (parameter->optional)
            *(bool *)(arguments + parameter->has_offset) = members[i] != NULL;
    }
    return arguments;
}

bool argument_is_given(const struct parameter *parameter, const void *arguments)
{
    return !parameter->optional || *(const bool *)((const char *)arguments + parameter->has_offset);
}

int64_t arguments_price_seen(const struct parameters *parameters, const void *arguments)
{
    for (size_t i = 0; i < parameters->count; i++) {
        const struct parameter *parameter = &parameters->list[i];
        if (parameter->is_price_seen && argument_is_given(parameter, arguments))
            return *(const int *)((const char *)arguments + parameter->offset);
    }
    return ANY_PRICE;
}
