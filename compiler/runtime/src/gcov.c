// The counts of --coverage, under libgcov's names and with its structures (gcc 12). Each program and shared library
// has a copy. Saving adds the counters to a unit's file, under a lock, and clears them.

struct function {
  const struct unit *unit;
  u32 number, line_checksum, graph_checksum;
  struct { u32 count; u64 *values; } arcs;
};

struct unit {
  u32 version;
  struct unit *next;
  u32 stamp, checksum;
  const char *file;
  void (*merge[8])(void);
  u32 count;
  const struct function *const *functions;
};

struct module { struct module *next; struct unit *units; };

// All the modules that the loader lets share this list are saved together before an _exit or an exec.
__attribute__((weak, visibility("default"))) struct module *__gcov_modules;
static struct module own;

typedef __SIZE_TYPE__ size_t;
void *calloc(size_t, size_t), free(void *);
char *getenv(const char *), *strchr(const char *, int), *strerror(int);
size_t strlen(const char *);
int sprintf(char *, const char *, ...), dprintf(int, const char *, ...), atoi(const char *);
int open(const char *, int, ...), close(int), flock(int, int), mkdir(const char *, unsigned), ftruncate(int, long);
long pread(int, void *, size_t, long), pwrite(int, const void *, size_t, long);
int *__errno_location(void), pthread_atfork(void (*)(void), void (*)(void), void (*)(void));

enum { read_write = 2, create = 0100, close_on_exec = 02000000, exclusive = 2 };
enum { version_12 = 0x4232322a };
enum { magic = 0x67636461, summary_tag = 0xa1000000, function_tag = 0x01000000, counters_tag = 0x01a10000 };

// path_of applies GCOV_PREFIX and GCOV_PREFIX_STRIP. A relative path means nothing without a prefix.
static char *path_of(const struct unit *u) {
  const char *prefix = getenv("GCOV_PREFIX"), *strip = getenv("GCOV_PREFIX_STRIP"), *name = u->file;
  if (*name != '/' && !prefix) return 0;
  int stripped = strip && *name == '/' ? atoi(strip) : 0;
  for (; stripped > 0 && strchr(name + 1, '/'); stripped--) name = strchr(name + 1, '/');
  if (!prefix) prefix = name == u->file ? "" : ".";
  char *path = calloc(strlen(prefix) + strlen(name) + 2, 1);
  if (path) sprintf(path, *name == '/' ? "%s%s" : "%s/%s", prefix, name);
  return path;
}

static int open_with_folders(char *path) {
  int fd = open(path, read_write | create | close_on_exec, 0666);
  if (fd >= 0) return fd;
  for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
    *slash = 0;
    mkdir(path, 0777);
  }
  return open(path, read_write | create | close_on_exec, 0666);
}

// merge adds the counters to the words of a file, which are zeros if it is new.
static void merge(const struct unit *u, u32 *w, int ends, u64 greatest) {
  *w++ = magic, *w++ = u->version, *w++ = u->stamp, *w++ = u->checksum;
  *w++ = summary_tag, *w++ = 8, *w++ += ends;
  greatest += *w;
  *w++ = greatest >> 32 ? ~0u : greatest;
  for (u32 i = 0; i < u->count; i++) {
    const struct function *f = u->functions[i];
    *w++ = function_tag, *w++ = 12, *w++ = f->number, *w++ = f->line_checksum, *w++ = f->graph_checksum;
    *w++ = counters_tag, *w++ = 8 * f->arcs.count;
    for (u32 k = 0; k < f->arcs.count; k++, w += 2) {
      u64 sum = ((u64)w[1] << 32 | w[0]) + __atomic_exchange_n(&f->arcs.values[k], 0, __ATOMIC_RELAXED);
      w[0] = sum, w[1] = sum >> 32;
    }
  }
}

// greatest_of finds the highest count, against which the optimiser judges what is hot.
static u64 greatest_of(const struct module *m) {
  u64 greatest = 0;
  for (const struct unit *u = m->units; u; u = u->next)
    for (u32 i = 0; i < u->count; i++)
      for (u32 k = 0; k < u->functions[i]->arcs.count; k++)
        if (u->functions[i]->arcs.values[k] > greatest) greatest = u->functions[i]->arcs.values[k];
  return greatest;
}

static void save(const struct unit *u, int ends, u64 greatest) {
  char *path = path_of(u);
  if (!path) return;
  long size = 4 * 9;
  for (u32 i = 0; i < u->count; i++) size += 4 * 7 + 8 * u->functions[i]->arcs.count;
  u32 *words = calloc(size + 1, 1);
  int fd = open_with_folders(path), saved = 0;
  if (words && fd >= 0 && flock(fd, exclusive) == 0) {
    if (pread(fd, words, size + 1, 0) != size || words[1] != u->version || words[2] != u->stamp)
      for (long i = 0; i < size / 4; i++) words[i] = 0; // those are another build's counts
    merge(u, words, ends, greatest);
    saved = pwrite(fd, words, size, 0) == size && ftruncate(fd, size) == 0;
  }
  if (!saved) dprintf(2, "cannot save the coverage counts in %s: %s\n", path, strerror(*__errno_location()));
  if (fd >= 0) close(fd);
  free(words);
  free(path);
}

static void clear(const struct module *m) {
  for (const struct unit *u = m->units; u; u = u->next)
    for (u32 i = 0; i < u->count; i++)
      for (u32 k = 0; k < u->functions[i]->arcs.count; k++) u->functions[i]->arcs.values[k] = 0;
}

// What ran before a fork is the parent's to count.
static void clear_own(void) { clear(&own); }

API void __gcov_init(struct unit *u) {
  if (u->version >> 16 != version_12 >> 16) {
    dprintf(2, "an object's coverage is not counted: another version of gcc compiled it, so link with that\n");
    return;
  }
  if (!own.units) {
    own.next = __gcov_modules, __gcov_modules = &own;
    pthread_atfork(0, 0, clear_own);
  }
  u->next = own.units, own.units = u;
}

API void __gcov_exit(void) {
  u64 greatest = greatest_of(&own);
  for (; own.units; own.units = own.units->next) save(own.units, 1, greatest);
  for (struct module **link = &__gcov_modules; *link; link = &(*link)->next)
    if (*link == &own) {
      *link = own.next;
      return;
    }
}

API void __gcov_dump(void) {
  int error = *__errno_location();
  for (const struct module *m = __gcov_modules; m; m = m->next) {
    u64 greatest = greatest_of(m);
    for (const struct unit *u = m->units; u; u = u->next) save(u, 0, greatest);
  }
  *__errno_location() = error;
}

API void __gcov_reset(void) {
  for (const struct module *m = __gcov_modules; m; m = m->next) clear(m);
}

// A unit names this to say that it counts arcs.
API void __gcov_merge_add(void) {}
