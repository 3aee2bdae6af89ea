// flags: -std=c++20
// Coroutines: the order of their steps, what lasts across a suspension, and every way out.
#include <coroutine>
#include <new>

#include "check.h"

static int blocks;

struct Task {
	struct promise_type;
	using Handle = std::coroutine_handle<promise_type>;
	struct Final {
		bool await_ready() noexcept { return false; }
		std::coroutine_handle<> await_suspend(Handle self) noexcept { return self.promise().waiter; }
		void await_resume() noexcept {}
	};
	struct promise_type {
		std::coroutine_handle<> waiter = std::noop_coroutine();
		long value = -1;
		Task get_return_object() { return Task(Handle::from_promise(*this)); }
		std::suspend_always initial_suspend() { return {}; }
		Final final_suspend() noexcept { return {}; }
		std::suspend_always yield_value(long given) { return value = given, std::suspend_always(); }
		void return_value(long given) { value = given; }
		void unhandled_exception() { note("unhandled"); }
		static void *operator new(size_t size) { return blocks++, malloc(size); }
		static void operator delete(void *p, size_t size) { blocks--, memset(p, 0xff, size), free(p); }
	};

	Handle handle;
	explicit Task(Handle handle) : handle(handle) {}
	Task(const Task &) = delete;
	~Task() { handle.destroy(); }
	long next() { return handle.resume(), handle.promise().value; }

	bool await_ready() { return false; }
	Handle await_suspend(std::coroutine_handle<> waiter) { return handle.promise().waiter = waiter, handle; }
	long await_resume() { return handle.promise().value; }
};

Task count(int from, int to) {
	for (int i = from; i < to; i++)
		co_yield i;
	co_return 100;
}

Task identity(long n) { co_return n; }

Task sum(int n) {
	long total = 0;
	for (int i = 0; i < n; i++)
		total += co_await identity(1);
	co_return total;
}

double mix(double x, long y, const Noisy &z, long w) { return x + y + z.id + w; }

Task operands(double x) { co_return mix(x * 2, co_await identity(10), Noisy(3), x > 0 ? co_await identity(20) : 0); }

Task scopes(Noisy param) {
	Noisy outer(2);
	{
		Noisy inner(3);
		co_yield Noisy(4).id;
	}
	try {
		co_yield 5;
		throw 6;
	} catch (int thrown) {
		note("caught", thrown);
	}
	throw 7;
}

struct Pair {
	Noisy first;
	long second;
};

Task half_built() {
	Pair pair{8, (co_yield 0, 1)};
	co_return pair.second;
}

struct Maybe {
	bool stays;
	bool await_ready() { return false; }
	bool await_suspend(std::coroutine_handle<>) { return stays; }
	int await_resume() { return stays; }
};

struct Choice {
	bool stays;
};
Maybe operator co_await(Choice choice) { return {choice.stays}; }

struct Owner {
	int base = 40;
	Task member(int &n) {
		n += co_await Choice{false};
		n += co_await Choice{true};
		co_return base + n;
	}
};

// It starts at once and frees itself, and its promise sees the arguments.
struct Eager {
	int seen;
	struct promise_type {
		int seen;
		promise_type(int first, bool fails) : seen(first), fails(fails) {}
		~promise_type() { note("~promise"); }
		bool fails;
		int get_return_object() { return seen; }
		std::suspend_never initial_suspend() { return fails ? throw 9 : std::suspend_never(); }
		std::suspend_never final_suspend() noexcept { return {}; }
		void return_void() { note("return"); }
		void unhandled_exception() { note("unhandled"); }
		Maybe await_transform(int) { return {false}; }
		static void *operator new(size_t size, int first, bool) noexcept { return first ? blocks++, malloc(size) : nullptr; }
		static void operator delete(void *p) { blocks--, free(p); }
		static Eager get_return_object_on_allocation_failure() { return -1; }
	};
	Eager(int seen) : seen(seen) {}
};

Eager eager(int first, bool) { co_await first; }

int main() {
	{
		Task numbers = count(3, 5);
		CHECK(numbers.next() == 3 && numbers.next() == 4 && !numbers.handle.done());
		CHECK(numbers.next() == 100 && numbers.handle.done());
	}
	CHECK(sum(1000000).next() == 1000000);
	CHECK(operands(opaque(1.0)).next() == 35);
	TRACED("+3 -3");

	scopes(1);
	TRACED("+1 =1 -1 -1");
	scopes(1).next();
	TRACED("+1 =1 +2 +3 +4 -4 -3 -2 -1 -1");
	{
		Task task = scopes(1);
		task.next(), task.next(), task.next();
		CHECK(task.handle.done());
	}
	TRACED("+1 =1 -1 +2 +3 +4 -4 -3 caught6 -2 unhandled -1");
	half_built().next();
	TRACED("+8 -8");

	Owner owner;
	int n = 1;
	{
		Task task = owner.member(n);
		CHECK(task.next() == -1 && task.next() == 42 && n == 2);
		auto lambda = [&n](auto step) -> Task { co_return n + step; };
		CHECK(lambda(5).next() == 7);
	}

	CHECK(eager(7, false).seen == 7);
	TRACED("return ~promise");
	CHECK(eager(0, false).seen == -1);
	try {
		eager(7, true);
	} catch (int thrown) {
		note("caught", thrown);
	}
	TRACED("~promise caught9");
	CHECK(blocks == 0);
}
