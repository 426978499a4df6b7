// Prints Unicode's table of confusable characters (UTS 39) as C, for server/base/unicode.c. It runs
// during the build and reads the table from ICU, so that loftd itself needs no ICU.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>

enum { PROTOTYPE_BYTES_MAX = 64 };

static void exit_on_failure(UErrorCode status)
{
    if (U_SUCCESS(status))
        return;
    fprintf(stderr, "confusables: %s\n", u_errorName(status));
    exit(EXIT_FAILURE);
}

static void print_if_confusable(const USpoofChecker *checker, UChar32 code)
{
    uint8_t encoded[U8_MAX_LENGTH + 1] = {0};
    int32_t length = 0;
    U8_APPEND_UNSAFE(encoded, length, (uint32_t)code);
    const char *character = (const char *)encoded;
    char prototype[PROTOTYPE_BYTES_MAX + 1] = {0};
    UErrorCode status = U_ZERO_ERROR;
    uspoof_getSkeletonUTF8(checker, 0, character, length, prototype, PROTOTYPE_BYTES_MAX, &status);
    exit_on_failure(status);
    if (!prototype[0] || strcmp(prototype, character) == 0)
        return;

    printf("    {0x%X, \"", (unsigned)code);
    for (const char *byte = prototype; *byte; byte++)
        printf("\\x%02x", (unsigned char)*byte);
    printf("\"},\n");
}

int main(void)
{
    UErrorCode status = U_ZERO_ERROR;
    USpoofChecker *checker = uspoof_open(&status);
    exit_on_failure(status);

    printf("#define CONFUSABLES_VERSION \"%s\"\n", U_UNICODE_VERSION);
    printf("enum { PROTOTYPE_BYTES_MAX = %d };\n", PROTOTYPE_BYTES_MAX);
    printf("static const struct confusable confusables[] = {\n");
    // A character that decomposes is never looked up, since its parts are.
    for (UChar32 code = 1; code <= UCHAR_MAX_VALUE; code++) {
        if (U_IS_UNICODE_CHAR(code) && u_getIntPropertyValue(code, UCHAR_NFD_QUICK_CHECK))
            print_if_confusable(checker, code);
    }
    printf("};\n");
    uspoof_close(checker);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
