// languages: c++; flags: -Wall -Wextra -Wshadow -Wzero-as-null-pointer-constant
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

void take(const void *);
struct Copied { Copied(); Copied(const Copied &); };
struct Assigned { Assigned &operator=(const Assigned &); };
struct Derived : Copied {
	Derived(const Derived &) {} // extra
	void set(int size) { take(&size); } // shadow
	bool exists();
	int size;
};
bool Derived::exists() { return this != nullptr; } // nonnull-compare
struct Named { std::string name; };

void assigns(Copied &a, Copied &b) { a = b; } // deprecated-copy
Assigned copies(Assigned &a) { return a; } // deprecated-copy
void clears(Named *n) { std::memset(n, 0, sizeof *n); } // class-memaccess
void clears_knowingly(Named *n) { std::memset(static_cast<void *>(n), 0, sizeof *n); }
std::string moves(std::string s) { return std::move(s); } // redundant-move
void ranges(const std::vector<std::string> &list) {
	for (const std::string s : list) // range-loop-construct
		take(&s);
	for (const std::string &s : list)
		take(&s);
	for (int i = 0; i < list.size(); i++) // sign-compare
		take(0); // zero-as-null-pointer-constant
	auto &first = list[0]; // unused-variable
}
template <class A, class B> bool before(A a, B b) { return a < b; } // sign-compare
bool instance(int i, unsigned u) { return before(i, u); }
const int limit = 4;
bool constant(unsigned u) { return u < limit * 2; }

int deleted(int *p) { delete p; return *p; } // use-after-free
int freed(int *p) { std::free(p); return *p; } // use-after-free
void mismatched() { int *p = new int[4]; take(p); delete p; } // mismatched-new-delete
void crossed() { int *p = new int; take(p); std::free(p); } // mismatched-new-delete
void matched() { auto *p = new std::string[4]; take(p); delete[] p; }
struct Fatal { [[noreturn]] ~Fatal(); };
int dies(int c) { switch (c) { case 0: Fatal(); case 1: c++; [[fallthrough]]; default: return c; } }
struct Throws { ~Throws(); };
Throws::~Throws() { throw 1; } // terminate
enum class Side { left, right };
int sign(Side s) { switch (s) { case Side::left: return -1; case Side::right: return 1; } } // return-type
bool captured(int a, int b) { return [=] { return a == b; }(); }
