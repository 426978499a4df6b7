// An HTTP exchange, from the request's head to the end of its answer. A function that returns
// false wants the connection closed.
//
// A connection has one exchange, and then closes. Keeping it alive would admit pipelined requests,
// and libwebsockets 4.1 reads the body of such a request from memory that it has freed.
#pragma once

#include "net/connection.h"

bool http_begin(struct net_connection *connection);
bool http_receive_body(struct net_connection *connection, const char *bytes, size_t length);
bool http_end_body(struct net_connection *connection);
void http_resume(struct net_connection *connection);
bool http_write(struct net_connection *connection);
void http_forget(struct net_connection *connection);
