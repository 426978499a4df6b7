// Starting and stopping the soak's own daemon. The bots play on during each wait.
#pragma once

#include "soak/run.h"

// A new folder for its file and its log.
bool own_daemon_prepare(struct run *run);
// False if it does not come to listen.
bool own_daemon_start(struct run *run);
// With SIGKILL or SIGTERM. It is a finding if it ends in any other way, or has ended already.
void own_daemon_stop(struct run *run, int signal);
void own_daemon_remove_files(const struct run *run);
