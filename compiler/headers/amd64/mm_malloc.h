/* Aligned allocation. */
#ifndef _MM_MALLOC_H_INCLUDED
#define _MM_MALLOC_H_INCLUDED

#include <stdlib.h>

#ifdef _WIN32
#include <malloc.h> /* which may define these names as macros */

static __inline void *(_mm_malloc)(size_t __size, size_t __alignment) { return _aligned_malloc(__size, __alignment); }
static __inline void (_mm_free)(void *__block) { _aligned_free(__block); }
#else
/* posix_memalign under another name, as a strict dialect hides the declaration. */
extern int __gob_memalign(void **, size_t, size_t) __asm__("posix_memalign");

static __inline void *_mm_malloc(size_t __size, size_t __alignment) {
  void *__block;
  return __gob_memalign(&__block, __alignment < sizeof __block ? sizeof __block : __alignment, __size) ? NULL : __block;
}

static __inline void _mm_free(void *__block) { free(__block); }
#endif

#endif
