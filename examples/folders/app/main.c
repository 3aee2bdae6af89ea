#include <greet.h>

int main(void) {
    greet("folders");
    return 0;
}
