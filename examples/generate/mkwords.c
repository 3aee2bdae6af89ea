/* Turns a list of words into a C array. */
#include <stdio.h>

int main(int argc, char **argv) {
    FILE *in = argc == 3 ? fopen(argv[1], "r") : NULL;
    FILE *out = in ? fopen(argv[2], "w") : NULL;
    if (!out) {
        fputs("usage: mkwords WORDS OUTPUT\n", stderr);
        return 1;
    }
    char word[64];
    fputs("const char *const words[] = {", out);
    while (fscanf(in, "%63s", word) == 1)
        fprintf(out, "\"%s\", ", word);
    fputs("0};\n", out);
    return fclose(out) != 0;
}
