// Plays a range of seeds, each in a process of its own, so that none can touch another and even a
// sanitizer's abort names its seed.

#include "base/log.h"
#include "simulation/world.h"

#include <ftw.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_USAGE = 2, HUNG_CPU_SECONDS = 120 };

struct options {
    uint64_t first_seed, last_seed;
    int tracing, needs_everything;
};

static bool read_seeds(const char *text, struct options *options)
{
    char *end;
    options->first_seed = options->last_seed = strtoull(text, &end, 10);
    if (*end == '-')
        options->last_seed = strtoull(end + 1, &end, 10);
    return !*end && options->first_seed > 0 && options->first_seed <= options->last_seed &&
           options->last_seed <= INT64_MAX;
}

static bool read_options(int count, char **words, struct options *options)
{
    const struct option flags[] = {{"trace", no_argument, &options->tracing, true},
                                   {"everything", no_argument, &options->needs_everything, true},
                                   {0}};
    int found;
    do
        found = getopt_long(count, words, "", flags, NULL);
    while (found == 0);
    return found == -1 && optind == count - 1 && read_seeds(words[optind], options);
}

// The counters are shared with the child.
static bool play_apart(uint64_t seed, const char *folder, bool tracing, struct counters *counters)
{
    *counters = (struct counters){0};
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CPU, &(struct rlimit){HUNG_CPU_SECONDS, HUNG_CPU_SECONDS + 1});
        world_play(seed, folder, tracing, counters);
        exit(EXIT_SUCCESS);
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        perror("cannot play a seed");
        return false;
    }
    if (WIFSIGNALED(status))
        printf("FAILED: %s\n", strsignal(WTERMSIG(status)));
    return status == 0;
}

static bool play_all(const struct options *options, const char *program, const char *folder,
                     struct counters *counters)
{
    struct counters total = {0};
    for (uint64_t seed = options->first_seed; seed <= options->last_seed; seed++) {
        if (!play_apart(seed, folder, options->tracing, counters)) {
            printf("Seed %" PRIu64 " failed. Replay it with: %s --trace %" PRIu64 "\n", seed,
                   program, seed);
            return false;
        }
        counters_add(&total, counters);
    }
    printf("Seeds %" PRIu64 "-%" PRIu64 " are clean: ", options->first_seed, options->last_seed);
    counters_print(&total, stdout);

    const char *gap = options->needs_everything ? counters_gap(&total) : NULL;
    if (gap)
        printf("FAILED: these seeds never came to this: %s. Play more of them.\n", gap);
    return !gap;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

int main(int count, char **words)
{
    log_silence();
    struct options options = {0};
    if (!read_options(count, words, &options)) {
        fprintf(stderr,
                "usage: %s [--trace] [--everything] SEED[-LAST_SEED]\n"
                "  --trace       print each message and fault\n"
                "  --everything  fail unless every kind of fault came about\n"
                "Seeds count from 1.\n",
                words[0]);
        return EXIT_USAGE;
    }
    setlinebuf(stdout);

    char pattern[] = P_tmpdir "/loftkeeper-simulation-XXXXXX", folder[PATH_MAX];
    struct counters *counters =
        mmap(NULL, sizeof *counters, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (counters == MAP_FAILED || !mkdtemp(pattern) || !realpath(pattern, folder)) {
        perror("cannot set up");
        return EXIT_FAILURE;
    }
    bool clean = play_all(&options, words[0], folder, counters);
    nftw(folder, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
    return clean ? EXIT_SUCCESS : EXIT_FAILURE;
}
