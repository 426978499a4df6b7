#include "net/files.h"

#include "base/array.h"
#include "base/memory.h"
#include "net/encodings.h"

#include <fts.h>
#include <sodium.h>
#include <uthash.h>

#define HASHED_FOLDER "/assets/"

enum { ETAG_HASH_BYTES = 16 };

struct file {
    char *path; // from the folder's top, as in a URL
    char *bytes;
    size_t length;
    const char *type; // NULL if it is not served under this path
    char *etag;       // or NULL
    UT_hash_handle hh;
};

static const struct {
    const char *extension, *type;
} types[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".webmanifest", "application/manifest+json"},
    {".woff2", "font/woff2"},
    {".glb", "model/gltf-binary"},
};

// The smallest first.
static const struct {
    const char *extension, *name;
} encodings[] = {{".br", "br"}, {".gz", "gzip"}, {"", "identity"}};

static const char *type_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < ARRAY_LENGTH(types); i++) {
        if (strcmp(extension, types[i].extension) == 0)
            return types[i].type;
    }
    return NULL;
}

static struct file *add_empty_file(struct file **files, const char *path)
{
    struct file *file = memory_new(sizeof *file);
    file->path = memory_copy_text(path);
    HASH_ADD_KEYPTR(hh, *files, file->path, strlen(file->path), file);
    return file;
}

static bool add_file(struct file **files, const FTSENT *entry, const char *path)
{
    FILE *stream = fopen(entry->fts_path, "rbe");
    if (!stream)
        return false;
    struct file *file = add_empty_file(files, path);
    file->type = type_of(path);
    file->length = (size_t)entry->fts_statp->st_size;
    file->bytes = memory_new(file->length);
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

// It is a weak one, which a file's encodings can share, and which proxies that compress leave
// alone.
static char *etag_of(const struct file *file)
{
    unsigned char hash[ETAG_HASH_BYTES];
    char hex[2 * sizeof hash + 1];
    char etag[sizeof hex + sizeof "W/\"\""];
    crypto_generichash(hash, sizeof hash, (unsigned char *)file->bytes, file->length, NULL, 0);
    snprintf(etag, sizeof etag, "W/\"%s\"", sodium_bin2hex(hex, sizeof hex, hash, sizeof hash));
    return memory_copy_text(etag);
}

void files_add_json(struct file **files, const char *path, const char *json)
{
    struct file *file = add_empty_file(files, path);
    file->type = "application/json";
    file->bytes = memory_copy_text(json);
    file->length = strlen(json);
    file->etag = etag_of(file);

    char twin_path[PATH_MAX];
    snprintf(twin_path, sizeof twin_path, "%s.gz", path);
    struct file *twin = add_empty_file(files, twin_path);
    twin->bytes = encoding_gzip(file->bytes, file->length, &twin->length);
}

void files_free(struct file *files)
{
    struct file *file = files;
    HASH_CLEAR(hh, files);
    while (file) {
        struct file *next = file->hh.next;
        free(file->path);
        free(file->bytes);
        free(file->etag);
        free(file);
        file = next;
    }
}

static const struct file *find_twin(struct file *files, const char *path, const char *extension)
{
    char twin_path[PATH_MAX];
    snprintf(twin_path, sizeof twin_path, "%s%s", path, extension);
    struct file *twin;
    HASH_FIND_STR(files, twin_path, twin);
    return twin;
}

bool files_find(struct file *files, const char *path, const char *accept_encoding,
                struct file_content *content)
{
    if (strcmp(path, "/") == 0)
        path = "/index.html";
    const struct file *file = find_twin(files, path, "");
    if (!file || !file->type)
        return false;

    // A request that takes no encoding at all gets the file as it is.
    *content = (struct file_content){file->bytes, file->length, file->type, .etag = file->etag};
    content->immutable = strncmp(path, HASHED_FOLDER, strlen(HASHED_FOLDER)) == 0;
    double best_weight = 0;
    for (size_t i = 0; i < ARRAY_LENGTH(encodings); i++) {
        double weight = encoding_weight(accept_encoding, encodings[i].name);
        const struct file *twin =
            weight > best_weight ? find_twin(files, path, encodings[i].extension) : NULL;
        if (twin) {
            best_weight = weight;
            content->bytes = twin->bytes;
            content->length = twin->length;
            content->encoding = twin == file ? NULL : encodings[i].name;
        }
    }
    return true;
}
