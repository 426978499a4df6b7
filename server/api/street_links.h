// What a street's invitation and a replay's link lead to. None of these lets anybody into the
// realm.
#pragma once

#include "api/accounts.h"
#include "realm/street/links.h"

// A code follows each.
#define INVITATION_PATH "/api/street-invitation/"
#define REPLAY_PATH "/api/replay/"
#define REPLAY_PAGE_PATH "/" REPLAY_PAGE_PREFIX

account_handler street_links_read_invitation, street_links_read_replay;
// The front page, with a title and a picture for a messenger's preview.
account_handler street_links_show_replay;
