package random

import (
	"fmt"
	"strings"
)

// Symbols writes functions and variables whose names use much of the Itanium mangling. All is in the library, whose
// symbols are what matters.
var Symbols = CXXGenerator{Name: "symbols", prelude: symbolsPrelude, write: writeSymbols}

const symbolsPrelude = `
namespace std {
template <class> struct allocator {};
template <class> struct char_traits {};
template <class C, class T = char_traits<C>, class A = allocator<C>> struct basic_string {};
template <class C, class T = char_traits<C>> struct basic_ostream { struct sentry {}; };
inline namespace v2 __attribute__((abi_tag("new"))) { template <class T> struct list { struct node {}; }; }
template <class T> T &&declval();
}
struct Plain { int member; int method() const; using type = int; static const int value = 1; };
struct __attribute__((abi_tag("b", "a"))) Tagged {};
struct __attribute__((visibility("hidden"))) Hidden {};
namespace outer { namespace inner { struct Deep { enum Kind { one, two }; union Part {}; }; } }
namespace outer { enum class Scoped : char; }
typedef struct { int x; } Named;
struct Point { int x; char name[3]; double weight; };
extern int number, numbers[3];
void function(int);
template <class T> using Id = T;
template <class T> using Pointer = T *;
template <class T, class... U> using Function = T (*)(U...);
template <class T> using Array = T (*)[3];
template <class T> using Member = T Plain::*;
template <class T, class... U> using Method = T (Plain::*)(U...) const &;
template <class T> using Safe = void (*)(T) noexcept;
template <class T> struct Box { struct Inner {}; template <class U> struct Rebind { using type = U; }; };
template <class...> struct Pack {};
template <auto> struct Value {};
template <int &> struct Reference {};
template <template <class> class> struct Higher {};
template <long> struct Number {};
template <class T> struct Traits { static const int value = 2; using type = T; };
template <class T> constexpr int measure = 3;
template <class T> int *take(T);
template <class T> void keep(T pointer) { static volatile T kept; kept = pointer; }
`

type naming struct {
	*program
	leaves []string // further types that may be used, such as template parameters
}

var plainTypes = []string{
	"int", "char", "unsigned long", "bool", "long double", "wchar_t", "char8_t", "char16_t", "unsigned __int128",
	"decltype(nullptr)", "_Complex double", "Plain", "Plain", "Tagged", "Hidden", "Named", "outer::inner::Deep",
	"outer::inner::Deep::Kind", "outer::inner::Deep::Part", "outer::Scoped", "std::basic_string<char>",
	"std::basic_string<wchar_t>", "std::allocator<char>", "std::basic_ostream<char>",
	"std::basic_ostream<char>::sentry",
	"std::list<int>::node", "Higher<Box>", "Higher<std::allocator>", "Higher<Box<int>::Rebind>", "Reference<number>",
	"Value<-5>", "Value<'a'>", "Value<true>", "Value<nullptr>", "Value<&number>",
	"Value<&function>", "Value<(int *)0>",
	"Value<&Plain::member>", "Value<&Plain::method>", "Value<outer::inner::Deep::two>", "Value<1.5f>", "Value<~0ul>",
	"Value<Point{1}>", `Value<Point{0, "a", 2}>`, "Value<Point{}>",
}

var derivedTypes = []string{
	"Pointer<@>", "Pointer<const @>", "Pointer<const volatile @>", "Function<@>", "Function<void, @, @>",
	"Function<@, const @ &, @ &&>", "Array<@>", "Array<const @>", "Member<@>", "Method<@, @>", "Safe<@>", "Box<@>",
	"Box<@>", "typename Box<@>::Inner", "typename Box<@>::template Rebind<@>", "Pack<>", "Pack<@, @>",
	"std::allocator<@>", "std::list<@>",
}

// dependentTypes may use the template parameters T, which is Plain, N and Rest.
var dependentTypes = []string{
	"T", "T", "typename T::type", "typename Traits<T>::type", "Number<N>", "Number<N + 1>", "Number<-N * T::value>",
	"Number<sizeof(T)>", "Number<(N > 2 ? N : alignof(T))>", "Number<Traits<T>::value>", "Number<measure<T>>",
	"Number<sizeof...(Rest)>", "Number<(sizeof(Rest) + ... + 1)>", "Number<!N || (int)N>", "Pack<Rest...>",
	"Pack<T, Rest *...>", "Id<int (*)[N]>", "decltype(T())", "decltype(T{1})", "decltype(T().member)",
	"decltype(std::declval<T &>().method())", "decltype(take(std::declval<T>()))", "decltype(static_cast<T *>(0))",
	"decltype(new T)", "decltype(&T::member)", "typename Box<T>::template Rebind<int>::type",
}

// expand replaces each @ with a type of its own.
func (n naming) expand(template string, depth int) string {
	parts := strings.Split(template, "@")
	for i := range parts[1:] {
		parts[i] += n.typ(depth)
	}
	return strings.Join(parts, "")
}

func (n naming) typ(depth int) string {
	switch {
	case depth > 0 && !n.oneIn(3):
		return n.expand(pick(n.program, derivedTypes...), depth-1)
	case len(n.leaves) > 0 && !n.oneIn(3):
		return pick(n.program, n.leaves...)
	}
	return pick(n.program, plainTypes...)
}

// plainDeclarations each have % for a number.
var plainDeclarations = []string{
	"void f%(@, @, @) {}",
	"Pointer<@> f%(@, ...) { return 0; }",
	"Pointer<@> v%; thread_local Pointer<@> t% = (function(1), nullptr);",
	"struct S% { S%(@); virtual ~S%(); Pointer<@> f(@) const &&; static Pointer<@> v; }; S%::~S%() {}",
	"struct S% { [[gnu::used]] int operator-() { return 0; } [[gnu::used]] void operator-(@) volatile {} " +
		"[[gnu::used]] operator Pointer<@>() const { return 0; } };",
	"[[gnu::used]] inline void f%(@) { { static Pointer<@> a; keep(&a); } static int a = number; keep(&a); }",
	"[[gnu::used]] inline void f%(@) { struct L { static void g(L *, @) {} }; keep(&L::g); [](Pointer<@>) {}(0); }",
	// The ABI numbers a function's lambdas by their parameters, and g++ 12 does not.
	"[[gnu::used]] inline void f%(@) { [](auto, int) {}(1, 2); [](auto, int) {}('a', 2); }",
	"struct S% { [[gnu::used]] static void f() { enum { a } x; struct { int b; } y; keep(&x); keep(&y); } };",
	"template <class T> struct S% { Pointer<@> f(T *, @) { return 0; } static inline T *v; }; template struct S%<@>;",
	"template <class T> Pointer<@> v% = nullptr; void f%() { keep(&v%<@>); }",
	"inline auto l% = [](Pointer<@>) {}; void f%() { l%(0); }",
	"auto [a%, b%] = Id<int[2]>{number, 2}; inline const int &r% = number + 1;",
	"int operator\"\"_s%(const char *) { return 0; } [[gnu::abi_tag(\"x\")]] auto f%(@) { return Pointer<@>(); }",
	"namespace { struct U% {}; } void f%(U%, @) {} void g%() { keep((Box<U%> *)0); }",
}

var templateDeclarations = []string{
	"template <class T, int N, class... Rest> Pointer<@> f%(@, @) { return 0; } " +
		"void g%() { keep(&f%<Plain, 3, char, Tagged>); }",
	"template <class T, int N, class... Rest> auto f%(T x, @, Rest... r) -> decltype(x.member + N, take(r...)) " +
		"{ return 0; } void g%() { keep(&f%<Plain, 2, long>); }",
	"template <class U> struct S% { template <class T, int N, class... Rest> static auto f(U *, @, T x, " +
		"decltype(x.member)) { static int local; return &local; } }; void g%() { keep(&S%<Tagged>::f<Plain, 1>); }",
}

func writeSymbols(p *program) {
	for i := range 8 {
		n, declarations := naming{program: p}, plainDeclarations
		if p.oneIn(3) {
			n.leaves, declarations = dependentTypes, templateDeclarations
		}
		text := strings.ReplaceAll(pick(p, declarations...), "%", fmt.Sprint(i))
		p.line(libraryPart, n.expand(text, 2))
	}
	p.line(clientPart, "u64 run$() { return 0; }")
}
