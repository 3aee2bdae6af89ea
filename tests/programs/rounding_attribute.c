#define ROUNDING __attribute__((optimize("rounding-math")))
#include "rounding.h"
