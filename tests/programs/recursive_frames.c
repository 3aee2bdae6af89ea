/* Inlining does not put a callee's buffer into each frame of a recursion, whether direct, mutual or through a pointer. */
#include <stdio.h>
#include "check.h"

#define LEAF(name, size) static int name(int n) { char text[size]; snprintf(text, sizeof text, "%d", n); return text[0]; }
LEAF(large, 1000) LEAF(mutual_leaf, 200) LEAF(pointer_leaf, 200)

static char *deepest;
__attribute__((noinline)) static void note(void) { deepest = __builtin_frame_address(0); }
__attribute__((noinline)) static int use(int n) { return OPAQUE(n); }

__attribute__((noinline)) static int direct(int n) { return n ? use(direct(n - 1)) : (note(), large(n)); }

__attribute__((noinline)) static int odd(int n);
__attribute__((noinline)) static int even(int n) { return n ? use(odd(n - 1)) : (note(), mutual_leaf(n)); }
__attribute__((noinline)) static int odd(int n) { return use(even(n - 1)); }

static int indirect(int n);
static int (*volatile again)(int) = indirect;
static int indirect(int n) { return n ? use(again(n - 1)) : (note(), pointer_leaf(n)); }

int main(void) {
  enum { depth = 1000, most_a_level = 80 };
  int (*walks[])(int) = {direct, even, indirect};
  for (int i = 0; i < 3; i++) {
    CHECK(OPAQUE(walks[i])(depth) == '0');
    CHECK((char *)__builtin_frame_address(0) - deepest < depth * most_a_level);
  }
}
