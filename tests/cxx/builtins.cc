// Builtin functions have the types that g++ gives them, and take C++'s conversions.
#define CHECK(...) ((__VA_ARGS__) ? (void)0 : (__builtin_printf("line %d\n", __LINE__), __builtin_abort()))

struct Seven { operator int() const { return 7; } };
struct Pair { int a; double b; };
struct Nested { char c; union { short s; long long l; }; Pair pairs[4]; };
struct NoAddress { void operator&() const = delete; };
typedef int Ints __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));

static_assert(__builtin_popcount(-1) == 32 && __builtin_clzll(1) == 63 && __builtin_bswap16(0x1234) == 0x3412);
static_assert(__is_same(decltype(__builtin_expect(1, 1)), long) && __is_same(decltype(__builtin_inff()), float));
static_assert(__builtin_bit_cast(unsigned, 1.0f) == 0x3f800000 && __builtin_strlen("four") == 4);
static_assert(__builtin_offsetof(Nested, l) == 8 && __builtin_offsetof(Nested, pairs[2].b) == 56);
static_assert(noexcept(__builtin_memcpy(nullptr, nullptr, 0)));

constexpr bool early() { return __builtin_is_constant_evaluated(); }
int line(int here = __builtin_LINE()) { return here; }
const char *caller(const char *name = __builtin_FUNCTION()) { return name; }

double rest(__builtin_va_list list) { return __builtin_va_arg(list, Pair).b; }

double sum(int count, ...) {
	__builtin_va_list list, copy;
	__builtin_va_start(list, count);
	double total = 0;
	while (count--)
		total += __builtin_va_arg(list, int);
	__builtin_va_copy(copy, list);
	total += rest(copy);
	__builtin_va_end(copy);
	__builtin_va_end(list);
	return total;
}

int main() {
	CHECK(sum(2, 1, char(2), Pair{0, 0.5}) == 3.5);
	CHECK(__builtin_popcount(Seven()) == 3 && __builtin_abs(Seven()) == 7);
	constexpr bool constant = early();
	CHECK(constant && !early());
	CHECK(line() == __LINE__ && __builtin_strcmp(caller(), "main") == 0);

	NoAddress object;
	CHECK(__builtin_launder(__builtin_addressof(object)) == __builtin_addressof(object));

	char narrow;
	CHECK(__builtin_add_overflow(100, 100, &narrow) == (char(200) != 200) && narrow == char(200));
	CHECK(__builtin_isnan(__builtin_nanf("")) && __builtin_fabsl(-2) == 2 && __builtin_isless(1.0, 2.0f));

	constexpr int order = __ATOMIC_ACQ_REL;
	long long word = 1, expected = 3;
	CHECK(__atomic_fetch_add(&word, 2, order) == 1 && __atomic_load_n(&word, __ATOMIC_RELAXED) == 3);
	CHECK(__atomic_compare_exchange_n(&word, &expected, 9, false, order, __ATOMIC_RELAXED) && word == 9);
	CHECK(__sync_val_compare_and_swap(&word, 9, 4) == 9 && __sync_add_and_fetch(&word, 1) == 5);
	long long *pointer = &word;
	CHECK(__atomic_exchange_n(&pointer, nullptr, order) == &word && !pointer);

	struct { char c; unsigned bits : 3; short s[2]; long long l; } padded, clean;
	__builtin_memset(&padded, 0xff, sizeof padded);
	__builtin_memset(&clean, 0, sizeof clean);
	clean.c = clean.s[0] = clean.s[1] = clean.l = -1, clean.bits = 7;
	__builtin_clear_padding(&padded);
	CHECK(__builtin_memcmp(&padded, &clean, sizeof clean) == 0);

	Ints ints = {1, 2, 3, 4};
	Floats floats = __builtin_convertvector(__builtin_shufflevector(ints, ints, 3, 2, 1, 0), Floats);
	CHECK(floats[0] == 4 && floats[3] == 1);
}
