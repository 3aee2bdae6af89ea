#include <stdio.h>

#include "stamp.h"

extern const char *const words[];

int main(void) {
    for (int i = 0; words[i]; i++)
        printf("%s ", words[i]);
    printf("(%s)\n", STAMP);
    return 0;
}
