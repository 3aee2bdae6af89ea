#include <math.h>
#include <shapes.h>

/* Not in the export list, so invisible outside the shared library. */
double squared(double x) {
    return x * x;
}

double shapes_diagonal(double width, double height) {
    return sqrt(squared(width) + squared(height));
}
