/* Arrays and records get the alignment that the psABI and gcc give them, beyond their types'. */
#include "check.h"

#ifdef __x86_64__
enum { local = 16, large = 32 };
#else
enum { local = 8, large = 8 };
#endif

#define ALIGNED(pointer, n) CHECK((unsigned long)OPAQUE((const void *)(pointer)) % (n) == 0)
#define ODD(name) char name = 1; ALIGNED(&name, 1)

struct record { char text[17]; };

char pad1 = 1, sixteen[16] = {1}, pad2 = 1, forty[40] = {1}, pad3 = 1, nine[9] = {1}, pad4, zeros[33], pad5;
struct record global_record = {{1}};
const char pad6 = 1, constant[20] = {1};
char *literal = (char[20]){1};
__thread char pad7 = 1, per_thread[17] = {1};

static inline void inlined(void) {
	ODD(before);
	char array[19];
	ALIGNED(array, local);
}

static void frame(int n) {
	ODD(a);
	char bytes[17];
	ODD(b);
	float floats[4];
	ODD(c);
	struct record record;
	ODD(d);
	char weakly[18] __attribute__((aligned(2))), unsized[] = "more than sixteen";
	ALIGNED(bytes, local);
	ALIGNED(floats, local);
	ALIGNED(&record, local);
	ALIGNED(weakly, local);
	ALIGNED(unsized, local);
	ALIGNED((char[17]){1}, local);
	ALIGNED((char[21]){1}, local);
	inlined();
	char first[n], second[n];
	ALIGNED(first, 16);
	ALIGNED(second, 16);
	ALIGNED(__builtin_alloca(n), 16);
	ALIGNED(__builtin_alloca(n), 16);
}

int main(void) {
	static char pad = 1, hidden[35] = {1};
	ALIGNED(&pad, 1);
	ALIGNED(hidden, large);
	ALIGNED(sixteen, local);
	ALIGNED(forty, large);
	ALIGNED(nine, 8);
	ALIGNED(zeros, large);
	ALIGNED(&global_record, local);
	ALIGNED(constant, local);
	ALIGNED(literal, local);
	ALIGNED(per_thread, local);
	frame(OPAQUE(3));
}
