// One soak, as its parts share it.
#pragma once

#include "soak/child.h"
#include "soak/driver.h"
#include "soak/gauges.h"
#include "soak/settings.h"

struct run {
    struct settings settings;
    uv_loop_t loop;
    uint64_t began_ns;
    struct sockets sockets;
    struct driver driver;
    struct findings *findings;
    struct gauges gauges; // has the file's path

    // The soak's own daemon, unless it is aimed at a URL.
    struct child daemon;
    char folder[64], database[96], log[96];
    int log_fd;
    double idle_descriptors;
    int64_t kills, terminations;

    double stretch_s, audit_s;
    struct series beside_hostile, without_hostile; // steady bots' waits
    int64_t cut_off;                               // steady bots, in the unbroken stretch
};

double run_seconds(const struct run *run);
// Lets the bots play for a moment.
void run_turn(struct run *run);
// When to give up on a wait that begins now. An untimed run waits much longer.
double run_deadline(const struct run *run, double seconds);

// The course of a soak: repeated kills, an unbroken stretch, a final comparison, and the audit.
void phases_run(struct run *run);

// Starting and stopping the soak's own daemon. The bots play on during each wait.

// A new folder for its file and its log.
bool own_daemon_prepare(struct run *run);
// False if it does not come to listen.
bool own_daemon_start(struct run *run);
// With SIGKILL or SIGTERM. It is a finding if it ends in any other way, or has ended already.
void own_daemon_stop(struct run *run, int signal);
// Restarts a new realm with its clock moved on, so that even a short run has a round of mixes.
bool own_daemon_bring_round_near(struct run *run);
void own_daemon_remove_files(const struct run *run);

// The judgments that need the whole run, and the report.
void report_judge(struct run *run);
void report_print(const struct run *run, FILE *out);
