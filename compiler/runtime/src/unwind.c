// The Itanium C++ ABI's unwinding interface. Static glibc needs it for pthread_cancel and backtrace.

typedef int stop_function(int version, int actions, u64 kind, exception *, frame *, void *argument);

struct exception {
  u64 kind;
  void (*destroy)(int reason, exception *);
  stop_function *stop; // of a forced unwind
  u64 goal;            // its argument, or else the identity of the frame with the handler
};

API u64 _Unwind_GetGR(frame *f, int number) { return register_value(f, number); }
API void _Unwind_SetGR(frame *f, int number, u64 value) { f->registers[slot_of(number)] = value; }
API u64 _Unwind_GetIP(frame *f) { return f->registers[PC]; }
API u64 _Unwind_GetIPInfo(frame *f, int *interrupted) { *interrupted = f->interrupted; return f->registers[PC]; }
API u64 _Unwind_GetCFA(frame *f) { return f->registers[SP]; }
API u64 _Unwind_GetLanguageSpecificData(frame *f) { return f->function.table; }
API u64 _Unwind_GetRegionStart(frame *f) { return f->function.start; }
// Neither ABI encodes pointers relative to these.
API u64 _Unwind_GetDataRelBase(frame *f) { return 0; }
API u64 _Unwind_GetTextRelBase(frame *f) { return 0; }

// A landing pad expects the arguments of the call that threw to have been popped.
API void _Unwind_SetIP(frame *f, u64 pc) {
  rules r;
  find_rules(f, &r);
  f->registers[SP] += r.pushed_arguments;
  f->registers[PC] = pc;
}

API u64 _Unwind_FindEnclosingFunction(u64 pc) {
  description d;
  find_function(pc - 1, &d);
  return d.start;
}

API void _Unwind_DeleteException(exception *e) {
  if (e->destroy)
    e->destroy(FOREIGN_CAUGHT, e);
}

// Declares the frame of the caller of the function that uses it.
#define CALLER(f) \
  frame f = {0}; \
  __gob_capture(f.registers); \
  locate(&f); \
  step(&f)

// An interrupted leaf function may share its caller's stack pointer.
static u64 identity(const frame *f) { return f->registers[SP] - f->interrupted; }

// The second phase. It returns only if nothing catches or cleans up.
static int clean_up(exception *e, frame *f) {
  for (int more = 1;; more = step(f)) {
    int actions = CLEAN_UP | (e->stop ? FORCED : identity(f) == e->goal ? HANDLER_FRAME : 0);
    if (e->stop && e->stop(1, actions | (more ? 0 : LAST_FRAME), e->kind, e, f, (void *)e->goal) != NO_REASON)
      return PHASE2_ERROR;
    if (!more)
      return e->stop ? END_OF_STACK : PHASE2_ERROR;
    int reason = f->function.personality ? f->function.personality(1, actions, e->kind, e, f) : CONTINUE_UNWIND;
    if (reason == INSTALL_CONTEXT)
      __gob_install(f->registers);
    if (reason != CONTINUE_UNWIND)
      return PHASE2_ERROR;
  }
}

static int throw(exception *e, frame *thrower) {
  frame f = *thrower;
  do {
    int reason = f.function.personality ? f.function.personality(1, SEARCH, e->kind, e, &f) : CONTINUE_UNWIND;
    if (reason == HANDLER_FOUND) {
      e->stop = 0;
      e->goal = identity(&f);
      return clean_up(e, thrower);
    }
    if (reason != CONTINUE_UNWIND)
      return PHASE1_ERROR;
  } while (step(&f));
  return END_OF_STACK;
}

API int _Unwind_RaiseException(exception *e) {
  CALLER(f);
  return throw(e, &f);
}

API int _Unwind_ForcedUnwind(exception *e, stop_function *stop, void *argument) {
  CALLER(f);
  e->stop = stop;
  e->goal = (u64)argument;
  return clean_up(e, &f);
}

API void _Unwind_Resume(exception *e) {
  CALLER(f);
  clean_up(e, &f);
  __builtin_trap();
}

API int _Unwind_Resume_or_Rethrow(exception *e) {
  CALLER(f);
  return e->stop ? clean_up(e, &f) : throw(e, &f);
}

API int _Unwind_Backtrace(int (*visit)(frame *, void *), void *argument) {
  CALLER(f);
  do {
    if (visit(&f, argument) != NO_REASON)
      return PHASE1_ERROR;
  } while (step(&f));
  return END_OF_STACK;
}
