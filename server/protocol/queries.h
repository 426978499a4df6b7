// The commands that only ask. Each sets its call's result.
#pragma once

#include "protocol/commands.h"

bool query_odds(struct call *call);
bool query_shop(struct call *call);
bool query_journal(struct call *call);
bool query_away(struct call *call);
