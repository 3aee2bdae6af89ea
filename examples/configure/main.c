#include <stdio.h>

#include "about.h"
#include "config.h"

#ifdef HAVE_WINDOWS_H
#error this is Linux
#endif

int main(void) {
    printf("version %s, trace %d, memmem %d, tm_zone %d, expect %d, long %d\n",
           VERSION, TRACE, HAVE_MEMMEM, HAVE_TM_ZONE, HAVE_EXPECT, SIZEOF_LONG);
    return 0;
}
