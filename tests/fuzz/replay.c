// Runs files through a fuzz target once each, in place of libFuzzer.

#include "base/memory.h"
#include "fuzz/harness/target.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static bool replay(const char *path)
{
    struct stat status;
    FILE *file = stat(path, &status) == 0 ? fopen(path, "rbe") : NULL;
    if (!file)
        return false;
    char *bytes = memory_new((size_t)status.st_size);
    size_t size = fread(bytes, 1, (size_t)status.st_size, file);
    fclose(file);
    fprintf(stderr, "Running %s\n", path);
    target_run((struct span){bytes, size});
    free(bytes);
    return true;
}

int main(int argc, char **argv)
{
    target_prepare();
    for (int i = 1; i < argc; i++) {
        if (!replay(argv[i])) {
            fprintf(stderr, "%s: cannot read %s\n", argv[0], argv[i]);
            return EXIT_FAILURE;
        }
    }
    printf("%s: %d inputs passed\n", argv[0], argc - 1);
    return EXIT_SUCCESS;
}
