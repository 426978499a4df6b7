// Watches a new socket until the head of its request has come, and leaves that unread. Parsing a
// head takes libwebsockets up to half a millisecond, which can be scheduled only before it begins.
#pragma once

#include <stddef.h>
#include <uv.h>

// `bytes` is how much there is to read. The head is whole, or else it never will be. 0 means that
// the socket has closed, or has taken too long.
typedef void head_handler(void *owner, size_t bytes);

struct head_watch *head_watch_start(uv_loop_t *loop, int fd, head_handler *on_head, void *owner);
// It frees itself before it calls on_head. This is for ending it sooner.
void head_watch_stop(struct head_watch *watch);
