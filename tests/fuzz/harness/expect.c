#include "fuzz/harness/expect.h"

#include <sanitizer/common_interface_defs.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void expect_fail(const char *format, ...)
{
    char message[4096] = "BROKEN PROMISE: ";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + strlen(message), sizeof message - strlen(message), format, arguments);
    va_end(arguments);
    // The sanitizers' channel stays open when standard error, with the server's log, is closed.
    __sanitizer_report_error_summary(message);
    abort();
}

void expect_utf8(struct span text)
{
    json_t *string = json_stringn(text.bytes, text.length);
    EXPECT(string, "not UTF-8: %.*s", (int)text.length, text.bytes);
    json_decref(string);
}

json_t *expect_json(struct span text)
{
    json_error_t error;
    json_t *json = json_loadb(text.bytes, text.length, JSON_REJECT_DUPLICATES, &error);
    EXPECT(json, "not JSON (%s): %.*s", error.text, (int)text.length, text.bytes);
    return json;
}

void expect_refusal(const char *code, const char *message)
{
    EXPECT(code && code[0] && code[strspn(code, "abcdefghijklmnopqrstuvwxyz_")] == '\0',
           "a refusal has no proper code");
    EXPECT(message && message[0], "the refusal %s has no message", code);
}

void expect_error(const json_t *answer)
{
    const json_t *error = json_object_get(answer, "error");
    expect_refusal(json_string_value(json_object_get(error, "code")),
                   json_string_value(json_object_get(error, "message")));
}

void expect_clean_name(const char *name, const struct text_rule *rule)
{
    char again[NAME_BYTES_MAX + 1];
    struct refusal refusal;
    EXPECT(name_clean(name, rule, again, &refusal), "\"%s\" was accepted, and is now refused: %s",
           name, refusal.message);
    EXPECT(strcmp(name, again) == 0, "\"%s\" was accepted, and now becomes \"%s\"", name, again);
}
