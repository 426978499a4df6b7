// The commands that span two lofts: sales, stud service and ringed strays. The other keeper's
// change is saved in the same transaction as the caller's.
#pragma once

#include "commands/call.h"

command_handler command_buy_listed, command_hire_stud, command_send_home, command_keep_ringed;
