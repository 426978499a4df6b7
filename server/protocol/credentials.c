#include "protocol/credentials.h"

#include "protocol/json_reading.h"
#include "protocol/names.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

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

static bool read_password(const char *typed, char *password, struct refusal *refusal)
{
    if (!typed[0])
        return refuse(refusal, "bad_password", "The password is empty.");
    char *composed = strlen(typed) <= PASSWORD_BYTES_MAX
                         ? (char *)utf8proc_NFC((const utf8proc_uint8_t *)typed)
                         : NULL;
    bool fits = composed && memccpy(password, composed, '\0', PASSWORD_BYTES_MAX + 1);
    free(composed);
    return fits || refuse(refusal, "bad_password", "A password can have at most %d bytes.",
                          PASSWORD_BYTES_MAX);
}

static bool read_new_password(const char *typed, char *password, struct refusal *refusal)
{
    if (utf8proc_decompose((const utf8proc_uint8_t *)typed, 0, NULL, 0, UTF8PROC_NULLTERM) <
        PASSWORD_LENGTH_LEAST)
        return refuse(refusal, "bad_password", "A password needs at least %d characters.",
                      PASSWORD_LENGTH_LEAST);
    return read_password(typed, password, refusal);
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
           name_clean(strings[0], &account_name, credentials->name, refusal) &&
           read_password(strings[1], credentials->password, refusal);
}

bool credentials_read_signup(const char *body, size_t length, struct credentials *credentials,
                             struct refusal *refusal)
{
    const char *strings[2];
    return read_strings(body, length, "name", strings, refusal) &&
           name_clean(strings[0], &account_name, credentials->name, refusal) &&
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
