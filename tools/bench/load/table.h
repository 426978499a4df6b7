// The figures of the servers that ran, side by side, and loftd's against its targets.
#pragma once

#include "bench/load/trial.h"

enum subject { LOFTD, ECHO_SERVER, NODE_WS, COLYSEUS, COLYSEUS_SHIPPED, SUBJECT_COUNT };

// A server that did not run has only zeroes.
void table_print(const struct figures figures[SUBJECT_COUNT]);
