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
