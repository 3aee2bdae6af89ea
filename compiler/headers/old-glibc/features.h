/* glibc's headers, as far as they can speak for the older release 2.__GOB_GLIBC_MINOR__. */
#include_next <features.h>

#if defined __GOB_GLIBC_MINOR__ && defined __GLIBC_MINOR__ && __GLIBC_MINOR__ > __GOB_GLIBC_MINOR__
#undef __GLIBC_MINOR__
#define __GLIBC_MINOR__ __GOB_GLIBC_MINOR__

/* SIGSTKSZ would ask sysconf a question that it cannot answer. */
#if __GLIBC_MINOR__ < 34
#undef __USE_DYNAMIC_STACK_SIZE
#endif

/* strtol and scanf would be their C23 variants. The macro was renamed in 2.40. */
#if __GLIBC_MINOR__ < 38
#undef __GLIBC_USE_C2X_STRTOL
#define __GLIBC_USE_C2X_STRTOL 0
#undef __GLIBC_USE_C23_STRTOL
#define __GLIBC_USE_C23_STRTOL 0
#endif
#endif
