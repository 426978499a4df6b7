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
