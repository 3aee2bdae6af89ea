#pragma STDC FENV_ACCESS ON
#define ROUNDING
#include "rounding.h"
