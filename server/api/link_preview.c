#include "api/link_preview.h"

#include "base/scratch.h"

#include <stdio.h>
#include <string.h>
#include <utstring.h>

// The tags take the place of this one.
static const char stock_title[] = "<title>Loftkeeper</title>";

// For an element's content, or an attribute in double quotes.
static const char *escaped(const char *text)
{
    char *html = scratch_allocate(strlen(text) * strlen("&#00;") + 1), *end = html;
    for (const char *next = text; *next; next++) {
        if (strchr("&<>\"'", *next))
            end += sprintf(end, "&#%d;", *next);
        else
            *end++ = *next;
    }
    *end = '\0';
    return html;
}

static void write_tags(UT_string *html, const char *url, struct link_preview preview)
{
    const char *title = escaped(preview.title);
    const char *slash = url[strlen(url) - 1] == '/' ? "" : "/";
    utstring_printf(html,
                    "<title>%s · Loftkeeper</title>\n"
                    "<meta name=\"robots\" content=\"noindex\">\n"
                    "<meta name=\"twitter:card\" content=\"summary_large_image\">\n"
                    "<meta property=\"og:type\" content=\"website\">\n"
                    "<meta property=\"og:site_name\" content=\"Loftkeeper\">\n"
                    "<meta property=\"og:title\" content=\"%s\">\n"
                    "<meta property=\"og:description\" content=\"%s\">\n"
                    "<meta property=\"og:image\" content=\"%s%s%s\">",
                    title, title, escaped(preview.description), escaped(url), slash,
                    escaped(preview.picture));
}

void link_preview_answer(const struct net *net, struct net_exchange *exchange, unsigned status,
                         struct link_preview preview)
{
    size_t length;
    const char *page = net_front_page(net, &length), *end = page + length;
    const char *title = memmem(page, length, stock_title, strlen(stock_title));
    const char *rest = title ? title + strlen(stock_title) : end;

    UT_string html;
    utstring_init(&html);
    utstring_bincpy(&html, page, (size_t)((title ? title : end) - page));
    write_tags(&html, net_url(net), preview);
    utstring_bincpy(&html, rest, (size_t)(end - rest));
    net_answer_text(exchange, status, "text/html; charset=utf-8", utstring_body(&html));
    utstring_done(&html);
}
