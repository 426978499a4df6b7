// A rough name for a browser, by which players can tell their logins apart.
#pragma once

#include "store/accounts/players.h"

// Such as "Firefox on Android", or empty. It is made of our own words, and never of the header's.
void browser_name(const char *user_agent, char name[BROWSER_NAME_BYTES]);
