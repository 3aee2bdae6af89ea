// The functions that a compiler may call even when there is no C library. Stores
// are volatile so that no optimiser turns these loops back into such calls.

typedef u64 __attribute__((may_alias, aligned(1))) word;

API void *memmove(void *to, const void *from, u64 size) {
  volatile u8 *d = to;
  const u8 *s = from;
  if ((u64)d - (u64)s >= size) {
    for (; size >= 8; size -= 8, d += 8, s += 8)
      *(volatile word *)d = *(const word *)s;
    while (size--)
      *d++ = *s++;
  } else {
    for (; size >= 8; size -= 8)
      *(volatile word *)(d + size - 8) = *(const word *)(s + size - 8);
    while (size--)
      d[size] = s[size];
  }
  return to;
}

API void *memcpy(void *to, const void *from, u64 size) __attribute__((alias("memmove")));

API void *memset(void *to, int byte, u64 size) {
  volatile u8 *d = to;
  for (; size >= 8; size -= 8, d += 8)
    *(volatile word *)d = (u8)byte * 0x0101010101010101ul;
  while (size--)
    *d++ = (u8)byte;
  return to;
}

API int memcmp(const void *a, const void *b, u64 size) {
  const u8 *p = a, *q = b;
  for (; size >= 8 && *(const word *)p == *(const word *)q; size -= 8)
    p += 8, q += 8;
  for (; size > 0; size--, p++, q++)
    if (*p != *q)
      return *p - *q;
  return 0;
}
