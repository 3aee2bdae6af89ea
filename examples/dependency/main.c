#include <shapes.h>
#include <stdio.h>
#include <sum.h>

int main(void) {
    printf("perimeter %d\n", sum(3 + 4, (int)shapes_diagonal(3, 4)));
    return 0;
}
