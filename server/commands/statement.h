// The query for a month of the loft's accounts.
#pragma once

#include "commands/call.h"

command_handler query_statement;
