// The commands of the market that make no deal: offering, withdrawing and searching.
#pragma once

#include "commands/call.h"

command_handler command_list, command_offer_stud, command_withdraw_offer;
command_handler query_market, query_quote;

bool caller_may_trade(const struct call *call, const struct player *caller,
                      struct refusal *refusal);
