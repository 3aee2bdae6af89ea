#include <greet/greet.h>

void shout(const char *text);

void greet(const char *whom) {
    shout("hello, ");
    shout(whom);
    shout("\n");
}
