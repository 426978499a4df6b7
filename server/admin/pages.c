#include "admin/pages.h"

#include "base/scratch.h"

#include <string.h>

static bool is_id(const char *name)
{
    const char *last_word = strrchr(name, '_');
    return strcmp(last_word ? last_word + 1 : name, "id") == 0;
}

static void append_row(void *array, const struct cell *cells, size_t count)
{
    cJSON *row = json_append_object(array);
    for (const struct cell *cell = cells; cell < cells + count; cell++) {
        const char *name = scratch_copy_text(cell->name);
        if (cell->text)
            json_put_text(row, name, cell->text);
        else if (is_id(name))
            json_put_id(row, name, cell->integer);
        else if (strncmp(name, "is_", strlen("is_")) == 0)
            json_put_boolean(row, name + strlen("is_"), cell->integer);
        else
            json_put_integer(row, name, cell->integer);
    }
}

struct row_reader rows_into(cJSON *array)
{
    return (struct row_reader){append_row, array};
}

cJSON *page_of(cJSON *rows)
{
    cJSON *page = cJSON_CreateObject();
    if (cJSON_DetachItemFromArray(rows, CONSOLE_PAGE_ROWS)) {
        const cJSON *last = cJSON_GetArrayItem(rows, CONSOLE_PAGE_ROWS - 1);
        json_put_text(page, "next", cJSON_GetStringValue(cJSON_GetObjectItem(last, "id")));
    }
    json_put(page, "rows", rows);
    return page;
}
