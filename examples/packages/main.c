#include <stdio.h>
#ifdef HAVE_ZLIB
#include <zlib.h>
#endif

int main(void) {
#ifdef HAVE_ZLIB
    printf("crc32 %08lx\n", crc32(0, (const Bytef *)"123456789", 9));
#else
    puts("built without zlib");
#endif
    return 0;
}
