// The commands of the realm's chat: listening, speaking and reporting.
#pragma once

#include "commands/call.h"

command_handler command_say, command_report;
command_handler query_chat;
