__attribute__((symver("f"))) void no_version(void) {} // 16 error: the argument of 'symver' must be NAME@VERSION or NAME@@VERSION, not "f"
__attribute__((symver("f@@@V1"))) void three(void) {} // 16 error: the argument of 'symver' must be NAME@VERSION or NAME@@VERSION, not "f@@@V1"
__attribute__((symver("f@V1"))) void first(void);
__attribute__((symver("f@V1"))) void first(void) {}
__attribute__((symver("f@V1"))) void second(void) {} // 38 error: 'second' cannot have the version f@V1: 'first' has it already
__attribute__((symver("g@V1"), used)) static void local(void) {} // 51 error: 'local' cannot have the version g@V1: it is static
__attribute__((symver("h@V1"), visibility("hidden"))) void hidden(void) {} // 60 error: 'hidden' cannot have the version h@V1: its visibility is not default
__attribute__((symver("i@V1"), common)) int merged; // 45 error: 'merged' cannot have the version i@V1: it is a common symbol
__attribute__((constructor)) int variable; // 34 warning: 'constructor' and 'destructor' apply only to functions
__attribute__((unavailable)) int gone;
int *use = &gone; // 13 error: 'gone' is unavailable
__attribute__((no_reorder)) int ordered; // 33 error: attribute 'no_reorder' is not supported in a file with top-level asm
__asm__("");
typedef char wide __attribute__((aligned(64)));
wide lowered __attribute__((aligned(8)));
_Static_assert(__alignof__(lowered) == 8, "");
#pragma GCC pop_options // 2 warning: '#pragma GCC pop_options' has no matching push
#pragma STDC FENV_ACCESS MAYBE // 2 warning: '#pragma STDC FENV_ACCESS' needs ON, OFF or DEFAULT
__attribute__((symver("j@V1"), symver("j@V1"))) int twice = 1; // 32 error: the version j@V1 is given twice
void late(void) {}
void late(void) __attribute__((section("late"))); // 6 error: attribute 'section' is not supported after the definition of 'late'
void late(void) __attribute__((noinline)); // 6 warning: attributes that change the code of 'late' are ignored after its definition
