#include "protocol/json_reading.h"

#include "base/unicode.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

enum { QUOTABLE_BYTES_MAX = 48, EXCERPT_BYTES_MAX = 12 };

// cJSON would end a string there, and it reads a \u with bad digits as one too.
static bool holds_nul(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\0')
            return true;
        if (text[i] != '\\' || ++i + 4 >= length || text[i] != 'u')
            continue;
        char digits[5] = {text[i + 1], text[i + 2], text[i + 3], text[i + 4]};
        if (strspn(digits, "0123456789abcdefABCDEF") < 4 || strcmp(digits, "0000") == 0)
            return true;
    }
    return false;
}

static bool refuse_syntax(const char *text, size_t length, const char *mistake,
                          struct refusal *refusal)
{
    if (length == 0)
        return refuse(refusal, "malformed", "The text is empty. It must be a JSON object.");
    while (mistake > text && (mistake == text + length || isspace((unsigned char)*mistake)))
        mistake--;
    int line = 1;
    for (const char *each = text; each < mistake; each++)
        line += *each == '\n';
    int shown = 0;
    while (shown < EXCERPT_BYTES_MAX && mistake + shown < text + length &&
           isprint((unsigned char)mistake[shown]))
        shown++;
    return refuse(refusal, "malformed", "The text is not valid JSON: see line %d, near `%.*s`.",
                  line, shown, mistake);
}

bool json_read_object(const char *text, size_t length, cJSON **object, struct refusal *refusal)
{
    *object = NULL;
    if (!utf8_is_valid(text, strnlen(text, length))) // a NUL is refused below
        return refuse(refusal, "malformed", "The text is not UTF-8.");

    const char *end = text;
    *object = cJSON_ParseWithLengthOpts(text, length, &end, false);
    if (holds_nul(text, length))
        return refuse(
            refusal, "malformed",
            "The text holds a NUL character or a bad \\u escape. It must be JSON in UTF-8.");
    while (*object && end < text + length && isspace((unsigned char)*end))
        end++;
    if (!*object || end != text + length)
        return refuse_syntax(text, length, end, refusal);
    if (!cJSON_IsObject(*object))
        return refuse(refusal, "malformed", "The JSON must be one object, in { and }.");
    return true;
}

bool json_read_members(const cJSON *object, const char *const *names, size_t count,
                       const cJSON **members, struct refusal *refusal)
{
    for (size_t i = 0; i < count; i++)
        members[i] = NULL;

    const cJSON *member;
    cJSON_ArrayForEach (member, object) {
        size_t i = 0;
        while (i < count && strcasecmp(names[i], member->string) != 0)
            i++;
        if (i == count)
            return refuse(refusal, "bad_argument", "There is no field \"%s\" here.",
                          json_quotable(member->string));
        if (members[i])
            return refuse(refusal, "bad_argument", "The field \"%s\" is given twice.", names[i]);
        members[i] = member;
    }
    return true;
}

bool json_read_integer(const cJSON *item, int64_t least, int64_t most, int64_t *value)
{
    double number = cJSON_GetNumberValue(item); // NaN for anything else
    if (!(number >= (double)least && number <= (double)most && number == floor(number)))
        return false;
    *value = (int64_t)number;
    return true;
}

const char *json_quotable(const char *text)
{
    for (size_t i = 0; text[i]; i++) {
        if (i == QUOTABLE_BYTES_MAX || iscntrl((unsigned char)text[i]))
            return "...";
    }
    return unicode_is_valid(text) ? text : "...";
}
