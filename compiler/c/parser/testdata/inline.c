// flags: -O2
static inline int never_used(void) { return *"dropped"; }
static inline int only_in_dead_code(void) { return 0; }
static inline int callee(void) { static int calls; return calls; }
static inline int caller(void) { return callee(); }
static inline int defined_late(void);
inline int c99_only(void) { return 1; }
inline int c99_external(void) { return 2; }
extern inline __attribute__((gnu_inline)) int replaced(void) { return 3; }

int f(void) {
	return 0 && only_in_dead_code() ? 0 : caller() + defined_late() + c99_only() + replaced();
}

#pragma GCC push_options
#pragma GCC optimize("O2", "-fwrapv")
static inline int defined_late(void) { return 4; }
#pragma GCC pop_options
extern int c99_external(void);
int replaced(void) { return 5; }
