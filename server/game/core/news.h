// News is what happens in an awake loft without its keeper's asking. A connection may lose it, so
// each piece has a number, and the loft remembers the last one that a client has shown.
#pragma once

#include "game/core/change.h"

// Numbers those of the change's events that are news.
void news_number(struct change *change);
// Of every piece up to and including that one.
bool news_mark_seen(struct change *change, int32_t number);
// How many of the change's events go to the mailbox.
int news_count_mail(const struct change *change);
