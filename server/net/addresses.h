// Who a connection comes from, and how many come from there.
#pragma once

#include "net/net.h"

// IPv4 is held as IPv4-mapped IPv6.
struct address {
    struct in6_addr ip;
};

enum { PROXIES_MAX = 16 };

struct proxies {
    size_t count;
    struct {
        struct address address;
        int prefix_bits;
    } ranges[PROXIES_MAX];
};

struct address address_of_socket(const struct sockaddr *socket_address);
bool address_parse(const char *text, struct address *address);
void address_print(struct address address, char text[NET_ADDRESS_BYTES]);
// One subscriber has a whole IPv6 /64, so that is what is named and counted.
void address_name(struct address address, char name[NET_ADDRESS_BYTES]);
bool address_is_loopback(struct address address);
// In a range that the internet does not route.
bool address_is_private(struct address address);

// From a list such as "10.0.0.0/8, ::1", or NULL for none.
bool proxies_parse(const char *list, struct proxies *proxies);
bool proxies_include(const struct proxies *proxies, struct address address);
// Takes `hop` from the peer back to the nearest hop that is not a trusted proxy. False if it stays
// at a proxy that did not say whom it heard from. It cuts up `forwarded_for`.
bool proxies_find_client(const struct proxies *proxies, char *forwarded_for, struct address *hop);

struct tally;

// Counts one more for the address, or returns NULL if it is at the limit.
struct tally *tally_add(struct tally **tallies, struct address address, int limit);
// Takes back one that tally_add gave. NULL is ignored.
void tally_remove(struct tally **tallies, struct tally *tally);
