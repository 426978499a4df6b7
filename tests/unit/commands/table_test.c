#include "commands/table.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

TestSuite(commands, .init = scratch_reset);

static const char *verdict(const char *text)
{
    static struct call call;
    struct refusal refusal;
    return command_parse(text, strlen(text), &call, &refusal) ? "ok" : refusal.code;
}

Test(commands, each_kind_of_mistake_is_refused)
{
    const char *cases[][2] = {
        {"ok", "{\"id\": 1, \"type\": \"flock.recall\"} \r\n"},
        {"ok", "{\"id\":1,\"type\":\"bird.rename\",\"bird\":\"1\",\"name\":\"\\\\u0000\"}"},
        {"malformed", ""},
        {"malformed", "[]"},
        {"malformed", "{\"id\":1,\"type\":\"flock.recall\"}x"},
        {"malformed", "{\"id\":0,\"type\":\"flock.recall\"}"},
        {"malformed", "{\"id\":1.5,\"type\":\"flock.recall\"}"},
        {"malformed", "{\"id\":1e999,\"type\":\"flock.recall\"}"},
        {"malformed", "{\"id\":9007199254740993,\"type\":\"flock.recall\"}"},
        {"malformed", "{\"id\":\"1\",\"type\":\"flock.recall\"}"},
        {"malformed", "{\"id\":1,\"type\":7}"},
        {"malformed", "{\"id\":1,\"type\":\"flock.recall\\u0000x\"}"},
        {"malformed", "{\"id\":1,\"type\":\"flock.recall\\uZZZZx\"}"},
        {"malformed", "{\"id\":1,\"type\":\"\xff\"}"},
        {"unknown_command", "{\"id\":1,\"type\":\"flock.eat\"}"},
        {"bad_argument", "{\"id\":1,\"id\":2,\"type\":\"flock.recall\"}"},
        {"bad_argument", "{\"id\":1,\"type\":\"flock.recall\",\"coins\":9}"},
        {"bad_argument", "{\"id\":1,\"type\":\"flock.release\"}"},
        {"bad_argument", "{\"id\":1,\"type\":\"flock.release\",\"birds\":[]}"},
        {"bad_argument", "{\"id\":1,\"type\":\"flock.release\",\"birds\":[1]}"},
        {"bad_argument", "{\"id\":1,\"type\":\"flock.release\",\"birds\":[\"1\",\"1\"]}"},
        {"bad_argument", "{\"id\":1,\"type\":\"bird.pedigree\",\"bird\":\"01\"}"},
        {"bad_argument", "{\"id\":1,\"type\":\"bird.pedigree\",\"bird\":\"99999999999999999999\"}"},
        {"bad_argument", "{\"id\":1,\"type\":\"shop.buy\",\"item\":\"moon\"}"},
        {"bad_name", "{\"id\":1,\"type\":\"bird.rename\",\"bird\":\"1\",\"name\":\" \"}"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(cases); i++)
        cr_expect_str_eq(verdict(cases[i][1]), cases[i][0], "%s", cases[i][1]);
}

static const cJSON *definitions_of(const char *name)
{
    static char text[128 * 1024];
    char path[128];
    snprintf(path, sizeof path, "proto/%s", name);
    FILE *file = fopen(path, "r");
    cr_assert(file, "run the tests from the project's top folder");
    size_t length = fread(text, 1, sizeof text, file);
    fclose(file);
    return cJSON_GetObjectItem(cJSON_ParseWithLength(text, length), "definitions");
}

// Follows a reference into another file.
static const cJSON *resolved(const cJSON *schema)
{
    char *reference = cJSON_GetStringValue(cJSON_GetObjectItem(schema, "$ref"));
    if (!reference)
        return schema;
    const char *name = strrchr(reference, '/') + 1;
    return cJSON_GetObjectItem(definitions_of(strsep(&reference, "#")), name);
}

static bool lists(const cJSON *list, const char *word)
{
    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        if (strcmp(item->valuestring, word) == 0)
            return true;
    }
    return false;
}

static void expect_same_words(const struct parameter *parameter, const cJSON *schema)
{
    const cJSON *property =
        cJSON_GetObjectItem(cJSON_GetObjectItem(schema, "properties"), parameter->name);
    const cJSON *words = cJSON_GetObjectItem(resolved(property), "enum");
    if (!words)
        return;
    cr_assert_eq(cJSON_GetArraySize(words), parameter->words->count, "%s", parameter->name);
    for (int i = 0; i < parameter->words->count; i++)
        cr_expect(lists(words, vocabulary_word(parameter->words, i)), "%s", parameter->name);
}

Test(commands, each_vocabulary_has_the_words_that_the_schema_lists)
{
    const struct command *command = commands;
    const cJSON *schema;
    cJSON_ArrayForEach (schema, definitions_of("commands.schema.json")) {
        const cJSON *type = cJSON_GetObjectItem(cJSON_GetObjectItem(schema, "properties"), "type");
        if (!type)
            continue;
        cr_assert_str_eq(command->type, cJSON_GetObjectItem(type, "const")->valuestring);
        for (size_t i = 0; i < command->parameters.count; i++)
            expect_same_words(&command->parameters.list[i], schema);
        command++;
    }
    cr_expect_eq(command, commands + command_count);
}
