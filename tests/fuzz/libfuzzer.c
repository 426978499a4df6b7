// Hands libFuzzer's inputs to a target.

#include "fuzz/harness/target.h"

#include <stdint.h>

int LLVMFuzzerInitialize(const int *argc, char **const *argv)
{
    (void)argc, (void)argv;
    target_prepare();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    target_run((struct span){(const char *)data, size});
    return 0;
}
