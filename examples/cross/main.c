#include <stdio.h>

unsigned swap_bytes(unsigned value);

int main(void) {
    printf("%s: %x\n", PLATFORM, swap_bytes(0x11223344));
    return 0;
}
