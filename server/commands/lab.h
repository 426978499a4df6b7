// The Lab screen's queries. They read nothing of the player's.
#pragma once

#include "commands/call.h"

enum { LAB_COLDEST_C = -5, LAB_HOTTEST_C = 42, LAB_SESSIONS_MAX = 100 };

command_handler query_lab_bench, query_lab_day, query_lab_learning, query_lab_swing, query_lab_ball,
    query_lab_checks;
