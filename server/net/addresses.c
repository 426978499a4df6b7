#include "net/addresses.h"

#include "base/memory.h"

#include <uthash.h>

enum { IPV4_OFFSET = 12, IPV6_BITS = 128, SUBSCRIBER_BYTES = 8 };

struct tally {
    struct address subscriber;
    int count;
    UT_hash_handle hh;
};

static struct address mapped(const struct in_addr *ipv4)
{
    struct address address = {.ip.s6_addr = {[10] = 0xff, [11] = 0xff}};
    memcpy(&address.ip.s6_addr[IPV4_OFFSET], ipv4, sizeof *ipv4);
    return address;
}

struct address address_of_socket(const struct sockaddr *socket_address)
{
    if (socket_address->sa_family == AF_INET)
        return mapped(&((const struct sockaddr_in *)socket_address)->sin_addr);
    return (struct address){((const struct sockaddr_in6 *)socket_address)->sin6_addr};
}

static bool parse_address(const char *text, struct address *address)
{
    struct in_addr ipv4;
    if (inet_pton(AF_INET, text, &ipv4) != 1)
        return inet_pton(AF_INET6, text, &address->ip) == 1;
    *address = mapped(&ipv4);
    return true;
}

static struct address subscriber_of(struct address address)
{
    if (!IN6_IS_ADDR_V4MAPPED(&address.ip))
        memset(&address.ip.s6_addr[SUBSCRIBER_BYTES], 0, sizeof address.ip - SUBSCRIBER_BYTES);
    return address;
}

void address_name(struct address address, char name[NET_ADDRESS_BYTES])
{
    struct address subscriber = subscriber_of(address);
    if (IN6_IS_ADDR_V4MAPPED(&subscriber.ip))
        inet_ntop(AF_INET, &subscriber.ip.s6_addr[IPV4_OFFSET], name, NET_ADDRESS_BYTES);
    else
        inet_ntop(AF_INET6, &subscriber.ip, name, NET_ADDRESS_BYTES);
}

static bool add_range(struct proxies *proxies, char *text)
{
    const char *ip = strsep(&text, "/");
    struct address address;
    if (proxies->count == PROXIES_MAX || !parse_address(ip, &address))
        return false;

    long bits = IPV6_BITS;
    if (text) {
        char *end;
        bits = strtol(text, &end, 10);
        if (end == text || *end || bits < 0 || bits > IPV6_BITS)
            return false;
        bits += strchr(ip, ':') ? 0 : IPV4_OFFSET * 8;
    }
    proxies->ranges[proxies->count].address = address;
    proxies->ranges[proxies->count++].prefix_bits = (int)bits;
    return bits <= IPV6_BITS;
}

bool proxies_parse(const char *list, struct proxies *proxies)
{
    proxies->count = 0;
    char *copy = memory_copy_text(list ? list : "");
    char *rest;
    bool valid = true;
    for (char *range = strtok_r(copy, ", ", &rest); range && valid;
         range = strtok_r(NULL, ", ", &rest))
        valid = add_range(proxies, range);
    free(copy);
    return valid;
}

static bool share_prefix(struct address a, struct address b, int bits)
{
    size_t whole_bytes = (size_t)bits / 8;
    if (memcmp(&a, &b, whole_bytes) != 0)
        return false;
    return bits % 8 == 0 ||
           (a.ip.s6_addr[whole_bytes] ^ b.ip.s6_addr[whole_bytes]) >> (8 - bits % 8) == 0;
}

bool proxies_include(const struct proxies *proxies, struct address address)
{
    for (size_t i = 0; i < proxies->count; i++) {
        if (share_prefix(proxies->ranges[i].address, address, proxies->ranges[i].prefix_bits))
            return true;
    }
    return false;
}

struct address proxies_find_client(const struct proxies *proxies, struct address peer,
                                   char *forwarded_for)
{
    // Each proxy appends whom it heard from, so only the list's end can be believed.
    struct address hop = peer;
    while (proxies_include(proxies, hop) && forwarded_for[0]) {
        char *comma = strrchr(forwarded_for, ',');
        char *last = comma ? comma + 1 : forwarded_for;
        struct address earlier;
        if (!parse_address(last + strspn(last, " "), &earlier))
            break;
        hop = earlier;
        *(comma ? comma : forwarded_for) = '\0';
    }
    return hop;
}

struct tally *tally_add(struct tally **tallies, struct address address, int limit)
{
    struct address subscriber = subscriber_of(address);
    struct tally *tally;
    HASH_FIND(hh, *tallies, &subscriber, sizeof subscriber, tally);
    if (!tally) {
        tally = memory_new(sizeof *tally);
        tally->subscriber = subscriber;
        HASH_ADD(hh, *tallies, subscriber, sizeof subscriber, tally);
    } else if (tally->count >= limit) {
        return NULL;
    }
    tally->count++;
    return tally;
}

void tally_remove(struct tally **tallies, struct tally *tally)
{
    if (tally && --tally->count == 0) {
        HASH_DEL(*tallies, tally);
        free(tally);
    }
}
