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

bool address_parse(const char *text, struct address *address)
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

void address_print(struct address address, char text[NET_ADDRESS_BYTES])
{
    if (IN6_IS_ADDR_V4MAPPED(&address.ip))
        inet_ntop(AF_INET, &address.ip.s6_addr[IPV4_OFFSET], text, NET_ADDRESS_BYTES);
    else
        inet_ntop(AF_INET6, &address.ip, text, NET_ADDRESS_BYTES);
}

void address_name(struct address address, char name[NET_ADDRESS_BYTES])
{
    address_print(subscriber_of(address), name);
}

static bool add_range(struct proxies *proxies, char *text)
{
    const char *ip = strsep(&text, "/");
    struct address address;
    if (proxies->count == PROXIES_MAX || !address_parse(ip, &address))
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

bool address_is_loopback(struct address address)
{
    return IN6_IS_ADDR_V4MAPPED(&address.ip) ? address.ip.s6_addr[IPV4_OFFSET] == IN_LOOPBACKNET
                                             : IN6_IS_ADDR_LOOPBACK(&address.ip);
}

bool address_is_private(struct address address)
{
    struct proxies ranges;
    proxies_parse("10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, fc00::/7, fe80::/10", &ranges);
    return proxies_include(&ranges, address);
}

// As proxies write a hop: with or without a port, and for IPv6 also brackets and a zone.
static bool parse_hop(char *text, struct address *address)
{
    if (text[0] == '[')
        text++;
    text[strcspn(text, "]%")] = '\0';
    if (address_parse(text, address))
        return true;

    char *port = strrchr(text, ':');
    if (!port || port[1 + strspn(port + 1, "0123456789")] != '\0')
        return false;
    *port = '\0';
    return address_parse(text, address);
}

// Cuts the last item off a list, and gives it. NULL if there is none.
static char *take_last_item(char *list, size_t *length)
{
    static const char separators[] = ", \t";
    while (*length > 0 && strchr(separators, list[*length - 1]))
        --*length;
    if (*length == 0)
        return NULL;
    list[*length] = '\0';
    while (*length > 0 && !strchr(separators, list[*length - 1]))
        --*length;
    return list + *length;
}

bool proxies_find_client(const struct proxies *proxies, char *forwarded_for, struct address *hop)
{
    // Each proxy appends whom it heard from, so only the list's end can be believed.
    size_t length = strlen(forwarded_for);
    for (bool first = true; proxies_include(proxies, *hop); first = false) {
        char *item = take_last_item(forwarded_for, &length);
        if (!item)
            return !first;
        struct address earlier;
        if (!parse_hop(item, &earlier))
            return false;
        *hop = earlier;
    }
    return true;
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
