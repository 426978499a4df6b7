// The length of an array whose size the compiler knows.
#pragma once

#define ARRAY_LENGTH(array) (sizeof(array) / sizeof((array)[0]))
