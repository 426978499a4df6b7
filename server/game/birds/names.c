#include "game/birds/names.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// In the order of strcmp.
static const char stock[][12] = {
    "Acorn",    "Alder",  "Apricot",  "Ash",      "Barley",  "Basil",    "Biscuit", "Bramble",
    "Breeze",   "Button", "Caper",    "Chestnut", "Chimney", "Cinder",   "Clove",   "Clover",
    "Cobble",   "Comet",  "Cricket",  "Crumb",    "Damson",  "Dapple",   "Domino",  "Drizzle",
    "Dumpling", "Echo",   "Ember",    "Fennel",   "Fern",    "Fig",      "Flint",   "Flurry",
    "Gable",    "Ginger", "Gust",     "Hazel",    "Heather", "Inkwell",  "Ivy",     "Juniper",
    "Kettle",   "Lentil", "Linden",   "Maple",    "Marble",  "Marzipan", "Millet",  "Mistral",
    "Mitten",   "Moss",   "Muffin",   "Nimbus",   "Nutmeg",  "Oat",      "Olive",   "Opal",
    "Parsley",  "Pebble", "Pepper",   "Pewter",   "Pickle",  "Pip",      "Plum",    "Poppy",
    "Puddle",   "Quill",  "Quince",   "Radish",   "Rafter",  "Rowan",    "Rusk",    "Saffron",
    "Sage",     "Scone",  "Sixpence", "Slate",    "Smudge",  "Sorrel",   "Sprig",   "Steeple",
    "Tansy",    "Teasel", "Thimble",  "Thistle",  "Tinder",  "Toffee",   "Truffle", "Tuppence",
    "Velvet",   "Waffle", "Walnut",   "Whistle",  "Willow",  "Wisp",     "Yarrow",  "Zephyr",
};
static_assert(ARRAY_LENGTH(stock) > LOFT_BIRDS_MAX, "a name must be free in the fullest loft");

static bool is_taken(const struct loft *loft, const char *name)
{
    FOR_EACH_BIRD (bird, loft) {
        if (strcmp(bird->name, name) == 0)
            return true;
    }
    return false;
}

const char *names_roll_unused(const struct loft *loft, struct dice *dice)
{
    size_t place = (size_t)dice_between(dice, 0, ARRAY_LENGTH(stock) - 1);
    while (is_taken(loft, stock[place]))
        place = (place + 1) % ARRAY_LENGTH(stock);
    return stock[place];
}

static int compare(const void *one, const void *other)
{
    return strcmp(one, other);
}

static const char *find_in_stock(const char *name)
{
    return bsearch(name, stock, ARRAY_LENGTH(stock), sizeof *stock, compare);
}

bool names_is_stock(const char *name)
{
    return find_in_stock(name) != NULL;
}

const char *names_hold(const char *name)
{
    const char *stocked = find_in_stock(name);
    return stocked ? stocked : memory_copy_text(name);
}

void names_release(const char *name)
{
    bool is_stocked = (uintptr_t)name - (uintptr_t)stock < sizeof stock;
    if (!is_stocked)
        free((char *)name);
}
