// What a new glibc's headers and start files, and gcc's libraries that were built with them, call in it, in terms of
// what glibc 2.17 has. BASE is the architecture's first symbol version.

#define ALIAS(name, original) API extern __typeof__(original) name __attribute__((alias(#original)))
#define HIDDEN __attribute__((visibility("hidden")))

// Declares name as the first version of a function, which later releases no longer offer under its bare name.
#define FIRST_VERSION(name, original) __asm__(".symver " #name ", " #original "@" BASE)

#ifdef __x86_64__
enum { STAT_LAYOUT = 1, SYS_GETRANDOM = 318 };
#else
enum { STAT_LAYOUT = 0, SYS_GETRANDOM = 278 };
#endif

#ifdef PART_start
// Before 2.34 a program ran its own constructors, through an argument that later start files leave null. Every
// release calls that argument if it is there, and then runs none itself.
typedef void initialiser(int, char **, char **);
extern initialiser *__init_array_start[] HIDDEN, *__init_array_end[] HIDDEN;
extern initialiser _init HIDDEN __attribute__((weak));
int first_start_main(void *, int, char **, initialiser *, void *, void *, void *);
FIRST_VERSION(first_start_main, __libc_start_main);

// Some old loaders, when run as commands, run a position-independent program's constructors as if it were a library.
static int is_constructed;
__attribute__((constructor)) static void note_construction(void) { is_constructed = 1; }

static void construct(int count, char **arguments, char **environment) {
  if (is_constructed)
    return;
  if (_init)
    _init(count, arguments, environment);
  for (initialiser **next = __init_array_start; next != __init_array_end; next++)
    (*next)(count, arguments, environment);
}

API int __libc_start_main(void *main, int count, char **arguments, initialiser *init, void *fini, void *loader_fini,
                          void *stack_end) {
  return first_start_main(main, count, arguments, init ? init : construct, fini, loader_fini, stack_end);
}
#endif

// Before 2.33 the stat family took the structure's layout as an argument.
#ifdef PART_stat
int first_xstat(int, const char *, void *);
FIRST_VERSION(first_xstat, __xstat);
API int stat(const char *path, void *status) { return first_xstat(STAT_LAYOUT, path, status); }
ALIAS(stat64, stat);
#endif

#ifdef PART_lstat
int first_lxstat(int, const char *, void *);
FIRST_VERSION(first_lxstat, __lxstat);
API int lstat(const char *path, void *status) { return first_lxstat(STAT_LAYOUT, path, status); }
ALIAS(lstat64, lstat);
#endif

// The functions that take a folder came in 2.4, which is later than amd64's first version.
#ifdef __x86_64__
#define AT_VERSION(name, original) __asm__(".symver " #name ", " #original "@GLIBC_2.4")
#else
#define AT_VERSION FIRST_VERSION
#endif

#ifdef PART_fstat
int first_fxstat(int, int, void *), first_fxstatat(int, int, const char *, void *, int);
FIRST_VERSION(first_fxstat, __fxstat);
AT_VERSION(first_fxstatat, __fxstatat);
API int fstat(int file, void *status) { return first_fxstat(STAT_LAYOUT, file, status); }
API int fstatat(int folder, const char *path, void *status, int flags) {
  return first_fxstatat(STAT_LAYOUT, folder, path, status, flags);
}
ALIAS(fstat64, fstat);
ALIAS(fstatat64, fstatat);
#endif

#ifdef PART_mknod
int first_xmknod(int, const char *, u32, u64 *), first_xmknodat(int, int, const char *, u32, u64 *);
FIRST_VERSION(first_xmknod, __xmknod);
AT_VERSION(first_xmknodat, __xmknodat);
API int mknod(const char *path, u32 mode, u64 device) { return first_xmknod(0, path, mode, &device); }
API int mknodat(int folder, const char *path, u32 mode, u64 device) {
  return first_xmknodat(0, folder, path, mode, &device);
}
#endif

// _FILE_OFFSET_BITS renames these, though offsets have 64 bits either way.
#ifdef PART_fcntl
int fcntl(int, int, ...);
API int fcntl64(int file, int command, ...) {
  __builtin_va_list rest;
  __builtin_va_start(rest, command);
  void *argument = __builtin_va_arg(rest, void *);
  __builtin_va_end(rest);
  return fcntl(file, command, argument);
}
#endif

#ifdef PART_fts
void *fts_open(char *const *, int, void *), *fts_read(void *), *fts_children(void *, int);
int fts_set(void *, void *, int), fts_close(void *);
API void *fts64_open(char *const *paths, int options, void *compare) { return fts_open(paths, options, compare); }
API void *fts64_read(void *walk) { return fts_read(walk); }
API void *fts64_children(void *walk, int options) { return fts_children(walk, options); }
API int fts64_set(void *walk, void *entry, int action) { return fts_set(walk, entry, action); }
API int fts64_close(void *walk) { return fts_close(walk); }
#endif

#ifdef PART_threaded
// Zero says that there may be other threads, which is always safe.
API char __libc_single_threaded = 0;
#endif

#ifdef PART_thread_exit
// The destructors of thread_local objects, newest first. A key's destructor runs them when a thread ends, and an exit
// handler when it ends the process.
typedef struct destructor {
  void (*run)(void *);
  void *object;
  struct destructor *next;
} destructor;

void *malloc(u64), free(void *), abort(void), *pthread_getspecific(u32);
int pthread_key_create(u32 *, void (*)(void *)), pthread_setspecific(u32, const void *);
int pthread_once(int *, void (*)(void)), __cxa_atexit(void (*)(void *), void *, void *);
extern char __dso_handle HIDDEN;
static u32 key;

static void destroy_all(void *list) {
  if (!list)
    list = pthread_getspecific(key);
  for (destructor *d = list; d; d = pthread_getspecific(key)) { // running one may add others
    pthread_setspecific(key, d->next);
    d->run(d->object);
    free(d);
  }
}

static void make_key(void) {
  if (pthread_key_create(&key, destroy_all) != 0)
    abort();
}

long syscall(long, ...);
int getpid(void);

API int __gob_cxa_thread_atexit_impl(void (*run)(void *), void *object, void *module) {
#ifdef __x86_64__
  enum { SYS_GETTID = 186 };
#else
  enum { SYS_GETTID = 178 };
#endif
  static int once, has_handler;
  pthread_once(&once, make_key);
  destructor *d = malloc(sizeof *d);
  if (!d)
    abort();
  *d = (destructor){run, object, pthread_getspecific(key)};
  pthread_setspecific(key, d);
  // The main thread's objects must go before the static ones that were constructed earlier.
  if (!__atomic_exchange_n(&has_handler, 1, __ATOMIC_RELAXED) || syscall(SYS_GETTID) == getpid())
    __cxa_atexit(destroy_all, 0, &__dso_handle);
  return 0;
}
#endif

#ifdef PART_find_object
// The unwinder reads only eh_frame, and a base for data that is zero on these architectures.
typedef struct {
  u64 flags, map_start, map_end, link_map, eh_frame, eh_data_base;
} found_object;

typedef struct {
  u64 bias;
  const char *name;
  const segment *segments;
  u16 count;
} loaded_object;

typedef struct {
  u64 address;
  found_object *result;
} object_query;

int dl_iterate_phdr(int (*)(loaded_object *, u64, void *), void *);

static int examine_object(loaded_object *object, u64 size, void *data) {
  object_query *query = data;
  found_object found = {0};
  for (const segment *s = object->segments; s < object->segments + object->count; s++) {
    u64 start = object->bias + s->address;
    if (s->type == SEGMENT_EH_FRAME)
      found.eh_frame = start;
    if (s->type == SEGMENT_LOAD && query->address - start < s->memory_size) {
      found.map_start = start;
      found.map_end = start + s->memory_size;
    }
  }
  if (!found.map_end)
    return 0;
  *query->result = found;
  return 1;
}

API int __gob_dl_find_object(u64 address, found_object *result) {
  return dl_iterate_phdr(examine_object, &(object_query){address, result}) ? 0 : -1;
}
#endif

#ifdef PART_random
long syscall(long, ...), read(int, void *, u64);
int open(const char *, int, ...), close(int), *__errno_location(void);
void abort(void);

API int __gob_getentropy(char *buffer, u64 size) {
  enum { INTERRUPTED = 4, NO_SUCH_CALL = 38, CLOSE_ON_EXEC = 02000000 };
  int device = -1;
  while (size) {
    long count = device < 0 ? syscall(SYS_GETRANDOM, buffer, size, 0) : read(device, buffer, size);
    int error = count < 0 ? *__errno_location() : 0;
    if (count > 0) {
      buffer += count;
      size -= count;
    } else if (error == NO_SUCH_CALL && device < 0) { // Linux before 3.17
      device = open("/dev/urandom", CLOSE_ON_EXEC);
      if (device < 0)
        break;
    } else if (error != INTERRUPTED) {
      break;
    }
  }
  if (device >= 0)
    close(device);
  return size ? -1 : 0;
}

API u32 __gob_arc4random(void) {
  u32 number;
  if (__gob_getentropy((char *)&number, sizeof number) != 0)
    abort();
  return number;
}
#endif

#ifdef PART_strtoul
// C23's also reads binary numbers, which libstdc++ has no use for.
unsigned long strtoul(const char *, char **, int);
API unsigned long __gob_isoc23_strtoul(const char *text, char **end, int base) { return strtoul(text, end, base); }
#endif

#ifdef PART_unwinder
// gcc's unwinder learns the sizes of the registers when it first unwinds. Until then it aborts if handed a frame by
// another copy of itself: a library's, or the shared one with which glibc cancels threads.
int _Unwind_Backtrace(int (*)(void *, void *), void *) HIDDEN __attribute__((weak));

static int stop_at_once(void *context, void *data) {
  enum { END_OF_STACK = 5 };
  return END_OF_STACK;
}

API __attribute__((constructor(101))) void __gob_prepare_unwinder(void) {
  if (_Unwind_Backtrace)
    _Unwind_Backtrace(stop_at_once, 0);
}
#endif
