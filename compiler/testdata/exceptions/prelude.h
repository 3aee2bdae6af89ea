// The generated programs are written in these macros, which mean the same in two languages.
// g++ reads them as C++. gob reads them as C with calls of mark_ functions, which the test
// turns into the nodes that a C++ front end would make.
#ifdef __cplusplus
extern "C" {
#endif
struct pair { long first, second; };
extern unsigned long trace;
int risky(int); // these may throw an int, a long or a char
double risky_double(double);
long double risky_extended(int);
struct pair risky_pair(int);
int risky_many(int, int, int, int, int, int, int, int, int, int);
int note(int) __attribute__((nothrow));
int touch(char *);
int calm(int); // might throw, but never does
void fail(int) __attribute__((noreturn));

static inline int nothing(int *p) { return 0; }
static inline int count(int *p) { trace = trace * 5 + *p; return 0; }
static inline int report(int *p) { return note(*p); }
static inline int gamble(int *p) { return risky(*p); }

#ifdef __cplusplus
}
template <int (*release)(int *)> struct Guard {
	int value;
	~Guard() noexcept(false) { release(&value); }
};
struct Pending {
	int *armed, value;
	~Pending() { if (*armed) note(value); }
};
#define GUARD(name, release, e) Guard<release> name##_guard{e}; int &name = name##_guard.value;
#define FULL(e) (e)
#define TEMPORARY(t, release, e) (Guard<release>{e}.value)
#define PARTIAL(t, id, e) (t = 1, Pending{&t, id}, e, t = 0, id)
#define MUST_NOT_THROW(e) [&]() noexcept { return e; }()
#define TRY { try {
#define CATCH(type, info) } catch (type &object) { type *caught = &object;
#define CATCH_ALL } catch (...) {
#define END_TRY } }
#define RETHROW throw;
#define NOEXCEPT noexcept {
#define THROW_ONLY_INT throw(int) {
#define END_THROW_ONLY_INT }
#define LINK_ONCE inline
// It would fit in registers, but is not trivial to copy.
struct held {
	held *self;
	int value;
	held(int value) : self(this), value(value) {}
	held(const held &);
};
#define HELD(name, call) held name = call;
#define RETURN_HELD(e) return held(e);
extern "C" held risky_held(int);
#else
int mark_full(int), mark_temporary(int), mark_partial(int, int), mark_leave(int), mark_must_not_throw(int);
int mark_try(void **), mark_catch(void *), mark_catch_all(void), mark_filter(void *), mark_noexcept(void);
extern char _ZTIi[], _ZTIl[], _ZTIc[];
void *__cxa_begin_catch(void *) __attribute__((nothrow));
void __cxa_end_catch(void);
void __cxa_rethrow(void) __attribute__((noreturn));
void __cxa_call_unexpected(void *) __attribute__((noreturn));
static inline void end_catch(void *caught) { __cxa_end_catch(); }
#define GUARD(name, release, e) int name __attribute__((cleanup(release))) = e;
#define FULL(e) mark_full(e)
#define TEMPORARY(t, release, e) (t = (e), mark_temporary(release(&t)), t)
#define PARTIAL(t, id, e) (mark_partial(id, note(id)), e, mark_leave(id), id)
#define MUST_NOT_THROW(e) mark_must_not_throw(e)
#define TRY { void *exception; if (mark_try(&exception)) {
#define HANDLER(type, name) { type *name __attribute__((cleanup(end_catch))) = __cxa_begin_catch(exception);
#define CATCH(type, info) } else if (mark_catch(info)) HANDLER(type, caught)
#define CATCH_ALL } else if (mark_catch_all()) HANDLER(void, anything)
#define END_TRY } }
#define RETHROW __cxa_rethrow();
#define NOEXCEPT { mark_noexcept();
#define THROW_ONLY_INT { TRY
#define END_THROW_ONLY_INT } else if (mark_filter(_ZTIi)) { __cxa_call_unexpected(exception); END_TRY return 0; }
#define LINK_ONCE __attribute__((weak))
struct held { struct held *self; int value; } risky_held(int), *mark_result_address(void);
int mark_in_place(void *, struct held);
#define HELD(name, call) struct held name; mark_in_place(&name, call);
#define RETURN_HELD(e) struct held *result = mark_result_address(); result->value = e; result->self = result;
#endif
