// The players of a prepared realm, and their joining.
#pragma once

#include "bench/load/link.h"
#include "bench/load/server.h"

enum { CROWD_BIRDS = 24 };

#define CROWD_CLIENT "load"

struct member {
    struct crowd *crowd;
    struct link *link;
    bool joined;
    char cookie[80];
    int64_t first_bird; // the others follow it
    char last_ring[32]; // which any whole snapshot has

    // The latest command.
    int64_t id;
    char name[24];
    double due_s;
};

struct crowd {
    struct server *server;
    void (*connect)(struct member *member);
    void (*on_reply)(struct member *member, struct delivery reply);
    void *context;
    struct member *members; // in no order that the file has
    int64_t count, connected, joined;
    int64_t snapshot_bytes;
};

// The first `count` of the roster.
void crowd_load(struct crowd *crowd);
// Until that many are in, with a few hundred on their way at once.
void crowd_join(struct crowd *crowd, int64_t count);
void crowd_leave(struct crowd *crowd);

// Opens a socket at loftd's path, or at `path` if that is not NULL.
void member_open(struct member *member, const char *path, link_handler *on_message);
// Checks the snapshot, if the server is one that sends any.
void member_joined(struct member *member, const struct delivery *snapshot);
// Ends the run unless it holds.
void member_expect(bool holds, const char *what, struct delivery delivery);
// What follows the text, which must be there.
const char *member_expect_after(struct delivery delivery, const char *text);
