#include <pthread.h>
#include "check.h"

struct pair { short a, b; };
struct triple { long a, b, c; };

static _Atomic long added;
static _Atomic unsigned char wrapped;
static _Atomic double summed;
static _Atomic unsigned __int128 wide;
static int flipped;

static void *work(void *unused) {
	for (int i = 0; i < 5001; i++) {
		added += 3, added--;
		wrapped++;
		summed += 0.5;
		wide += (unsigned __int128)1 << 63;
		__atomic_fetch_xor(&flipped, 6, __ATOMIC_RELAXED);
	}
	return unused;
}

int main(void) {
	pthread_t threads[3];
	for (int i = 0; i < 3; i++) pthread_create(&threads[i], 0, work, 0);
	for (int i = 0; i < 3; i++) pthread_join(threads[i], 0);
	CHECK(added == 30006 && wrapped == 15003 % 256 && summed == 7501.5 && wide >> 63 == 15003 && flipped == 6);

	_Atomic struct pair small = (struct pair){1, 2};
	_Atomic struct triple large;
	large = (struct triple){3, 4, 5};
	struct pair p = small;
	struct triple t = large;
	CHECK(p.b == 2 && t.c == 5);

	signed char byte = -2, expected = 5;
	CHECK(!__atomic_compare_exchange_n(&byte, &expected, 9, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST) && expected == -2);
	CHECK(__sync_bool_compare_and_swap(&byte, -2, -3) && __atomic_exchange_n(&byte, 12, __ATOMIC_ACQ_REL) == -3);
	CHECK(__atomic_nand_fetch(&byte, 6, __ATOMIC_SEQ_CST) == ~4);

	int array[3], *_Atomic cursor = array;
	CHECK(cursor++ == array && (cursor += 1) == array + 2);
	return 0;
}
