// flags: -frounding-math
#define ROUNDING
#include "rounding.h"
