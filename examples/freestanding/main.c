#include <stdint.h>

int main(int argc, char **argv) {
    unsigned __int128 big = (unsigned __int128)42 << 64;
    return (uint8_t)((big / (unsigned)argc) >> 64);
}
