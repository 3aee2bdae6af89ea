// flags: -std=c++14 -Wno-deprecated-declarations
// Before C++17, an exception that meets throw() calls the unexpected handler, once the function's objects are
// destroyed. One that meets noexcept does not.
#include <cstdlib>
#include <exception>

static int destroyed;
struct Counted {
  ~Counted() { destroyed++; }
};
static void thrower() { throw 1; }
static void promises() throw() {
  Counted counted;
  thrower();
}

static void insists() noexcept { thrower(); }

int main() {
  std::set_terminate([] { std::exit(destroyed != 2); });
  std::set_unexpected([] {
    destroyed++;
    std::set_unexpected([] { std::exit(3); });
    insists();
  });
  promises();
  return 2;
}
