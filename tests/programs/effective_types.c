/* A store gives allocated memory a new type (C17 6.5p6), so types never reorder stores or hide them from a byte read. */
#include <stdlib.h>
#include <string.h>
#include "check.h"

#define APART __attribute__((noinline)) static

struct link { struct link *next; };
struct record { long id; };
typedef int __attribute__((may_alias)) any_int;

APART int read_byte(unsigned *word, float *f) { *word = 0x11; *f = 2; return ((unsigned char *)word)[3]; }
APART int compare(int *i, float *f) { *i = 1; *f = 0; return memcmp(i, "\0\0\0", 4) != 0; }
APART int read_any(int *i, float *f) { *i = 1; *f = 0; return *(any_int *)i; }
APART struct record read_whole(struct link *n, struct record *r) { n->next = 0; r->id = 6; return *(struct record *)n; }

APART int read_again(int *i, float *f) {
  int old = *i, now;
  *f = 2;
  memcpy(&now, i, sizeof now);
  return now != old;
}

APART int read_after_branch(int *i, float *f, int which) {
  *i = 1;
  if (which) *f = 0;
  return *(any_int *)i;
}

APART int read_after_loop(int *i, float *f, int n) {
  *i = 1;
  for (int k = 0; k < n; k++) f[k] = 0;
  return *(any_int *)i;
}

/* The first store is overwritten, but read on the way. */
APART float store_is_seen(void *p, float *f) {
  float *same = p;
  *same = 3;
  float seen = *f;
  int *i = p;
  *i = 0;
  return seen;
}

APART void float_lasts(int *i, float *f, int n) {
  for (int k = 0; k < n; k++) { *i = k; f[k & 1] = 2; }
}

APART int total_bytes(int *i, float *f, int n) {
  int total = 0;
  for (int k = 0; k < n; k++) { *i = 1; f[k & 1] = 0; total += *(any_int *)i; }
  return total;
}

APART void fill_both(int *i, float *f, int n) {
  for (int k = 0; k < n; k++) { i[k] = k; f[k] = 2; }
}

/* Each float takes the place of an int that has already been read. */
APART int convert_behind(float *f, int *i, int n) {
  int total = 0;
  for (int k = 0; k < n; k++) { f[k] = 2; total += i[k]; }
  return total;
}

int main(void) {
  enum { two = 0x40000000, count = 40 };
  void *p = OPAQUE(calloc(count + 1, 8));
  int *ints = p;
  CHECK(read_byte(p, OPAQUE(p)) == 0x40);
  CHECK(compare(p, OPAQUE(p)) == 0);
  CHECK(read_any(p, OPAQUE(p)) == 0);
  CHECK(read_whole(p, OPAQUE(p)).id == 6);
  *ints = 3;
  CHECK(read_again(p, OPAQUE(p)) == 1);
  CHECK(read_after_branch(p, OPAQUE(p), 1) == 0);
  CHECK(read_after_loop(p, OPAQUE(p), 3) == 0);
  CHECK(store_is_seen(p, OPAQUE(p)) == 3);
  float_lasts(p, OPAQUE(p), 5);
  CHECK(*(any_int *)p == two);
  CHECK(total_bytes(p, OPAQUE(p), 5) == 2);
  fill_both(p, OPAQUE((float *)p + 1), count);
  CHECK(ints[5] == 5 && ((any_int *)p)[count] == two);
  for (int k = 0; k <= count; k++) ints[k] = 1;
  CHECK(convert_behind(p, OPAQUE(ints + 1), count) == count);
  free(p);
}
