#include "protocol/credentials.h"

#include "base/unicode.h"
#include "protocol/json_reading.h"
#include "protocol/names.h"

#include <stdlib.h>
#include <string.h>

// For a body of two strings, of which the second is "password".
static bool read_strings(const char *body, size_t length, const char *first, const char *strings[2],
                         struct refusal *refusal)
{
    const char *names[] = {first, "password"};
    const cJSON *members[2];
    cJSON *object;
    if (!json_read_object(body, length, &object, refusal) ||
        !json_read_members(object, names, 2, members, refusal))
        return false;
    for (size_t i = 0; i < 2; i++) {
        strings[i] = cJSON_GetStringValue(members[i]);
        if (!strings[i])
            return refuse(refusal, "bad_argument", "\"%s\" must be given, as a string.", names[i]);
    }
    return true;
}

static bool refuse_long_password(struct refusal *refusal)
{
    return refuse(refusal, "bad_password", "A password can have at most %d bytes.",
                  PASSWORD_BYTES_MAX);
}

// The limits on new passwords do not apply, since one of format 1 was measured in another form.
static bool read_password(const char *typed, char *password, struct refusal *refusal)
{
    if (!typed[0])
        return refuse(refusal, "bad_password", "The password is empty.");
    return memccpy(password, typed, '\0', PASSWORD_TYPED_BYTES_MAX + 1) ||
           refuse_long_password(refusal);
}

static bool read_new_password(const char *typed, char *password, struct refusal *refusal)
{
    if (typed[0] && !read_password(typed, password, refusal))
        return false;
    char *normal = unicode_normalise(typed, UNICODE_NFKC, NULL);
    size_t bytes = strlen(normal), length = 0;
    for (const char *next = normal; *next; unicode_next(&next))
        length++;
    free(normal);

    if (length < PASSWORD_LENGTH_LEAST)
        return refuse(refusal, "bad_password", "A password needs at least %d characters.",
                      PASSWORD_LENGTH_LEAST);
    return bytes <= PASSWORD_BYTES_MAX || refuse_long_password(refusal);
}

bool credentials_read_none(const char *body, size_t length, struct credentials *credentials,
                           struct refusal *refusal)
{
    (void)credentials;
    cJSON *object;
    return length == 0 || (json_read_object(body, length, &object, refusal) &&
                           json_read_members(object, NULL, 0, NULL, refusal));
}

bool credentials_read_login(const char *body, size_t length, struct credentials *credentials,
                            struct refusal *refusal)
{
    const char *strings[2];
    return read_strings(body, length, "name", strings, refusal) &&
           name_clean(strings[0], &any_name, credentials->name, refusal) &&
           read_password(strings[1], credentials->password, refusal);
}

bool credentials_read_signup(const char *body, size_t length, struct credentials *credentials,
                             struct refusal *refusal)
{
    const char *strings[2];
    return read_strings(body, length, "name", strings, refusal) &&
           name_clean(strings[0], &new_account_name, credentials->name, refusal) &&
           read_new_password(strings[1], credentials->new_password, refusal);
}

bool credentials_read_change(const char *body, size_t length, struct credentials *credentials,
                             struct refusal *refusal)
{
    const char *strings[2];
    return read_strings(body, length, "current", strings, refusal) &&
           read_password(strings[0], credentials->password, refusal) &&
           read_new_password(strings[1], credentials->new_password, refusal);
}

bool credentials_read_consent(const char *body, size_t length, struct credentials *credentials,
                              struct refusal *refusal)
{
    cJSON *object;
    const cJSON *password;
    if (!json_read_object(body, length, &object, refusal) ||
        !json_read_members(object, (const char *[]){"password"}, 1, &password, refusal))
        return false;
    if (password && !cJSON_IsString(password))
        return refuse(refusal, "bad_argument", "\"password\" must be a string.");
    return !password || read_password(password->valuestring, credentials->password, refusal);
}
