// Prints Unicode's table of confusable characters (UTS 39) as C, for server/base/unicode.c. It runs
// during the build and reads the table from ICU, so that loftd itself needs no ICU.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>

enum { PROTOTYPE_BYTES_MAX = 64, TABLE_BYTES_MAX = 1024 * 1024 };

static void exit_on_failure(UErrorCode status)
{
    if (U_SUCCESS(status))
        return;
    fprintf(stderr, "confusables: %s\n", u_errorName(status));
    exit(EXIT_FAILURE);
}

// Writes the character's prototype, and returns its length. That is 0 if it stands for itself.
static size_t find_prototype(const USpoofChecker *checker, UChar32 code,
                             char prototype[PROTOTYPE_BYTES_MAX + 1])
{
    // A character that decomposes is never looked up, since its parts are.
    if (!U_IS_UNICODE_CHAR(code) || !u_getIntPropertyValue(code, UCHAR_NFD_QUICK_CHECK))
        return 0;
    uint8_t encoded[U8_MAX_LENGTH + 1] = {0};
    int32_t length = 0;
    U8_APPEND_UNSAFE(encoded, length, (uint32_t)code);
    const char *character = (const char *)encoded;

    UErrorCode status = U_ZERO_ERROR;
    length = uspoof_getSkeletonUTF8(checker, 0, character, length, prototype, PROTOTYPE_BYTES_MAX,
                                    &status);
    exit_on_failure(status);
    prototype[length] = '\0';
    return strcmp(prototype, character) == 0 ? 0 : (size_t)length;
}

// The table holds offsets into one text. Pointers would have to be relocated at each start.
static void print_table(const USpoofChecker *checker)
{
    static char prototypes[TABLE_BYTES_MAX];
    size_t used = 0;
    printf("static const struct confusable confusables[] = {\n");
    for (UChar32 code = 1; code <= UCHAR_MAX_VALUE; code++) {
        if (used + PROTOTYPE_BYTES_MAX >= sizeof prototypes)
            exit_on_failure(U_BUFFER_OVERFLOW_ERROR);
        size_t length = find_prototype(checker, code, prototypes + used);
        if (length > 0) {
            printf("    {0x%X, %zu},\n", (unsigned)code, used);
            used += length + 1;
        }
    }
    printf("};\nstatic const char prototype_texts[] = \"");
    for (size_t i = 0; i < used; i++)
        printf("\\x%02x", (unsigned char)prototypes[i]);
    printf("\";\n");
}

int main(void)
{
    UErrorCode status = U_ZERO_ERROR;
    USpoofChecker *checker = uspoof_open(&status);
    exit_on_failure(status);

    printf("#define CONFUSABLES_VERSION \"%s\"\n", U_UNICODE_VERSION);
    printf("enum { PROTOTYPE_BYTES_MAX = %d };\n", PROTOTYPE_BYTES_MAX);
    print_table(checker);
    uspoof_close(checker);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
