#include "net/files.h"

#include "base/array.h"
#include "base/memory.h"

#include <fts.h>
#include <uthash.h>

#define HASHED_FOLDER "/assets/"

struct file {
    char *path; // from the folder's top, as in a URL
    char *bytes;
    size_t length;
    UT_hash_handle hh;
};

static const struct {
    const char *extension, *type;
} types[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".webmanifest", "application/manifest+json"},
    {".woff2", "font/woff2"},
    {".glb", "model/gltf-binary"},
};

// The best first.
static const struct {
    const char *extension, *name;
} encodings[] = {{".br", "br"}, {".gz", "gzip"}, {"", NULL}};

static bool add_file(struct file **files, const FTSENT *entry, const char *path)
{
    FILE *stream = fopen(entry->fts_path, "rbe");
    if (!stream)
        return false;
    struct file *file = memory_new(sizeof *file);
    file->path = memory_copy_text(path);
    file->length = (size_t)entry->fts_statp->st_size;
    file->bytes = memory_new(file->length);
    HASH_ADD_KEYPTR(hh, *files, file->path, strlen(file->path), file);
    bool whole = fread(file->bytes, 1, file->length, stream) == file->length;
    fclose(stream);
    return whole;
}

static bool add_tree(struct file **files, char *root)
{
    FTS *tree = fts_open((char *[]){root, NULL}, FTS_LOGICAL, NULL);
    if (!tree)
        return false;
    bool readable = true;
    for (FTSENT *entry = fts_read(tree); entry && readable; entry = fts_read(tree)) {
        if (entry->fts_name[0] == '.' && entry->fts_level > 0)
            fts_set(tree, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_F)
            readable = add_file(files, entry, entry->fts_path + strlen(root));
    }
    fts_close(tree);
    return readable;
}

bool files_load(const char *directory, struct file **files, char error[NET_ERROR_BYTES])
{
    // A mistaken folder is refused before it is read, let alone served.
    char path[PATH_MAX];
    struct stat page;
    snprintf(path, sizeof path, "%s/index.html", directory);
    if (stat(path, &page) == 0 && realpath(directory, path) && add_tree(files, path))
        return true;
    snprintf(error, NET_ERROR_BYTES,
             "cannot read the client in %s: %s; build it with `make`, or name its folder with "
             "--client-dir",
             directory, strerror(errno));
    return false;
}

void files_free(struct file *files)
{
    struct file *file = files;
    HASH_CLEAR(hh, files);
    while (file) {
        struct file *next = file->hh.next;
        free(file->path);
        free(file->bytes);
        free(file);
        file = next;
    }
}

static const char *type_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < ARRAY_LENGTH(types); i++) {
        if (strcmp(extension, types[i].extension) == 0)
            return types[i].type;
    }
    return NULL;
}

static bool accepts(const char *accept_encoding, const char *name)
{
    const char *mention = strcasestr(accept_encoding, name);
    if (!mention)
        return false;
    const char *after = mention + strlen(name);
    after += strspn(after, "; ");
    return strncmp(after, "q=", 2) != 0 || strtod(after + 2, NULL) > 0;
}

bool files_find(struct file *files, const char *path, const char *accept_encoding,
                struct file_content *content)
{
    if (strcmp(path, "/") == 0)
        path = "/index.html";
    const char *type = type_of(path);

    for (size_t i = 0; type && i < ARRAY_LENGTH(encodings); i++) {
        if (encodings[i].name && !accepts(accept_encoding, encodings[i].name))
            continue;
        char twin[PATH_MAX];
        snprintf(twin, sizeof twin, "%s%s", path, encodings[i].extension);
        struct file *file;
        HASH_FIND_STR(files, twin, file);
        if (file) {
            bool hashed = strncmp(path, HASHED_FOLDER, strlen(HASHED_FOLDER)) == 0;
            *content =
                (struct file_content){file->bytes, file->length, type, encodings[i].name, hashed};
            return true;
        }
    }
    return false;
}
