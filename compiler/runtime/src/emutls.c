// Thread-local variables on Windows. The compiler describes each, and asks here for the running thread's copy.
//
// Each module has a key of Windows' own, under which a thread keeps a table of copies. A variable's place names both
// the key and the index, so that any module finds the same copy.

typedef struct { u64 size, alignment, place; const void *first_value; } variable;
typedef struct { u64 length; struct { void *block, *object; } copies[]; } table;

#define IMPORTED __attribute__((dllimport))
IMPORTED u32 TlsAlloc(void), GetLastError(void);
IMPORTED void *TlsGetValue(u32 key), TlsSetValue(u32 key, void *), SetLastError(u32);
IMPORTED void AcquireSRWLockExclusive(void **), ReleaseSRWLockExclusive(void **);
void *calloc(u64, u64), free(void *), abort(void);

static void *lock;
static u32 own_key, count; // the key means nothing while the count is zero

static void *zeroed(u64 size) { return calloc(1, size) ?: (abort(), (void *)0); }

static u64 give_place(variable *v) {
  AcquireSRWLockExclusive(&lock);
  if (count == 0 && (own_key = TlsAlloc()) == ~0u)
    abort();
  u64 place = 0, mine = (u64)own_key << 32 | ++count;
  if (__atomic_compare_exchange_n(&v->place, &place, mine, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE))
    place = mine;
  ReleaseSRWLockExclusive(&lock);
  return place;
}

__attribute__((noinline)) static void *make_copy(variable *v, u32 key, u32 index) {
  table *t = TlsGetValue(key);
  if (!t || index >= t->length) {
    table *grown = zeroed(sizeof *t + 2 * index * sizeof *t->copies);
    if (t)
      __builtin_memcpy(grown->copies, t->copies, t->length * sizeof *t->copies);
    free(t);
    t = grown;
    t->length = 2 * index;
    TlsSetValue(key, t);
  }
  void *block = zeroed(v->size + v->alignment), *object = (void *)(((u64)block + v->alignment - 1) & -v->alignment);
  if (v->first_value)
    __builtin_memcpy(object, v->first_value, v->size);
  t->copies[index].block = block;
  return t->copies[index].object = object;
}

API void *__emutls_get_address(variable *v) {
  u32 error = GetLastError(); // which TlsGetValue clears
  u64 place = __atomic_load_n(&v->place, __ATOMIC_ACQUIRE) ?: give_place(v);
  u32 key = place >> 32, index = place;
  table *t = TlsGetValue(key);
  void *object = t && index < t->length ? t->copies[index].object : 0;
  object = object ?: make_copy(v, key, index);
  SetLastError(error);
  return object;
}

static void on_thread_event(void *module, u32 event, void *reserved) {
  enum { THREAD_ENDS = 3 };
  table *t = event == THREAD_ENDS && __atomic_load_n(&count, __ATOMIC_ACQUIRE) ? TlsGetValue(own_key) : 0;
  if (!t)
    return;
  for (u64 i = 0; i < t->length; i++)
    free(t->copies[i].block);
  free(t);
  TlsSetValue(own_key, 0);
}

// The loader calls these in the order of their sections' names, so this one comes after those that run destructors.
__attribute__((section(".CRT$XLY"), used)) static void (*const callback)(void *, u32, void *) = on_thread_event;
