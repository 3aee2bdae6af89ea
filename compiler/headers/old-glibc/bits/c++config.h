/* libstdc++ was configured for a newer glibc. Its headers can do without what the older one lacks. */
#include_next <bits/c++config.h>

#if __GLIBC_MINOR__ < 30
#undef _GLIBCXX_USE_PTHREAD_COND_CLOCKWAIT
#undef _GLIBCXX_USE_PTHREAD_MUTEX_CLOCKLOCK
#undef _GLIBCXX_USE_PTHREAD_RWLOCK_CLOCKLOCK
#endif
