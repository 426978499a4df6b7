#include "protocol/credentials.h"

#include "base/array.h"
#include "base/unicode.h"
#include "protocol/arguments.h"
#include "protocol/json_reading.h"
#include "protocol/names.h"

#include <stdlib.h>
#include <string.h>

// The first `required` members must be strings.
static bool read_members(const char *body, size_t length, const char *const *names, size_t count,
                         size_t required, const cJSON **members, struct refusal *refusal)
{
    cJSON *object;
    if (!json_read_object(body, length, &object, refusal) ||
        !json_read_members(object, names, count, members, refusal))
        return false;
    for (size_t i = 0; i < required; i++) {
        if (!cJSON_IsString(members[i]))
            return refuse(refusal, "bad_argument", "\"%s\" must be given, as a string.", names[i]);
    }
    return true;
}

// For a body of two strings, of which the second is "password".
static bool read_strings(const char *body, size_t length, const char *first, const char *strings[2],
                         struct refusal *refusal)
{
    const cJSON *members[2];
    if (!read_members(body, length, (const char *[]){first, "password"}, 2, 2, members, refusal))
        return false;
    for (size_t i = 0; i < 2; i++)
        strings[i] = members[i]->valuestring;
    return true;
}

static bool may_be_password(const cJSON *member, struct refusal *refusal)
{
    return !member || cJSON_IsString(member) ||
           refuse(refusal, "bad_argument", "\"password\" must be a string.");
}

static bool read_even_if_banned(const cJSON *member, struct credentials *credentials,
                                struct refusal *refusal)
{
    credentials->even_if_banned = cJSON_IsTrue(member);
    return !member || cJSON_IsBool(member) ||
           refuse(refusal, "bad_argument", "\"even_if_banned\" must be true or false.");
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
    static const char *const names[] = {"name", "password", "even_if_banned"};
    const cJSON *members[ARRAY_LENGTH(names)];
    return read_members(body, length, names, ARRAY_LENGTH(names), 2, members, refusal) &&
           name_clean(members[0]->valuestring, &any_name, credentials->name, refusal) &&
           read_password(members[1]->valuestring, credentials->password, refusal) &&
           read_even_if_banned(members[2], credentials, refusal);
}

static bool read_new_account(const char *name, const char *password,
                             struct credentials *credentials, struct refusal *refusal)
{
    return name_clean(name, &new_account_name, credentials->name, refusal) &&
           read_new_password(password, credentials->new_password, refusal);
}

bool credentials_read_claim(const char *body, size_t length, struct credentials *credentials,
                            struct refusal *refusal)
{
    const char *strings[2];
    return read_strings(body, length, "name", strings, refusal) &&
           read_new_account(strings[0], strings[1], credentials, refusal);
}

static bool read_invite(const cJSON *member, struct credentials *credentials,
                        struct refusal *refusal)
{
    if (!member)
        return true;
    if (!cJSON_IsString(member))
        return refuse(refusal, "bad_argument", "\"invite\" must be a string.");
    credentials->has_invite = member->valuestring[0];
    credentials->code = access_code_read(member->valuestring);
    return true;
}

bool credentials_read_invite(const char *body, size_t length, struct credentials *credentials,
                             struct refusal *refusal)
{
    const cJSON *invite;
    return length == 0 ||
           (read_members(body, length, (const char *[]){"invite"}, 1, 0, &invite, refusal) &&
            read_invite(invite, credentials, refusal));
}

bool credentials_read_signup(const char *body, size_t length, struct credentials *credentials,
                             struct refusal *refusal)
{
    static const char *const names[] = {"name", "password", "invite"};
    const cJSON *members[ARRAY_LENGTH(names)];
    return read_members(body, length, names, ARRAY_LENGTH(names), 2, members, refusal) &&
           read_new_account(members[0]->valuestring, members[1]->valuestring, credentials,
                            refusal) &&
           read_invite(members[2], credentials, refusal);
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
    const cJSON *password;
    return read_members(body, length, (const char *[]){"password"}, 1, 0, &password, refusal) &&
           may_be_password(password, refusal) &&
           (!password || read_password(password->valuestring, credentials->password, refusal));
}

bool credentials_read_recovery(const char *body, size_t length, struct credentials *credentials,
                               struct refusal *refusal)
{
    static const char *const names[] = {"name", "code", "password", "even_if_banned"};
    const cJSON *members[ARRAY_LENGTH(names)];
    if (!read_members(body, length, names, ARRAY_LENGTH(names), 3, members, refusal))
        return false;
    credentials->code = access_code_read(members[1]->valuestring);
    return name_clean(members[0]->valuestring, &any_name, credentials->name, refusal) &&
           read_new_password(members[2]->valuestring, credentials->new_password, refusal) &&
           read_even_if_banned(members[3], credentials, refusal);
}

bool credentials_read_link(const char *body, size_t length, struct credentials *credentials,
                           struct refusal *refusal)
{
    static const char *const names[] = {"code", "password"};
    const cJSON *members[ARRAY_LENGTH(names)];
    if (!read_members(body, length, names, ARRAY_LENGTH(names), 1, members, refusal) ||
        !may_be_password(members[1], refusal))
        return false;
    credentials->code = access_code_read(members[0]->valuestring);
    return !members[1] ||
           read_new_password(members[1]->valuestring, credentials->new_password, refusal);
}

struct login_choice {
    int64_t login;
    bool has_login;
};

bool credentials_read_login_id(const char *body, size_t length, struct credentials *credentials,
                               struct refusal *refusal)
{
    static const struct parameter list[] = {{OPTIONAL(struct login_choice, login), ID}};
    static const struct parameters parameters = PARAMETERS(list, struct login_choice);
    cJSON *object;
    if (!json_read_object(body, length, &object, refusal))
        return false;
    const struct login_choice *choice =
        arguments_read(object, (const char *[]){NULL}, &parameters, refusal);
    if (choice && choice->has_login)
        credentials->login_id = choice->login;
    return choice != NULL;
}
