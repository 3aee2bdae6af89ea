/* Preloaded by compare.py, so that builds of one program can be stopped at the same moment. Each call of the allocator
   is a tick, and gives the same address in every build. It serves one thread. */
#include <stddef.h>
#include <string.h>
#include <sys/mman.h>

volatile long ticks, alarm_tick;

__attribute__((noinline)) void alarm_rings(void) { __asm__ volatile(""); }

static void tick(void) {
    if (++ticks == alarm_tick)
        alarm_rings();
}

struct header {
    size_t size_log;
    struct header *next;
};

static struct header *spare[64];
static char *top;

static void *take(size_t size) {
    size_t log = 5;
    while (((size_t)1 << log) < size + sizeof(struct header))
        log++;
    struct header *h = spare[log];
    if (h) {
        spare[log] = h->next;
        return h + 1;
    }
    if (!top)
        top = mmap((void *)0x200000000000, (size_t)1 << 32, PROT_READ | PROT_WRITE,
                   MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1, 0);
    h = (struct header *)top;
    top += (size_t)1 << log;
    h->size_log = log;
    return h + 1;
}

static void give(void *p) {
    struct header *h = (struct header *)p - 1;
    h->next = spare[h->size_log];
    spare[h->size_log] = h;
}

size_t malloc_usable_size(void *p) {
    return p ? ((size_t)1 << ((struct header *)p - 1)->size_log) - sizeof(struct header) : 0;
}

void *malloc(size_t size) {
    tick();
    return take(size);
}

void *calloc(size_t count, size_t size) {
    tick();
    return memset(take(count * size), 0, count * size);
}

void free(void *p) {
    if (p) {
        tick();
        give(p);
    }
}

void *realloc(void *p, size_t size) {
    tick();
    size_t old = malloc_usable_size(p);
    void *moved = take(size);
    if (p) {
        memcpy(moved, p, old < size ? old : size);
        give(p);
    }
    return moved;
}

long time(long *out) {
    if (out)
        *out = 1700000000;
    return 1700000000;
}

int getpid(void) { return 1000; }

int gettimeofday(long out[2], void *zone) {
    out[0] = time(0);
    out[1] = 0;
    return 0;
}
