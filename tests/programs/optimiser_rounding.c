// flags: -frounding-math -lm
#include <fenv.h>
#include "check.h"

int main(void)
{
	double one = OPAQUE(1.0), three = OPAQUE(3.0);
	fesetround(FE_UPWARD);
	double above = one / three;
	fesetround(FE_DOWNWARD);
	double below = one / three;
	fesetround(FE_TONEAREST);
	CHECK(below < above);
}
