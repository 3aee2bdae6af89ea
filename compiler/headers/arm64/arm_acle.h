/* The CRC-32 instructions. */
#ifndef _GCC_ARM_ACLE_H
#define _GCC_ARM_ACLE_H

#include <stdint.h>

#define __GOB_CRC(name, T, text) \
  static __inline __attribute__((__always_inline__, __artificial__, __unused__)) uint32_t name(uint32_t __crc, \
      T __data) { \
    __asm__(text : "+r"(__crc) : "r"(__data)); \
    return __crc; \
  }
__GOB_CRC(__crc32b, uint8_t, "crc32b %w0,%w0,%w1")
__GOB_CRC(__crc32h, uint16_t, "crc32h %w0,%w0,%w1")
__GOB_CRC(__crc32w, uint32_t, "crc32w %w0,%w0,%w1")
__GOB_CRC(__crc32d, uint64_t, "crc32x %w0,%w0,%x1")
__GOB_CRC(__crc32cb, uint8_t, "crc32cb %w0,%w0,%w1")
__GOB_CRC(__crc32ch, uint16_t, "crc32ch %w0,%w0,%w1")
__GOB_CRC(__crc32cw, uint32_t, "crc32cw %w0,%w0,%w1")
__GOB_CRC(__crc32cd, uint64_t, "crc32cx %w0,%w0,%x1")

#endif
