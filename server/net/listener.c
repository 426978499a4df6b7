#include "net/listener.h"

#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ACCEPTS_PER_TURN = 32, PORT_MAX = 65535, KERNEL_UNSENT_BYTES = 128 * 1024 };

static bool is_port(const char *text)
{
    return text[0] && strspn(text, "0123456789") == strlen(text) &&
           strtol(text, NULL, 10) <= PORT_MAX;
}

static int resolve(const char *host, int host_length, const char *port, struct addrinfo **found)
{
    bool bracketed = host_length >= 2 && host[0] == '[' && host[host_length - 1] == ']';
    char name[256];
    snprintf(name, sizeof name, "%.*s", host_length - 2 * bracketed, host + bracketed);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    return getaddrinfo(name, port, &hints, found);
}

// Accepted sockets inherit the TCP options. Without a limit on what is unsent, the kernel would
// take megabytes for a client that never reads, and the realm would do all the work of making them.
static bool listen_on(int fd, const struct addrinfo *address)
{
    int on = 1, unsent = KERNEL_UNSENT_BYTES;
    return setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
           setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) == 0 &&
           setsockopt(fd, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &unsent, sizeof unsent) == 0 &&
           bind(fd, address->ai_addr, address->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0;
}

// The machine's first IPv4 address on a network. `host` stays as it is if there is none.
static void find_network_address(char host[INET_ADDRSTRLEN])
{
    uv_interface_address_t *interfaces;
    int count;
    if (uv_interface_addresses(&interfaces, &count) != 0)
        return;
    for (int i = 0; i < count; i++) {
        const struct sockaddr_in *address = &interfaces[i].address.address4;
        if (!interfaces[i].is_internal && address->sin_family == AF_INET) {
            uv_ip4_name(address, host, INET_ADDRSTRLEN);
            break;
        }
    }
    uv_free_interface_addresses(interfaces, count);
}

// An address that stands for all of the machine's is of no use in a link.
static void note_url(struct listener *listener)
{
    const char *address = listener->address;
    if (strstr(address, "0.0.0.0:") != address && strstr(address, "[::]:") != address) {
        snprintf(listener->url, sizeof listener->url, "http://%s", address);
        return;
    }
    char host[INET_ADDRSTRLEN] = "127.0.0.1";
    find_network_address(host);
    snprintf(listener->url, sizeof listener->url, "http://%s%s", host, strrchr(address, ':'));
}

static void note_address(struct listener *listener, const char *host, int host_length)
{
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    char port[8] = "";
    getsockname(listener->fd, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    snprintf(listener->address, sizeof listener->address, "%.*s:%s", host_length, host, port);
    note_url(listener);
}

bool listener_bind(struct listener *listener, const char *host_and_port,
                   char error[NET_ERROR_BYTES])
{
    const char *colon = strrchr(host_and_port, ':');
    if (!colon || colon == host_and_port || !is_port(colon + 1)) {
        snprintf(error, NET_ERROR_BYTES,
                 "an address to listen on needs HOST:PORT, such as 127.0.0.1:8080, not \"%s\"",
                 host_and_port);
        return false;
    }

    int host_length = (int)(colon - host_and_port);
    struct addrinfo *address;
    int unresolved = resolve(host_and_port, host_length, colon + 1, &address);
    const char *cause = unresolved ? gai_strerror(unresolved) : NULL;
    if (!unresolved) {
        listener->fd = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
        if (listener->fd < 0 || !listen_on(listener->fd, address)) {
            cause = strerror(errno);
            close(listener->fd);
        }
        freeaddrinfo(address);
    }
    if (cause) {
        snprintf(error, NET_ERROR_BYTES, "cannot listen on %s: %s", host_and_port, cause);
        return false;
    }
    note_address(listener, host_and_port, host_length);
    return true;
}

static void on_readable(uv_poll_t *poll, int status, int events)
{
    (void)status, (void)events;
    struct listener *listener = poll->data;
    for (int i = 0; i < ACCEPTS_PER_TURN; i++) {
        struct sockaddr_storage peer;
        socklen_t size = sizeof peer;
        int fd =
            accept4(listener->fd, (struct sockaddr *)&peer, &size, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (fd < 0)
            return;
        listener->on_accept(listener, fd, (struct sockaddr *)&peer);
    }
}

void listener_start(struct listener *listener, uv_loop_t *loop, listener_acceptor *on_accept,
                    void *context)
{
    if (!listener->address[0])
        return;
    listener->on_accept = on_accept;
    listener->context = context;
    uv_poll_init(loop, &listener->poll, listener->fd);
    listener->poll.data = listener;
    uv_poll_start(&listener->poll, UV_READABLE, on_readable);
}

void listener_stop(struct listener *listener)
{
    if (!listener->address[0])
        return;
    uv_close((uv_handle_t *)&listener->poll, NULL);
    close(listener->fd);
}
