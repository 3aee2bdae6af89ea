// Templates that register a class with no code naming the variable that does it. Included as the project's own
// header and as a system one, in different namespaces.
#ifdef AS_SYSTEM
#pragma GCC system_header
#endif

inline int seen[16];
inline bool enrol(int way) { return ++seen[way]; }

template <bool &> struct Reference {};
template <bool *> struct Pointer {};
template <void (*)()> struct Function {};

template <class T> struct ByAssertion {
	static bool done;
	static_assert(&done, "");
};
template <class T> bool ByAssertion<T>::done = enrol(0);

template <class T> struct ByEnumerator {
	static const bool done;
	enum { unused = !&done };
};
template <class T> const bool ByEnumerator<T>::done = enrol(1);

template <class T> struct ByTypedef {
	static inline bool done = enrol(2);
	typedef Pointer<&done> unused;
};

template <class T> struct ByAlias {
	static inline bool done = enrol(3);
	using unused = Reference<done>;
};

template <class T> struct ByField {
	static inline bool done = enrol(4);
	Reference<done> unused;
};

template <class T, int way> struct Singleton {
	static inline bool done = enrol(way);
	static void get() { (void)done; }
};

// Overload resolution instantiates this class, and then finds no member named type.
template <class T> struct ByFunction {
	static void bind();
	typedef Function<bind> unused;
};
template <class T> void ByFunction<T>::bind() { Singleton<T, 5>::get(); }
template <class T> typename ByFunction<T>::type choose(T *, char *);
template <class T> void choose(T *, int) {}
template <class T> void bind_later(T &object) { choose(&object, 0); }

template <class T> struct ByAttribute {
	[[gnu::used]] static void bind() { Singleton<T, 6>::get(); }
};

inline void discard() { Singleton<int, 9>::get(); }

struct NeverNamed {
	static inline bool done = enrol(7);
	struct Inner {
		inline static bool done = enrol(8);
	};
};

// These are no uses.
template <class T> struct Unevaluated {
	static inline bool done = enrol(15);
	static_assert(sizeof(&done) > 0, "");
	static_assert(noexcept(&done), "");
	typedef decltype(&done) unused;
	static constexpr bool *address = &done;
};

struct Client : ByAssertion<Client>, ByEnumerator<Client>, ByTypedef<Client>, ByAlias<Client>, ByField<Client>,
	ByAttribute<Client>, Unevaluated<Client> {};
