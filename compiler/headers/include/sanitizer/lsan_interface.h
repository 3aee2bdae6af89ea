/* What LeakSanitizer's runtime offers to the program. */
#ifndef SANITIZER_LSAN_INTERFACE_H
#define SANITIZER_LSAN_INTERFACE_H

#include <sanitizer/common_interface_defs.h>

#ifdef __cplusplus
extern "C" {
#endif

void __lsan_disable(void);
void __lsan_enable(void);
void __lsan_ignore_object(const void *__p);
void __lsan_register_root_region(const void *__start, size_t __size);
void __lsan_unregister_root_region(const void *__start, size_t __size);
void __lsan_do_leak_check(void);
int __lsan_do_recoverable_leak_check(void);

/* The program may define these. */
int __lsan_is_turned_off(void);
const char *__lsan_default_options(void);
const char *__lsan_default_suppressions(void);

#ifdef __cplusplus
}

namespace __lsan {
struct ScopedDisabler {
  ScopedDisabler() { __lsan_disable(); }
  ~ScopedDisabler() { __lsan_enable(); }
};
}
#endif
#endif
