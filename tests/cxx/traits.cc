// flags: -std=c++20
// The builtins with which the library asks about types.
#define YES(...) static_assert(__VA_ARGS__, #__VA_ARGS__)
#define NO(...) static_assert(!(__VA_ARGS__), #__VA_ARGS__)

struct Empty {};
struct Plain { int a; int b; };
struct Twin { int x; const int y; };
struct Padded { char c; int i; };
struct Bits { unsigned a : 20, b : 12; };
struct Defaulted { int a = 1; };
struct Made { Made(); int a; };
struct Copied { Copied(const Copied &); };
struct QuietlyCopied { QuietlyCopied(const QuietlyCopied &) noexcept; };
struct Destroyed { ~Destroyed(); };
struct LoudlyDestroyed { ~LoudlyDestroyed() noexcept(false); };
struct Holder { Destroyed members[2]; };
struct Assigned { Assigned &operator=(const Assigned &); };
struct Unique { Unique() = default; Unique(Unique &&) = default; };
struct Explicit { explicit Explicit(int); };
struct Converts { operator int() const; };
struct Refers { int &r; };
struct Dynamic { virtual void f(); };
struct Abstract { virtual void f() = 0; virtual ~Abstract(); };
struct Concrete final : Abstract { void f() override; };
struct Shares : virtual Empty {};
struct StartsWithBase : Empty { Empty first; };
struct Extends : Plain { int c; };
struct Inherits : Plain {};
class Hidden { Hidden(); int a; public: int b; };
class Secretly : Plain {};
union Either { int i; float f; };
enum Small : short {};
enum class Scoped : short {};
struct Incomplete;

YES(__is_class(Incomplete) && __is_union(Either) && __is_enum(Scoped));
NO(__is_class(Either) || __is_class(int) || __is_enum(int));
YES(__is_empty(Empty) && __is_polymorphic(Concrete) && __is_abstract(Abstract) && __is_final(Concrete));
NO(__is_empty(Dynamic) || __is_empty(Shares) || __is_polymorphic(Shares) || __is_abstract(Concrete));
YES(__has_virtual_destructor(Concrete));
NO(__has_virtual_destructor(Dynamic));
YES(__is_base_of(Plain, Secretly) && __is_base_of(const Empty, Shares) && __is_base_of(Incomplete, Incomplete));
NO(__is_base_of(Extends, Plain) || __is_base_of(int, int) || __is_base_of(Either, Either));
YES(__is_same(__underlying_type(Scoped), short));
NO(__is_same(int, const int));

YES(__is_trivial(Plain) && __is_trivial(Unique) && __is_trivial(int[2]) && __is_pod(Inherits));
NO(__is_trivial(Defaulted) || __is_trivial(Made) || __is_trivial(int &) || __is_trivial(void) || __is_pod(Extends));
YES(__is_trivially_copyable(Made) && __is_trivially_copyable(Refers) && __is_trivially_copyable(Either));
NO(__is_trivially_copyable(Copied) || __is_trivially_copyable(Holder) || __is_trivially_copyable(Assigned));
NO(__is_trivially_copyable(Dynamic) || __is_trivially_copyable(Shares));
YES(__is_standard_layout(Inherits) && __is_standard_layout(Copied));
NO(__is_standard_layout(Extends) || __is_standard_layout(Hidden) || __is_standard_layout(Refers));
NO(__is_standard_layout(StartsWithBase) || __is_standard_layout(Dynamic));
YES(__is_aggregate(Extends) && __is_aggregate(Defaulted) && __is_aggregate(int[]) && __is_aggregate(Destroyed));
NO(__is_aggregate(Made) || __is_aggregate(Secretly) || __is_aggregate(Unique) || __is_aggregate(int));
YES(__is_literal_type(Defaulted) && __is_literal_type(int &));
NO(__is_literal_type(Made) || __is_literal_type(Destroyed));
YES(__has_trivial_destructor(Copied) && __has_trivial_copy(Assigned) && __has_trivial_assign(Copied));
NO(__has_trivial_destructor(Holder) || __has_trivial_copy(Copied) || __has_trivial_assign(Assigned));
YES(__has_nothrow_copy(QuietlyCopied));
NO(__has_nothrow_copy(Copied) || __has_nothrow_constructor(Made));
YES(__has_unique_object_representations(Plain[3]) && __has_unique_object_representations(Bits));
NO(__has_unique_object_representations(Padded) || __has_unique_object_representations(Either));
NO(__has_unique_object_representations(Empty));

YES(__is_constructible(Explicit, Converts) && __is_constructible(Plain, int, int) && __is_constructible(int[2]));
YES(__is_constructible(const long &, int) && __is_constructible(Unique, Unique));
NO(__is_constructible(Hidden) || __is_constructible(Abstract) || __is_constructible(Unique, Unique &));
NO(__is_constructible(int &) || __is_constructible(long &, int &) || __is_constructible(void));
NO(__is_constructible(int[]) || __is_constructible(int()) || __is_constructible(Plain *, Secretly *));
YES(__is_trivially_constructible(Made, const Made &) && __is_trivially_constructible(long, char));
NO(__is_trivially_constructible(Defaulted) || __is_trivially_constructible(Destroyed));
NO(__is_trivially_constructible(int, Converts));
YES(__is_nothrow_constructible(QuietlyCopied, QuietlyCopied) && __is_nothrow_constructible(Holder));
NO(__is_nothrow_constructible(Made) || __is_nothrow_constructible(LoudlyDestroyed));
YES(__is_assignable(int &, Converts) && __is_assignable(Plain, Plain) && __is_trivially_assignable(Made &, Made));
NO(__is_assignable(int, int) || __is_assignable(Refers &, Refers) || __is_assignable(void, int));
NO(__is_trivially_assignable(Assigned &, Assigned) || __is_nothrow_assignable(Assigned &, Assigned));

YES(__is_layout_compatible(Plain, Twin) && __is_layout_compatible(Small, Scoped));
NO(__is_layout_compatible(Plain, Padded) || __is_layout_compatible(int, unsigned));
YES(__is_pointer_interconvertible_base_of(Plain, Inherits));
NO(__is_pointer_interconvertible_base_of(Plain, Extends));
YES(__builtin_is_corresponding_member(&Plain::b, &Twin::y));
NO(__builtin_is_corresponding_member(&Plain::a, &Twin::y));
YES(__builtin_is_pointer_interconvertible_with_class(&Plain::a));
NO(__builtin_is_pointer_interconvertible_with_class(&Plain::b));

#if __has_builtin(__is_invocable) // newer than g++ 12
YES(__is_convertible(Converts, long) && __is_convertible(void, void) && __is_convertible(int[2], const int *));
NO(__is_convertible(int, Explicit) || __is_convertible(int, void) || __is_nothrow_convertible(Converts, int));
YES(__is_invocable(int (*)(long), char) && __is_nothrow_invocable(int Plain::*, Extends *));
NO(__is_invocable(int) || __is_invocable(void (Dynamic::*)(), const Dynamic &) || __is_nothrow_invocable(void ()));
YES(__is_destructible(LoudlyDestroyed) && __is_trivially_destructible(int &) && __is_nothrow_destructible(Holder));
NO(__is_destructible(int[]) || __is_nothrow_destructible(LoudlyDestroyed) || __is_trivially_destructible(Holder));
YES(__reference_converts_from_temporary(const int &, long) && __reference_constructs_from_temporary(int &&, int));
NO(__reference_converts_from_temporary(const int &, int &) || __reference_converts_from_temporary(int, int));
YES(__is_same(__decay(const int (&)[2]), const int *) && __is_same(__remove_cvref(const int &&), int));
YES(__is_same(__add_pointer(void() const), void() const) && __is_same(__add_lvalue_reference(void), void));
YES(__is_same(__type_pack_element<1, char, long>, long) && __array_rank(int[][2]) == 2);
#endif

void quiet(LoudlyDestroyed *) noexcept;
void takes(LoudlyDestroyed) noexcept;
extern Dynamic *dynamic;
extern LoudlyDestroyed *loud;
YES(noexcept(quiet(nullptr)) && noexcept(Holder()) && noexcept(dynamic_cast<Concrete *>(dynamic)));
NO(noexcept(LoudlyDestroyed()) || noexcept(takes({})) || noexcept(new int) || noexcept(throw 1));
NO(noexcept(dynamic_cast<Concrete &>(*dynamic)) || noexcept(delete loud));

// A base's tail padding is used again unless the base is plain old data.
struct Tail { int i; char c; };
struct MadeTail { MadeTail(); int i; char c; };
struct DefaultedTail { int i = 0; char c; };
struct DestroyedTail { ~DestroyedTail(); int i; char c; };
class PrivateTail { int i; char c; };
template <class Base> struct After : Base { char d; };
YES(sizeof(After<Tail>) == 12 && sizeof(After<MadeTail>) == 8 && sizeof(After<DefaultedTail>) == 8);
YES(sizeof(After<DestroyedTail>) == 8 && sizeof(After<PrivateTail>) == 8);

int main() {}
