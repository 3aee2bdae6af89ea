#include <count.h>
#include <stdio.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: words TEXT\n", stderr);
        return 2;
    }
    printf("%d\n", count_words(argv[1]));
    return 0;
}
