// The Itanium C++ ABI's unwinding interface, over Windows' structured exceptions. The codes and their parameters are
// those of gcc's runtime, so an exception passes between modules that either compiler linked.
//
// Windows searches for a handler, and then unwinds to it, calling each frame's handler on the way. A cleanup is a
// landing pad like any other, so its frame has to become the target: the handler raises a second exception, which
// that same frame takes, and the pad's _Unwind_Resume goes on towards the first target.

enum { THROWN = 0x20474343, STOP_TO_CLEAN_UP = 0x21474343 };
enum { NOT_CONTINUABLE = 1, UNWINDING = 2, EXIT_UNWIND = 4, AT_TARGET = 0x20 };
enum { CONTINUE_SEARCH = 1 };

typedef struct { u64 frame, pad, selector; } destination;

typedef struct exception {
  u64 kind;
  void (*destroy)(int reason, struct exception *);
  u64 unused;
  destination handler;
  u64 more_unused[2];
} exception;

typedef struct { exception *thrown; destination to; } parameters;

// EXCEPTION_RECORD, CONTEXT, RUNTIME_FUNCTION and DISPATCHER_CONTEXT, as far as they matter here.
typedef struct { u32 code, flags; void *nested, *address; u32 count; parameters given; u64 rest[11]; } record;
typedef struct __attribute__((aligned(16))) { u64 header[15], rax, rcx, rdx, rbx, rsp, others[11], rip, rest[122]; } context;
typedef struct { u32 start, end, unwind; } function_entry;
typedef struct {
  u64 pc, image;
  function_entry *function;
  u64 establisher, target;
  context *registers;
  void *handler, *table, *history;
} dispatcher;

#define IMPORTED __attribute__((dllimport))
IMPORTED void RaiseException(u32 code, u32 flags, u32 count, const parameters *), RtlCaptureContext(context *);
IMPORTED void RtlUnwindEx(u64 frame, u64 pc, record *, void *rax, context *scratch, void *history);
IMPORTED function_entry *RtlLookupFunctionEntry(u64 pc, u64 *image, void *history);
IMPORTED void *RtlVirtualUnwind(u32 kind, u64 image, u64 pc, function_entry *, context *, void **table, u64 *frame, void *);

typedef struct { u64 sp, pc, results[2]; dispatcher *dispatcher; } frame;
typedef int personality(int version, int actions, u64 kind, exception *, frame *);

API u64 _Unwind_GetGR(frame *f, int number) { return f->results[number]; }
API void _Unwind_SetGR(frame *f, int number, u64 value) { f->results[number] = value; }
API u64 _Unwind_GetIP(frame *f) { return f->pc; }
API u64 _Unwind_GetIPInfo(frame *f, int *interrupted) { *interrupted = 0; return f->pc; }
API void _Unwind_SetIP(frame *f, u64 pc) { f->pc = pc; }
API u64 _Unwind_GetCFA(frame *f) { return f->sp; }
API u64 _Unwind_GetLanguageSpecificData(frame *f) { return (u64)f->dispatcher->table; }
API u64 _Unwind_GetRegionStart(frame *f) { return f->dispatcher->image + f->dispatcher->function->start; }
API u64 _Unwind_GetDataRelBase(frame *f) { return 0; }
API u64 _Unwind_GetTextRelBase(frame *f) { return f->dispatcher->image; }

API void _Unwind_DeleteException(exception *e) {
  if (e->destroy)
    e->destroy(FOREIGN_CAUGHT, e);
}

// A language's handler calls this with its personality routine.
API int _GCC_specific_handler(record *r, u64 establisher, context *scratch, dispatcher *d, personality *ask) {
  parameters *given = &r->given;
  if (r->code != THROWN && r->code != STOP_TO_CLEAN_UP)
    return CONTINUE_SEARCH;
  if (r->flags & AT_TARGET) {
    d->registers->rdx = given->to.selector;
    return CONTINUE_SEARCH;
  }
  exception *e = given->thrown;
  if (r->code == STOP_TO_CLEAN_UP) {
    if (given->to.frame == establisher)
      RtlUnwindEx(establisher, given->to.pad, r, e, scratch, d->history);
    return CONTINUE_SEARCH;
  }

  frame f = {.sp = d->registers->rsp, .pc = d->pc, .dispatcher = d};
  int is_unwinding = r->flags & (UNWINDING | EXIT_UNWIND);
  int reason = ask(1, is_unwinding ? CLEAN_UP : SEARCH, e->kind, e, &f);
  if (reason == CONTINUE_UNWIND)
    return CONTINUE_SEARCH;
  if (reason == HANDLER_FOUND)
    reason = ask(1, CLEAN_UP | HANDLER_FRAME, e->kind, e, &f);
  if (reason == INSTALL_CONTEXT) {
    given->to = (destination){establisher, f.pc, f.results[1]};
    r->count = 4;
    if (is_unwinding)
      RaiseException(STOP_TO_CLEAN_UP, NOT_CONTINUABLE, r->count, given);
    e->handler = given->to;
    RtlUnwindEx(establisher, f.pc, r, e, scratch, d->history);
  }
  __builtin_trap();
}

// If nothing catches the exception, the filter of mingw-w64's start code lets this return.
API int _Unwind_RaiseException(exception *e) {
  e->unused = 0;
  RaiseException(THROWN, 0, 1, &(parameters){e});
  return END_OF_STACK;
}

API int _Unwind_Resume_or_Rethrow(exception *e) { return _Unwind_RaiseException(e); }

API void _Unwind_Resume(exception *e) {
  record r = {.code = THROWN, .flags = NOT_CONTINUABLE, .count = 4, .given = {e, e->handler}};
  context scratch;
  RtlCaptureContext(&scratch);
  RtlUnwindEx(e->handler.frame, e->handler.pad, &r, e, &scratch, 0);
  __builtin_trap();
}

API int _Unwind_Backtrace(int (*visit)(frame *, void *), void *argument) {
  context c;
  dispatcher d = {.registers = &c};
  RtlCaptureContext(&c);
  for (int is_own = 1; (d.function = RtlLookupFunctionEntry(c.rip, &d.image, 0)); is_own = 0) {
    frame f = {.sp = c.rsp, .pc = c.rip, .dispatcher = &d};
    RtlVirtualUnwind(0, d.image, c.rip, d.function, &c, &d.table, &d.establisher, 0);
    if (!is_own && visit(&f, argument) != NO_REASON)
      return PHASE1_ERROR;
  }
  return END_OF_STACK;
}
