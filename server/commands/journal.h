// The queries that page through a loft's stored events: the journal, the mail, the away report
// and the unseen news.
#pragma once

#include "commands/call.h"

command_handler query_journal, query_mail, query_away, query_news;
