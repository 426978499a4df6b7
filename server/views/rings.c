#include "views/rings.h"

#include "game/strays/stray.h"
#include "views/birds.h"

static void write_keeper(struct json_writer *out, const struct drawn_bird *drawn)
{
    json_write_integer(out, "roof", drawn->roof);
    if (drawn->townsperson) {
        json_write_text(out, "keeper", drawn->townsperson->name);
        json_write_word(out, "townsperson", drawn->townsperson->id);
    } else if (drawn->keeper_id) {
        json_write_text(out, "keeper", drawn->keeper_name);
        json_write_id(out, "keeper_id", drawn->keeper_id);
    } else {
        json_write_text(out, "keeper", FORMER_KEEPER);
    }
}

cJSON *drawn_bird_json(const struct drawn_bird *drawn)
{
    struct json_writer out = json_begin_object();
    json_write_id(&out, "id", drawn->bird.id);
    write_word(&out, "stage", &drawn_stage_words, drawn->stage);
    if (drawn->real_id)
        json_write_id(&out, "real_bird", drawn->real_id);
    json_write_text(&out, "name", drawn->bird.name);
    json_write_text(&out, "ring", drawn->bird.ring);
    write_appearance(&out, &drawn->bird);
    json_write_rounded(&out, "wariness", stray_wariness(&drawn->bird), 1);
    write_keeper(&out, drawn);
    json_write_id(&out, "mix", drawn->mix);
    return json_finish_as_item(&out);
}
