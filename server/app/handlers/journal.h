// The queries that page through a loft's stored events: the journal, the mail and the away report.
#pragma once

#include "protocol/call.h"

command_handler query_journal, query_mail, query_away;
