#include "net/site.h"

#include <string.h>
#include <strings.h>

enum { COOKIE_LIFE_SECONDS = 400 * 24 * 60 * 60 }; // the most that browsers allow

static void drop_suffix(char *text, const char *suffix)
{
    size_t length = strlen(text);
    if (length > strlen(suffix) && strcmp(text + length - strlen(suffix), suffix) == 0)
        text[length - strlen(suffix)] = '\0';
}

bool site_is_https(const char *url)
{
    return strncasecmp(url, "https://", strlen("https://")) == 0;
}

// From an origin or a host. Browsers leave that port out, but people and proxies may not.
static void drop_default_port(char *text, bool https)
{
    drop_suffix(text, https ? ":443" : ":80");
}

// A browser encodes any other character, and would then match neither the origin nor the cookie's
// path.
static bool is_as_browsers_send_it(const char *url)
{
    static const char kept[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
                               "-._~:/[]%!$&'()*+,=";
    return url[strspn(url, kept)] == '\0';
}

bool site_init(struct site *site, const char *public_url, const char *cookie_name)
{
    *site = (struct site){.path = "/", .cookie_name = cookie_name};
    if (!public_url)
        return true;

    site->secure = site_is_https(public_url);
    if (!site->secure && strncasecmp(public_url, "http://", strlen("http://")) != 0)
        return false;
    const char *host = strstr(public_url, "//") + 2;
    const char *path = strchrnul(host, '/');
    if (path == host || !is_as_browsers_send_it(public_url) || strlen(path) >= sizeof site->path ||
        (size_t)(path - public_url) >= sizeof site->origin)
        return false;

    memcpy(site->origin, public_url, (size_t)(path - public_url));
    drop_default_port(site->origin, site->secure);
    if (*path)
        memcpy(site->path, path, strlen(path) + 1);
    drop_suffix(site->path, "/");
    return true;
}

bool site_allows_origin(const struct site *site, const char *origin, const char *host)
{
    if (!origin[0])
        return true;
    char page[SITE_ORIGIN_BYTES], asked[SITE_ORIGIN_BYTES];
    if (!memccpy(page, origin, '\0', sizeof page))
        return false;
    drop_default_port(page, site_is_https(page));
    if (site->origin[0])
        return strcasecmp(page, site->origin) == 0;

    const char *scheme_end = strstr(page, "://");
    if (!scheme_end || !memccpy(asked, host, '\0', sizeof asked))
        return false;
    drop_default_port(asked, site_is_https(page));
    return strcasecmp(scheme_end + strlen("://"), asked) == 0;
}

void site_read_cookie(const struct site *site, const char *header, char value[NET_TOKEN_BYTES])
{
    size_t name_length = strlen(site->cookie_name);
    value[0] = '\0';
    while (*header) {
        header += strspn(header, "; ");
        size_t length = strcspn(header, ";");
        if (strncmp(header, site->cookie_name, name_length) == 0 && header[name_length] == '=' &&
            length - name_length <= NET_TOKEN_BYTES) {
            snprintf(value, length - name_length, "%s", header + name_length + 1);
            return;
        }
        header += length;
    }
}

void site_write_cookie(const struct site *site, const char *value,
                       char header[SITE_COOKIE_HEADER_BYTES])
{
    snprintf(header, SITE_COOKIE_HEADER_BYTES,
             "%s=%s; Path=%s; Max-Age=%d; HttpOnly; SameSite=Lax%s", site->cookie_name, value,
             site->path, value[0] ? COOKIE_LIFE_SECONDS : 0, site->secure ? "; Secure" : "");
}
