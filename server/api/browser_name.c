#include "api/browser_name.h"

#include <stdio.h>
#include <string.h>

struct sign {
    const char *text, *name;
};

// Each claims to be those after it too, so the order matters.
static const struct sign browsers[] = {
    {"Edg", "Edge"},         {"OPR/", "Opera"},     {"SamsungBrowser/", "Samsung Internet"},
    {"Firefox/", "Firefox"}, {"FxiOS/", "Firefox"}, {"Chrome/", "Chrome"},
    {"CriOS/", "Chrome"},    {"Safari/", "Safari"}, {NULL, ""},
};
static const struct sign systems[] = {
    {"iPhone", "iPhone"},   {"iPad", "iPad"},     {"Android", "Android"}, {"CrOS", "ChromeOS"},
    {"Windows", "Windows"}, {"Macintosh", "Mac"}, {"Linux", "Linux"},     {NULL, ""},
};

static const char *first_shown(const struct sign *sign, const char *user_agent)
{
    while (sign->text && !strstr(user_agent, sign->text))
        sign++;
    return sign->name;
}

void browser_name(const char *user_agent, char name[BROWSER_NAME_BYTES])
{
    const char *browser = first_shown(browsers, user_agent);
    const char *system = first_shown(systems, user_agent);
    snprintf(name, BROWSER_NAME_BYTES, "%s%s%s", browser, *browser && *system ? " on " : "",
             system);
}
