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
    bool immutable;       // its name changes whenever it does
};

bool files_load(const char *directory, struct file **files, char error[NET_ERROR_BYTES]);
void files_free(struct file *files);

// Picks the smallest of the file's compressed twins that the Accept-Encoding header allows.
bool files_find(struct file *files, const char *path, const char *accept_encoding,
                struct file_content *content);
