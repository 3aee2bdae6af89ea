/* What a program that is built with --coverage may call. */
#ifndef GCC_GCOV_H
#define GCC_GCOV_H

#ifdef __cplusplus
extern "C" {
#endif

void __gcov_dump(void);  /* saves the counts so far */
void __gcov_reset(void); /* forgets them */

#ifdef __cplusplus
}
#endif
#endif
