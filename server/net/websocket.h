// A websocket, from its upgrade to its close. A function that returns false wants it closed.
#pragma once

#include "net/connection.h"

// If false, the refusal has been written.
bool websocket_upgrade(struct net_connection *connection, const char *protocol);
void websocket_open(struct net_connection *connection);
void websocket_receive(struct net_connection *connection, const char *bytes, size_t length);
void websocket_resume(struct net_connection *connection);
bool websocket_write(struct net_connection *connection);
// For a pong or a close frame.
void websocket_hear(struct net_connection *connection);
void websocket_forget(struct net_connection *connection);
