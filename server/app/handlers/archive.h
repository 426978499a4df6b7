// The commands that look into the past, which is in the store and not in the loft: the journal,
// pedigrees, the roll of honour, and the forebears that make a pairing inbred.
#pragma once

#include "protocol/call.h"

command_handler command_pair;
command_handler query_journal, query_mail, query_away, query_pairing, query_pedigree,
    query_studbook;
