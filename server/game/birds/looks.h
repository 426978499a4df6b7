// What a bird's genes show to the eye.
#pragma once

#include "game/birds/genes.h"

enum colour { COLOUR_ASH_RED, COLOUR_BLUE, COLOUR_BROWN, COLOUR_RECESSIVE_RED };
enum pattern { PATTERN_T_CHECK, PATTERN_CHECK, PATTERN_BAR, PATTERN_BARLESS, PATTERN_SOLID };
enum feet { FEET_CLEAN, FEET_GROUSE, FEET_SLIPPER, FEET_MUFFS };

struct looks {
    uint8_t colour;         // an enum colour, in a byte so that the market's listings stay small
    uint8_t pattern;        // likewise
    uint8_t feet;           // likewise
    uint8_t grizzle_copies; // one peppers the bird with white; two leave it nearly white
    uint8_t almond_copies;
    bool dilute;
    bool flecked; // an ash-red cock that carries blue
    bool crested;
};

enum { LOOKS_WORDS_BYTES = 64, LOOKS_KINDS = 4 * 5 * 4 * 3 * 3 * 2 * 2 * 2 };

struct looks looks_of(const struct genes *genes);
// Below LOOKS_KINDS, and the same only for the same looks.
int looks_number(const struct looks *looks);
// True if another gene covers whatever the bird has at the locus.
bool looks_hide(const struct looks *looks, enum locus locus);
// In a fancier's words, such as "silver chequer, crested".
void looks_describe(const struct looks *looks, char words[LOOKS_WORDS_BYTES]);
