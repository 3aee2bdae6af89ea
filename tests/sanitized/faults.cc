// Each case is run by its number. Its comment gives the sanitizers, and what they must say.
#include <cstdlib>
#include <new>

volatile int one = 1, sink;
const int *volatile escaped;
enum Small { least, most = 3 };
struct Base { virtual ~Base() {} virtual int get() { return 1; } int field = 0; };
struct Derived : Base { int more = 0; };
struct Other : Base {};
struct alignas(32) Wide { int field = 0; };
struct Left : virtual Wide { int left = 0; };
struct Pad { virtual void pad() {} };
struct Both : Pad, Left {};
struct Guard { int buffer[9]; Guard() { escaped = buffer; } ~Guard() { sink = buffer[0] = 0; } };

static const int &same(const int &n) { return n; }
static int missing() { if (!one) return 0; }
static void thrower(int n) { Guard guard; if (n) thrower(n - 1); else throw n; }
static void wide() { int a[200]; for (int &n : a) n = one; sink = a[199 * one]; }
static void recover() { for (int i = 0; i < 3; i++) try { thrower(3); } catch (int) { wide(); } }
static int viaBase(Left *left) { return left->left + left->field; }

int main(int argc, char **argv) {
    int local[4] = {};
    Other other;
    Base *volatile base = &other, *volatile none = nullptr;
    switch (std::atoi(argv[argc - 1])) {
    case __LINE__: escaped = &same(one + 1); sink = *escaped; break;   // address: stack-use-after-scope
    case __LINE__: base = new Base; delete base; base->get(); break;   // address: heap-use-after-free
    case __LINE__: recover(); sink = same(one + 1); break;             // address,undefined:
    case __LINE__: { Both both; sink = viaBase(&both); } break;        // address,undefined:
    case __LINE__: sink = one << 31; escaped = &local[4 * one]; break; // undefined:
    case __LINE__: sink = local[4 * one]; break;                       // undefined: index 4 out of bounds
    case __LINE__: none->get(); break;                                 // undefined: member call on null
    case __LINE__: same(*escaped); break;                              // undefined: reference binding to null
    case __LINE__: sink = static_cast<Derived *>(base)->more; break;   // undefined: downcast of address
    case __LINE__: other.~Other(); base->get(); break;                 // undefined: object has invalid vptr
    case __LINE__: *local = 4; sink = *(Small *)local; break;          // undefined: for type 'Small'
    case __LINE__: new ((char *)local + one) int; break;               // undefined: constructor call on misaligned
    case __LINE__: missing(); break;                                   // undefined: without returning a value
    }
}
