// Runs files through a fuzz target once each, in place of libFuzzer.

#include "base/memory.h"
#include "fuzz/harness/target.h"

#include <sanitizer/common_interface_defs.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *running;

static void name_input(void)
{
    printf("The input was %s\n", running ? running : "none");
    fflush(stdout);
}

// So that a broken promise ends as a sanitizer's finding does.
const char *__asan_default_options(void) // NOLINT(bugprone-reserved-identifier)
{
    return "handle_abort=1";
}

static bool replay(const char *path)
{
    struct stat status;
    FILE *file = stat(path, &status) == 0 ? fopen(path, "rbe") : NULL;
    if (!file)
        return false;
    char *bytes = memory_new((size_t)status.st_size);
    size_t size = fread(bytes, 1, (size_t)status.st_size, file);
    fclose(file);
    running = path;
    target_run((struct span){bytes, size});
    running = NULL;
    free(bytes);
    return true;
}

int main(int argc, char **argv)
{
    // The server's log is dropped, and reports go to standard output.
    __sanitizer_set_report_fd((void *)STDOUT_FILENO);
    __sanitizer_set_death_callback(name_input);
    if (!freopen("/dev/null", "w", stderr))
        return EXIT_FAILURE;

    target_prepare();
    for (int i = 1; i < argc; i++) {
        if (!replay(argv[i])) {
            printf("%s: cannot read %s\n", argv[0], argv[i]);
            return EXIT_FAILURE;
        }
    }
    printf("%s: %d inputs passed\n", argv[0], argc - 1);
    return EXIT_SUCCESS;
}
