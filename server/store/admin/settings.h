// The settings that an admin has changed, as text. realm/operations/settings.h knows what they
// mean.
#pragma once

#include "store/store.h"

// The caller frees it. It is empty for a setting that has its default.
char *stored_setting_read(struct store *store, const char *name);
// An empty value removes the row.
void stored_setting_write(struct store *store, const char *name, const char *value);

// Where browsers found the realm when it was last served, or "". The caller frees it.
char *stored_url_read(struct store *store);
void stored_url_write(struct store *store, const char *url);
