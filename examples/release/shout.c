#include <ctype.h>
#include <stdio.h>

void shout(const char *text) {
    while (*text)
        putchar(toupper((unsigned char)*text++));
}
