#include "bench/load/adapters.h"

#include <inttypes.h>
#include <string.h>

enum { COMMAND_BYTES = 160 };

static void take_reply(struct client *client, struct delivery reply)
{
    client_expect(client->name[0] && delivery_has(reply, client->name), "the new name", reply);
    client->name[0] = '\0';
    client->pool->on_reply(client, reply);
}

// loftd's protocol, which the plain Node server speaks too.

static void on_loftd_message(void *owner, struct delivery message)
{
    struct client *client = owner;
    if (message.length == 0)
        return;
    if (!client->joined) {
        client_expect(delivery_has(message, "\"type\":\"snapshot\""), "a snapshot", message);
        client_joined(client, &message);
    } else if (delivery_has(message, "\"type\":\"reply\"")) {
        char accepted[48];
        snprintf(accepted, sizeof accepted, "\"id\":%" PRId64 ",\"ok\":true", client->id);
        client_expect(delivery_has(message, accepted), accepted, message);
        take_reply(client, message);
    }
}

static void connect_to_loftd(struct client *client)
{
    client_open(client, NULL, on_loftd_message);
}

static void rename_in_json(struct client *client, int64_t bird)
{
    char text[COMMAND_BYTES];
    snprintf(text, sizeof text,
             "{\"id\":%" PRId64 ",\"type\":\"bird.rename\",\"bird\":\"%" PRId64
             "\",\"name\":\"%s\"}",
             client->id, bird, client->name);
    raw_socket_send(client->raw_socket, text, strlen(text), false);
}

const struct adapter loftd_adapter = {connect_to_loftd, rename_in_json};

// The echo, which is sent the same bytes.

static void on_echo(void *owner, struct delivery message)
{
    if (message.length == 0)
        client_joined(owner, NULL);
    else
        take_reply(owner, message);
}

static void connect_to_echo(struct client *client)
{
    client_open(client, NULL, on_echo);
}

const struct adapter echo_adapter = {connect_to_echo, rename_in_json};

// Colyseus. A seat is reserved over HTTP, and the patch with the new name serves as the reply.

enum { JOIN_ROOM = 10, ROOM_DATA = 13, ROOM_STATE = 14, ROOM_STATE_PATCH = 15 };
enum { MSGPACK_MAP = 0x80, MSGPACK_TEXT = 0xa0, MSGPACK_UINT32 = 0xce };

static void on_colyseus_message(void *owner, struct delivery message)
{
    struct client *client = owner;
    if (message.length == 0)
        return;
    if (message.bytes[0] == JOIN_ROOM) {
        raw_socket_send(client->raw_socket, message.bytes, 1, true);
    } else if (message.bytes[0] == ROOM_STATE) {
        client_joined(client, &message);
    } else {
        client_expect(message.bytes[0] == ROOM_STATE_PATCH, "a patch", message);
        take_reply(client, message);
    }
}

static void on_seat(void *owner, struct delivery seat)
{
    const char *process = client_expect_after(seat, "\"processId\":\"");
    const char *room = client_expect_after(seat, "\"roomId\":\"");
    const char *session = client_expect_after(seat, "\"sessionId\":\"");
    char path[128];
    snprintf(path, sizeof path, "/%.*s/%.*s?sessionId=%.*s", (int)strcspn(process, "\""), process,
             (int)strcspn(room, "\""), room, (int)strcspn(session, "\""), session);
    client_open(owner, path, on_colyseus_message);
}

static void connect_to_colyseus(struct client *client)
{
    raw_socket_ask((struct raw_socket_request){client->pool->server->port, "/matchmake/create/loft",
                                               client->cookie, on_seat, client},
                   "{\"client\":\"" CLIENT_POOL_CLIENT "\"}");
}

// Of under 32 bytes.
static char *pack_text(char *end, const char *text)
{
    *end++ = (char)(MSGPACK_TEXT | strlen(text));
    return stpcpy(end, text);
}

static char *pack_number(char *end, int64_t number)
{
    uint32_t big_endian = htonl((uint32_t)number);
    *end++ = (char)MSGPACK_UINT32;
    return mempcpy(end, &big_endian, sizeof big_endian);
}

static void rename_in_msgpack(struct client *client, int64_t bird)
{
    char bytes[COMMAND_BYTES] = {ROOM_DATA}, bird_text[24];
    snprintf(bird_text, sizeof bird_text, "%" PRId64, bird);
    char *end = pack_text(bytes + 1, "bird.rename");
    *end++ = (char)(MSGPACK_MAP | 3);
    end = pack_number(pack_text(end, "id"), client->id);
    end = pack_text(pack_text(end, "bird"), bird_text);
    end = pack_text(pack_text(end, "name"), client->name);
    raw_socket_send(client->raw_socket, bytes, (size_t)(end - bytes), true);
}

const struct adapter colyseus_adapter = {connect_to_colyseus, rename_in_msgpack};
