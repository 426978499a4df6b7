#include "net/addresses.h"

#include "base/array.h"

#include <criterion/criterion.h>

static const char *client_of(const char *trusted, const char *peer, const char *forwarded_for)
{
    static char name[NET_ADDRESS_BYTES];
    struct proxies proxies, just_peer;
    cr_assert(proxies_parse(trusted, &proxies) && proxies_parse(peer, &just_peer));
    char header[128];
    snprintf(header, sizeof header, "%s", forwarded_for);
    struct address client = just_peer.ranges[0].address;
    proxies_find_client(&proxies, header, &client);
    address_name(client, name);
    return name;
}

Test(addresses, a_forwarded_address_is_believed_only_as_far_as_trusted_proxies_vouch)
{
    cr_expect_str_eq(client_of(NULL, "192.0.2.1", "198.51.100.7"), "192.0.2.1");
    cr_expect_str_eq(client_of("192.0.2.1", "192.0.2.1", "203.0.113.9, 198.51.100.7"),
                     "198.51.100.7");
    cr_expect_str_eq(client_of("192.0.2.0/25", "192.0.2.1", "203.0.113.9, 192.0.2.127"),
                     "203.0.113.9");
    cr_expect_str_eq(client_of("192.0.2.0/25", "192.0.2.1", "203.0.113.9, 192.0.2.128"),
                     "192.0.2.128");
    cr_expect_str_eq(client_of("192.0.2.1", "192.0.2.1", "nonsense"), "192.0.2.1");
}

Test(addresses, a_hop_is_read_as_proxies_write_it)
{
    static const char *const forms[][2] = {
        {"198.51.100.7:50412", "198.51.100.7"},
        {"203.0.113.9:1,198.51.100.7:2,192.0.2.1:3", "198.51.100.7"},
        {"\t198.51.100.7 ,, 192.0.2.1 , ", "198.51.100.7"},
        {"unknown, 198.51.100.7", "198.51.100.7"},
        {"[::ffff:198.51.100.7]:443", "198.51.100.7"},
        {"::ffff:198.51.100.7:443", "198.51.100.7"},
        {"[2001:db8:1:2::7]", "2001:db8:1:2::"},
        {"[2001:DB8:1:2::7]:50412", "2001:db8:1:2::"},
        {"2001:db8:1:2::7:50412", "2001:db8:1:2::"},
        {"2001:db8:1:2:3:4:5:6:443", "2001:db8:1:2::"},
        {"[fe80::7%eth0]:443", "fe80::"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(forms); i++)
        cr_expect_str_eq(client_of("192.0.2.1", "192.0.2.1", forms[i][0]), forms[i][1], "%s",
                         forms[i][0]);
}

Test(addresses, nothing_before_an_unreadable_hop_is_believed)
{
    static const char *const headers[] = {"203.0.113.9, unknown",
                                          "203.0.113.9, unix:", "203.0.113.9, 198.51.100.7:http",
                                          "203.0.113.9, []"};
    for (size_t i = 0; i < ARRAY_LENGTH(headers); i++)
        cr_expect_str_eq(client_of("192.0.2.1", "192.0.2.1", headers[i]), "192.0.2.1");
}

Test(addresses, an_ipv6_subscriber_is_its_64)
{
    cr_expect_str_eq(client_of("::1", "::1", "2001:db8:1:2:3:4:5:6"), "2001:db8:1:2::");
}

Test(addresses, a_mistaken_list_of_proxies_is_refused)
{
    struct proxies proxies;
    cr_expect_not(proxies_parse("localhost", &proxies));
    cr_expect_not(proxies_parse("192.0.2.0/33", &proxies));
    cr_expect_not(proxies_parse("192.0.2.0/", &proxies));
}

static struct address address_from(const char *text)
{
    struct proxies list;
    cr_assert(proxies_parse(text, &list));
    return list.ranges[0].address;
}

Test(addresses, loopback_and_private_ranges_are_known)
{
    cr_expect(address_is_loopback(address_from("127.3.2.1")));
    cr_expect(address_is_loopback(address_from("::1")));
    cr_expect_not(address_is_loopback(address_from("2001:db8::7f00:1")));
    cr_expect(address_is_private(address_from("172.31.0.1")));
    cr_expect(address_is_private(address_from("fd00::1")));
    cr_expect_not(address_is_private(address_from("172.32.0.1")));
}
