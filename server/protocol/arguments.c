#include "protocol/arguments.h"

#include "protocol/json_reading.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { ID_DIGITS_MAX = 18, OTHERS_MAX = 2 };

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

static bool read_number(const struct parameter *parameter, const cJSON *item,
                        struct argument *argument, struct refusal *refusal)
{
    bool whole = parameter->type == ARGUMENT_WHOLE;
    double number = cJSON_GetNumberValue(item); // NaN for anything else
    if (!(number >= parameter->least && number <= parameter->most) ||
        (whole && number != floor(number)))
        return refuse(refusal, "bad_argument", "\"%s\" must be a %snumber from %.10g to %.10g%s.",
                      parameter->name, whole ? "whole " : "", parameter->least, parameter->most,
                      cJSON_IsString(item) ? ", without quotes" : "");
    if (whole)
        argument->whole = (int)number;
    else
        argument->number = number;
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
    return refuse(refusal, "bad_argument", "There is no %s \"%s\". Choose from: %s.",
                  parameter->name, json_quotable(text), choices);
}

static bool read_argument(const struct parameter *parameter, const cJSON *item,
                          struct argument *argument, struct refusal *refusal)
{
    const char *name = parameter->name;
    argument->given = item != NULL;
    argument->id = 0;
    if (!item)
        return parameter->optional ||
               refuse(refusal, "bad_argument", "The field \"%s\" is missing.", name);

    switch (parameter->type) {
    case ARGUMENT_ID:
        return read_id(item, &argument->id) ||
               refuse(refusal, "bad_argument", "\"%s\" must be an id in a string, such as \"12\".",
                      name);
    case ARGUMENT_BIRDS:
        return read_birds(parameter, item, &argument->birds, refusal);
    case ARGUMENT_BOOLEAN:
        argument->boolean = cJSON_IsTrue(item);
        return cJSON_IsBool(item) ||
               refuse(refusal, "bad_argument", "\"%s\" must be true or false.", name);
    case ARGUMENT_NUMBER:
    case ARGUMENT_WHOLE:
        return read_number(parameter, item, argument, refusal);
    default:
        if (!cJSON_IsString(item))
            return refuse(refusal, "bad_argument", "\"%s\" must be a string.", name);
        if (parameter->type == ARGUMENT_TEXT)
            return name_clean(item->valuestring, parameter->text, argument->text, refusal);
        return arguments_read_word(parameter, item->valuestring, &argument->word, refusal);
    }
}

bool arguments_read(const cJSON *object, const char *const *others,
                    const struct parameter parameters[PARAMETERS_MAX],
                    struct argument arguments[PARAMETERS_MAX], struct refusal *refusal)
{
    const char *names[PARAMETERS_MAX + OTHERS_MAX];
    const cJSON *members[ARRAY_LENGTH(names)];
    size_t count = 0;
    for (; count < PARAMETERS_MAX && parameters[count].name; count++)
        names[count] = parameters[count].name;
    size_t name_count = count;
    while (*others)
        names[name_count++] = *others++;
    if (!json_read_members(object, names, name_count, members, refusal))
        return false;

    for (size_t i = 0; i < count; i++) {
        if (!read_argument(&parameters[i], members[i], &arguments[i], refusal))
            return false;
    }
    return true;
}

int64_t arguments_price_seen(const struct parameter parameters[PARAMETERS_MAX],
                             const struct argument arguments[PARAMETERS_MAX])
{
    for (size_t i = 0; i < PARAMETERS_MAX && parameters[i].name; i++) {
        if (parameters[i].is_price_seen && arguments[i].given)
            return arguments[i].whole;
    }
    return ANY_PRICE;
}
