/* What every sanitizer's runtime offers to the program. */
#ifndef SANITIZER_COMMON_INTERFACE_DEFS_H
#define SANITIZER_COMMON_INTERFACE_DEFS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

void __sanitizer_set_report_path(const char *__path);
void __sanitizer_set_report_fd(void *__fd);
void __sanitizer_set_death_callback(void (*__callback)(void));
void __sanitizer_report_error_summary(const char *__summary);
void __sanitizer_print_stack_trace(void);
void __sanitizer_print_memory_profile(size_t __top_percent, size_t __most_contexts);
void __sanitizer_symbolize_pc(void *__pc, const char *__format, char *__out, size_t __size);
void __sanitizer_symbolize_global(void *__data, const char *__format, char *__out, size_t __size);
int __sanitizer_acquire_crash_state(void);

uint16_t __sanitizer_unaligned_load16(const void *__p);
uint32_t __sanitizer_unaligned_load32(const void *__p);
uint64_t __sanitizer_unaligned_load64(const void *__p);
void __sanitizer_unaligned_store16(void *__p, uint16_t __value);
void __sanitizer_unaligned_store32(void *__p, uint32_t __value);
void __sanitizer_unaligned_store64(void *__p, uint64_t __value);

/* A container may use its storage only up to a middle. */
void __sanitizer_annotate_contiguous_container(const void *__begin, const void *__end, const void *__old_middle,
                                               const void *__new_middle);
int __sanitizer_verify_contiguous_container(const void *__begin, const void *__middle, const void *__end);
const void *__sanitizer_contiguous_container_find_bad_address(const void *__begin, const void *__middle,
                                                              const void *__end);

/* These two go round a switch to another stack. */
void __sanitizer_start_switch_fiber(void **__fake_stack, const void *__bottom, size_t __size);
void __sanitizer_finish_switch_fiber(void *__fake_stack, const void **__old_bottom, size_t *__old_size);

#ifdef __cplusplus
}
#endif
#endif
