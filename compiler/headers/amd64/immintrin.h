/* Every intrinsic that gob has for amd64. */
#ifndef _IMMINTRIN_H_INCLUDED
#define _IMMINTRIN_H_INCLUDED

#include <avx2intrin.h>
#include <fmaintrin.h>
#include <shaintrin.h>
#include <wmmintrin.h>
#include <x86gprintrin.h>

#endif
