// The judgments that need the whole run, and the report.
#pragma once

#include "soak/run.h"

void report_judge(struct run *run);
void report_print(const struct run *run, FILE *out);
