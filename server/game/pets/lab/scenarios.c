#include "game/pets/lab/scenarios.h"

// A routine reads: kg, afternoon °C, night drop, diet, portions, exercise, trip, visits, days.
// clang-format off
const struct scenario scenarios[SPECIES_COUNT][SCENARIOS_PER_SPECIES] = {
    [SPECIES_MACAW] = {
        {"An ordinary day", "A warm room, mixed meals, a short flight and three visits.",
         {1.0, 28, 6, DIET_BALANCED, 4, 15, 0, 3, 2}},
        {"A cold night", "The heating fails. At 10 °C, keeping warm costs a whole basal rate more.",
         {1.0, 18, 12, DIET_BALANCED, 4, 15, 0, 3, 2}},
        {"Seeds only", "Plenty of energy and nothing else: its diet's balance drags its health down.",
         {1.0, 28, 6, DIET_SEEDS, 4, 15, 0, 3, 3}},
        {"A heat wave", "Nothing is spent on warmth, but the afternoons are miserable.",
         {1.0, 39, 8, DIET_BALANCED, 4, 15, 0, 3, 2}},
        {"A long flight", "Two hours on the wing, at eight times the basal rate.",
         {1.0, 28, 6, DIET_BALANCED, 5, 120, 0, 3, 2}},
        {"Home alone", "Nobody comes. The reserve lasts for about a day.",
         {1.0, 28, 6, DIET_BALANCED, 0, 0, 0, 0, 2}},
    },
    [SPECIES_HEDGEHOG] = {
        {"An ordinary day", "A summer garden, mixed meals, some play and a stroll.",
         {0.9, 29, 8, DIET_BALANCED, 4, 15, 600, 3, 2}},
        {"A cold night", "Below 28 °C, each degree costs it another seventh of its basal rate.",
         {0.9, 18, 12, DIET_BALANCED, 4, 15, 600, 3, 2}},
        {"Fruit only", "Sweet and watery: it takes a lot, and its diet's balance falls.",
         {0.9, 29, 8, DIET_FRUIT, 5, 15, 600, 3, 3}},
        {"A heat wave", "Its water turns over almost twice as fast, and one dish a day runs dry.",
         {0.9, 39, 8, DIET_BALANCED, 4, 15, 600, 1, 2}},
        {"A long forage", "Four kilometres a day. The hours of searching cost more than the walking.",
         {0.9, 29, 8, DIET_BALANCED, 5, 0, 4000, 3, 2}},
        {"A small one", "Half the mass needs more than half the energy: that is Kleiber's law.",
         {0.45, 29, 8, DIET_BALANCED, 3, 15, 600, 3, 2}},
    },
};
// clang-format on
