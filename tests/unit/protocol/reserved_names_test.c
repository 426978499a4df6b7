#include "base/array.h"
#include "protocol/names.h"

#include <criterion/criterion.h>

Test(reserved_names, official_ones_are_known_in_any_disguise)
{
    const char *names[] = {
        "admin",      "ADMIN",         "Adm1n",       "adrnin",         "\u0410D\u041cIN",
        "ａｄｍｉｎ", "ⓐⓓⓜⓘⓝ",         "a.d.m.i.n",   "[Admin 2]",      "ad\u200bmin",
        "Loftkeeper", "Loft Keeper",   "L0ftkeeper",  "Ioftkeeper",     "The Loftkeeper Team",
        "System_01",  "Moderator Ann", "Ann (admin)", "Ann\u3164Admin", "Administrator",
        "Support 🐦",
    };
    for (size_t i = 0; i < ARRAY_LENGTH(names); i++)
        cr_expect(name_looks_official(names[i]), "%s", names[i]);
}

Test(reserved_names, a_guests_is_known_in_any_disguise)
{
    const char *names[] = {"Guest-12",      "Guest\u201112",   "Guest—12", "guest 12",
                           "GUEST_12",      "Guest-l2",        "Guest-1O", "Guest",
                           "Gu\u0435st-12", "Ｇｕｅｓｔ－１２"};
    for (size_t i = 0; i < ARRAY_LENGTH(names); i++)
        cr_expect(name_looks_like_a_guests(names[i]), "%s", names[i]);
}

Test(reserved_names, ordinary_ones_that_hold_such_letters_are_free)
{
    const char *names[] = {"Badminton",   "Modesty",   "Theo",      "Team 7",
                           "Stafford",    "Joe Root",  "Loft Lady", "Guest-1st",
                           "Guest House", "Keeper 12", "123",       "🐦🐦🐦"};
    for (size_t i = 0; i < ARRAY_LENGTH(names); i++)
        cr_expect(!name_looks_official(names[i]) && !name_looks_like_a_guests(names[i]), "%s",
                  names[i]);
}
