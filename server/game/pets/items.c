#include "game/pets/items.h"

const struct item_facts items[ITEM_COUNT] = {
    [ITEM_ROPE] = {"rope", KIND_DECORATION, .price = 25},
    [ITEM_BELLS] = {"bells", KIND_DECORATION, .price = 40},
    [ITEM_MIRROR] = {"mirror", KIND_DECORATION, .price = 60},
    [ITEM_FERNS] = {"ferns", KIND_DECORATION, .price = 90},
    [ITEM_BATH] = {"bath", KIND_DECORATION, .price = 140},
    [ITEM_BALL] = {"ball", KIND_TOY, .rolling_resistance = 0.06},
    [ITEM_YARN_BALL] = {"yarn_ball", KIND_TOY, .price = 30, .rolling_resistance = 0.12},
    [ITEM_JINGLE_BALL] = {"jingle_ball", KIND_TOY, .price = 70, .rolling_resistance = 0.04},
    [ITEM_FLOWER] = {"flower", KIND_ACCESSORY, .price = 15},
    [ITEM_SCARF] = {"scarf", KIND_ACCESSORY, .price = 30},
    [ITEM_HAT] = {"hat", KIND_ACCESSORY, .price = 50},
    [ITEM_GLASSES] = {"glasses", KIND_ACCESSORY, .price = 80},
    [ITEM_SATCHEL] = {"satchel", KIND_ACCESSORY, .price = 120},
    [ITEM_THERMOSTAT] = {"thermostat", KIND_APPLIANCE, .price = 100},
};

static const char *const kinds[] = {"decoration", "toy", "accessory", "appliance"};

const struct vocabulary item_words = VOCABULARY_OF(items, id);
const struct vocabulary item_kind_words = VOCABULARY(kinds);

bool item_suits(enum item item, enum species_kind species)
{
    enum item_kind kind = items[item].kind;
    return kind == KIND_APPLIANCE || (kind == KIND_DECORATION) == (species == SPECIES_MACAW);
}
