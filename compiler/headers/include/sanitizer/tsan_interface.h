/* What ThreadSanitizer's runtime offers to the program. */
#ifndef SANITIZER_TSAN_INTERFACE_H
#define SANITIZER_TSAN_INTERFACE_H

#include <sanitizer/common_interface_defs.h>

#ifdef __cplusplus
extern "C" {
#endif

void __tsan_acquire(void *__address);
void __tsan_release(void *__address);

/* These describe a mutex of the program's own. */
enum {
  __tsan_mutex_linker_init = 1,
  __tsan_mutex_write_reentrant = 2,
  __tsan_mutex_read_reentrant = 4,
  __tsan_mutex_read_lock = 8,
  __tsan_mutex_try_lock = 16,
  __tsan_mutex_try_lock_failed = 32,
  __tsan_mutex_recursive_lock = 64,
  __tsan_mutex_recursive_unlock = 128,
  __tsan_mutex_not_static = 256
};
void __tsan_mutex_create(void *__mutex, unsigned __flags);
void __tsan_mutex_destroy(void *__mutex, unsigned __flags);
void __tsan_mutex_pre_lock(void *__mutex, unsigned __flags);
void __tsan_mutex_post_lock(void *__mutex, unsigned __flags, int __recursion);
int __tsan_mutex_pre_unlock(void *__mutex, unsigned __flags);
void __tsan_mutex_post_unlock(void *__mutex, unsigned __flags);
void __tsan_mutex_pre_signal(void *__mutex, unsigned __flags);
void __tsan_mutex_post_signal(void *__mutex, unsigned __flags);
void __tsan_mutex_pre_divert(void *__mutex, unsigned __flags);
void __tsan_mutex_post_divert(void *__mutex, unsigned __flags);

enum { __tsan_switch_to_fiber_no_sync = 1 };
void *__tsan_get_current_fiber(void);
void *__tsan_create_fiber(unsigned __flags);
void __tsan_destroy_fiber(void *__fiber);
void __tsan_switch_to_fiber(void *__fiber, unsigned __flags);
void __tsan_set_fiber_name(void *__fiber, const char *__name);

#ifdef __cplusplus
}
#endif
#endif
