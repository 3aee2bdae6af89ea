/* MMX's type, which some SSE intrinsics point at. gob has no MMX operations. */
#ifndef _MMINTRIN_H_INCLUDED
#define _MMINTRIN_H_INCLUDED

#include <gob_x86.h>

__GOB_REGISTER(__m64, int, 8)

#endif
