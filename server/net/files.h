// The client's files. They are read once, at start-up, so a request's path never reaches the disk.
#pragma once

#include "net/net.h"

struct file;

// A file as it is to be sent.
struct file_content {
    const char *bytes;
    size_t length;
    const char *type;
    const char *encoding; // or NULL
    const char *etag;     // or NULL. With one it may be kept, if it is checked at each use
    bool immutable;       // its name changes whenever it does
};

bool files_load(const char *directory, struct file **files, char error[NET_ERROR_BYTES]);
// Adds one that is not on the disk, with an ETag and a compressed twin.
void files_add_json(struct file **files, const char *path, const char *json);
void files_free(struct file *files);

// Of the file and its compressed twins, picks the smallest that Accept-Encoding wants most.
bool files_find(struct file *files, const char *path, const char *accept_encoding,
                struct file_content *content);
