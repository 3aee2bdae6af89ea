/* With an argument this reads past its array, which --profile=asan catches. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int *numbers = calloc(2, sizeof *numbers);
    printf("%d\n", numbers[argc]);
    free(numbers);
    return 0;
}
