// The admin command that shows one street. It never tells a sealed call.

#include "store/street/streets.h"
#include "admin/handlers.h"
#include "store/street/mixes.h"
#include "views/street.h"

#include <inttypes.h>

static void write_summary(void *out, const struct mix *mix)
{
    json_open_object(out, NULL);
    write_mix_summary(out, mix, 0);
    json_close_object(out);
}

bool handle_admin_street(struct admin_call *call, const struct admin_street_args *args)
{
    const struct dice_key *key = realm_dice_key(call->realm);
    struct street street;
    if (!streets_load(call->store, key, args->street, season_at(realm_game_ms(call->realm)),
                      &street))
        return refuse(call->refusal, "no_such_street",
                      "there is no street %" PRId64 "; a street goes with its last keeper",
                      args->street);

    struct json_writer out = json_begin_object();
    json_write_text(&out, "name", street.name);
    json_write_integer(&out, "week", street.season);
    json_open_array(&out, "roofs");
    for (int roof = 0; roof < STREET_ROOFS; roof++) {
        json_open_object(&out, NULL);
        write_roof(&out, &street, roof);
        json_close_object(&out);
    }
    json_close_array(&out);
    json_open_array(&out, "latest");
    mixes_read_of_round(call->store, key, street.id, street.round, write_summary, &out);
    json_close_array(&out);
    call->result = json_finish_as_item(&out);
    return true;
}
