// Each of these is a constant expression, and true.
#include <bit>
#include <memory>
#include <typeinfo>

namespace integers {
static_assert(-7 / 2 == -3 && -7 % 2 == -1 && (-7 >> 1) == -4 && (-1 << 4) == -16);
static_assert(0xffffffffu + 1 == 0 && (unsigned char)300 == 44 && (signed char)200 == -56);
static_assert((__int128(1) << 100) / (__int128(1) << 36) == __int128(1) << 64);
static_assert((long)-2.9 == -2 && (unsigned)-0.5 == 0 && (bool)0.1 && 0.1f != 0.1 && 1.0L / 3 != 1.0 / 3);
constexpr long fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
static_assert(fibonacci(25) == 75025);
struct Bits { int a : 3; unsigned b : 3; };
constexpr int wrapped() { Bits s{3, 7}; s.a++; s.b += 2; return s.a * 10 + s.b; }
static_assert(wrapped() == -39);
}

namespace control {
constexpr int duff(int n) {
  int sum = 0;
  switch (n % 3) {
    int skipped;
  case 0: do { sum += 1;
  case 2: sum += 10;
  case 1: skipped = 100; sum += skipped; } while ((n -= 3) > 0);
  }
  return sum;
}
static_assert(duff(5) == 221 && duff(3) == 111);
constexpr int ranges(int c) { switch (c) { case -5 ... 5: return 1; default: return 2; case 9: return 3; } }
static_assert(ranges(-5) == 1 && ranges(6) == 2 && ranges(9) == 3);
constexpr int guarded() { try { return ({ int a = 2; a * 3; }); } catch (...) { return 0; } }
static_assert(guarded() == 6);
}

namespace objects {
struct Self { const Self *me = this; int n = 4; };
constexpr Self selves[3];
static_assert(selves[2].me == &selves[2] && selves[1].me + 1 == selves[2].me);
struct Numbered { long index; constexpr Numbered(); };
extern const Numbered numbered[4];
constexpr Numbered::Numbered() : index(this - numbered) {}
constexpr Numbered numbered[4];
static_assert(numbered[3].index == 3);
constexpr const int &extended = 6 * 7;
static_assert(extended == 42);
constexpr char large[1 << 24] = {1};
static_assert(large[0] == 1 && large[(1 << 24) - 1] == 0);
union Either { int a; struct { char b[2]; } s; };
constexpr int switched() { Either e{1}; e.s.b[1] = 5; return e.s.b[1]; }
static_assert(switched() == 5);
struct Log { int *to; int digit; constexpr ~Log() { *to = *to * 10 + digit; } };
struct Pair : Log { Log second; const Log &third; };
constexpr int order() { int n = 0; { Log first{&n, 4}; Pair p{{&n, 2}, {&n, 1}, Log{&n, 3}}; } return n; }
static_assert(order() == 1234);
struct Empty { constexpr int size() const { return 3; } };
Empty outside;
static_assert(Empty(outside).size() == 3 && outside.size() == 3);
}

namespace classes {
struct A { int a = 1; constexpr virtual int f() const { return 1; } constexpr virtual const A *self() const { return this; } };
struct B { int b = 2, seen = g(); constexpr virtual int g() const { return 2; } constexpr virtual const B *me() const { return this; } };
struct C : A, B { int c = 3; constexpr int g() const override { return c; } constexpr const C *me() const override { return this; } };
constexpr C c;
constexpr const B &b = c;
static_assert(b.g() == 3 && c.seen == 2 && b.me() == &b && &typeid(b) == &typeid(C));
static_assert(dynamic_cast<const A *>(&b) == &c && dynamic_cast<const void *>(&b) == &c);
constexpr B alone;
static_assert(dynamic_cast<const C *>(&alone) == nullptr);
constexpr int C::*inherited = &B::b;
constexpr int B::*narrowed = static_cast<int B::*>(&C::c);
static_assert(c.*inherited == 2 && b.*narrowed == 3 && static_cast<int B::*>(inherited) == &B::b && (b.*&B::g)() == 3);
}

namespace heap {
struct Node { int value; Node *next; constexpr ~Node() { delete next; } };
constexpr int listed() { Node head{1, new Node{2, new Node{3, nullptr}}}; return head.next->next->value; }
static_assert(listed() == 3);
constexpr int allocated() {
  std::allocator<Node> allocator;
  Node *nodes = allocator.allocate(4);
  std::construct_at(nodes + 2, 7, nullptr);
  int value = nodes[2].value;
  std::destroy_at(nodes + 2);
  allocator.deallocate(nodes, 4);
  return value;
}
static_assert(allocated() == 7);
}

namespace builtins {
static_assert(std::bit_cast<unsigned>(1.0f) == 0x3f800000 && std::bit_cast<double>(0x4000000000000000) == 2);
static_assert(__builtin_clzl(1) == 63 && __builtin_ctz(8) == 3 && __builtin_ffs(0) == 0 && __builtin_clrsb(-1) == 31);
static_assert(__builtin_popcountll(~0ull) == 64 && __builtin_parity(7) && __builtin_bswap16(0x1234) == 0x3412);
static_assert(__builtin_add_overflow_p(0x7fffffff, 1, 0) && !__builtin_mul_overflow_p(-1, -1, 0u));
constexpr char word[] = "hello";
static_assert(__builtin_strlen(word + 1) == 4 && __builtin_memcmp(word, "help", 4) < 0 && __builtin_strcmp(word, "hello") == 0);
static_assert(__builtin_strchr(word, 'l') == word + 2 && __builtin_memchr(word, 'z', 5) == nullptr);
static_assert(__builtin_isnan(__builtin_nanf("")) && __builtin_isinf_sign(-__builtin_huge_val()) == -1);
static_assert(__builtin_copysign(2, -0.0) == -2 && __builtin_fabsl(-1) == 1 && __builtin_sqrt(2.25) == 1.5);
static_assert(__builtin_is_constant_evaluated() && __builtin_constant_p(3) && __builtin_expect(5, 0) == 5);
typedef int Four __attribute__((vector_size(16)));
constexpr Four lanes = Four{1, 2, 3, 4} * 2 + 1;
static_assert(lanes[3] == 9);
constexpr _Complex double root{1, 2}, square = root * root;
static_assert(__real__ square == -3 && __imag__ square == 4);
}

namespace names {
constexpr bool same(const char *a, const char *b) { return __builtin_strcmp(a, b) == 0; }
enum class Colour { red };
template <class T, class U = int> struct Box { template <int N> static constexpr auto f(T *) { return __PRETTY_FUNCTION__; } };
template <class T> constexpr const char *type() { return __PRETTY_FUNCTION__; }
template <Colour C, class... T> constexpr const char *value() { return __PRETTY_FUNCTION__; }
static_assert(same(type<unsigned long const *>(), "constexpr const char* names::type() [with T = const long unsigned int*]"));
static_assert(same(type<Box<Box<char>>>(), "constexpr const char* names::type() [with T = Box<Box<char> >]"));
static_assert(same(type<int (*)(char (&)[2])>(), "constexpr const char* names::type() [with T = int (*)(char (&)[2])]"));
static_assert(same(value<Colour::red, int, bool>(), "constexpr const char* names::value() [with Colour C = names::Colour::red; T = {int, bool}]"));
}
