// The commands that need birds which may be in no loft: the forebears that make a pairing inbred,
// pedigrees, and the studbook's roll of honour.
#pragma once

#include "commands/call.h"

command_handler command_pair;
command_handler query_pairing, query_pedigree, query_studbook;
