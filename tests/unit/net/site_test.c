#include "net/site.h"

#include <criterion/criterion.h>

Test(site, a_public_url_must_be_written_as_browsers_send_it)
{
    struct site site;
    cr_expect(site_init(&site, "https://xn--tubchen-5wa.example/t%C3%A4ubchen/", "loft"));
    cr_expect(site_init(&site, "http://[::1]:8080/~odette", "loft"));
    cr_expect_not(site_init(&site, "https://loft.example/täubchen/", "loft"));
    cr_expect_not(site_init(&site, "https://täubchen.example", "loft"));
    cr_expect_not(site_init(&site, "https://loft.example/\x01", "loft"));
    cr_expect_not(site_init(&site, "https://loft.example/a;Domain=example", "loft"));
}

Test(site, a_default_port_is_the_same_as_none)
{
    struct site site;
    site_init(&site, NULL, "loft");
    cr_expect(site_allows_origin(&site, "https://example.org", "example.org:443"));
    cr_expect(site_allows_origin(&site, "http://example.org", "Example.org:80"));
    cr_expect(site_allows_origin(&site, "https://example.org:443", "example.org"));
    cr_expect(site_allows_origin(&site, "https://[2001:db8::1]", "[2001:db8::1]:443"));
    cr_expect(site_allows_origin(&site, "http://example.org:443", "example.org:443"));
    cr_expect_not(site_allows_origin(&site, "http://example.org", "example.org:443"));
    cr_expect_not(site_allows_origin(&site, "https://example.org", "example.org:8443"));
    cr_expect_not(site_allows_origin(&site, "https://example.org:8443", "example.org"));

    site_init(&site, "https://example.org", "loft");
    cr_expect(site_allows_origin(&site, "https://example.org:443", "127.0.0.1:8080"));
    cr_expect_not(site_allows_origin(&site, "https://example.org:80", "127.0.0.1:8080"));
}
