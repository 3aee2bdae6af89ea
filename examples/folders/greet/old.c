#include <stdio.h>

void greet(whom)
    const char *whom;
{
    int restrict = printf("hello, %s\n", whom); /* not yet a keyword */
    (void)restrict;
}
