package ast

// BuiltinID names an operation that C has no operator for. Builtins that are
// library functions become calls, and the rest are rewritten in terms of these.
type BuiltinID uint32

// The builtins, with their arguments. The result is the node's type.
const (
	// The first argument of these is the address of a va_list's storage.

	VaStart BuiltinID = iota + 1 // (list)
	VaArg                        // (list): the next argument, of the node's type
	VaCopy                       // (destination, source)

	Alloca         // (size_t bytes, constant alignment in bytes)
	Trap           // ()
	Unreachable    // ()
	Expect         // (long x, long constant): x
	Prefetch       // (address, constant 1 for a write, constant locality 0 to 3)
	FrameAddress   // (constant level)
	ReturnAddress  // (constant level)
	ThreadPointer  // ()
	CanonicalFrame // (): the stack pointer before the call of this function, DWARF's CFA
	ResultAddress  // (): where the caller wants this function's result, a record that is ReturnedInMemory

	CopyBytes // (destination, source, constant bytes), of which the source is evaluated first
	ZeroBytes // (destination, constant bytes)

	// These make a function resumable. Its one parameter points to a record, where it keeps whatever
	// lasts across a Suspend, and its result is a pointer.

	// ResumeCoroutine is (constant offset of an int in the record, constant bytes of the record in use), and is the
	// first statement. Unless that int is zero, control goes to just after the Suspend that it numbers.
	ResumeCoroutine
	// PrepareSuspend is (). It stores the number of the next Suspend. The temporaries that are made up to
	// there are not in the record, which may by then be another thread's, or gone.
	PrepareSuspend
	Suspend       // (result): returns, and runs no cleanups
	CoroutineSize // (constant SymbolID): the bytes in the record of a resumable function that came earlier

	// These take an unsigned int or unsigned long, and give an int. Counting the
	// zeros of zero is undefined.

	LeadingZeros
	TrailingZeros
	PopCount

	ByteSwap // (x): an unsigned integer of 2, 4 or 8 bytes, like the result

	// These take (a, b), both int, unsigned, long or unsigned long, and give a
	// _Bool: whether the exact result would not fit that type.

	AddOverflows
	SubOverflows
	MulOverflows

	// These take real floating values of one type, in any format.

	FloatAbs // (x)
	CopySign // (magnitude, sign)
	SignBit  // (x): the int 0 or 1
	Sqrt     // (x): float or double only; never sets errno

	// Atomic operations act on an integer or pointer of 1, 2, 4, 8 or 16 bytes,
	// the type of their value or result. The last argument is a constant MemoryOrder.

	AtomicLoad     // (pointer, order)
	AtomicStore    // (pointer, value, order)
	AtomicExchange // (pointer, value, order): the old value
	// AtomicCompareExchange is (pointer, expected, desired, order). It gives the old
	// value, having stored desired if and only if that equalled expected.
	AtomicCompareExchange
	AtomicFetchAdd // (pointer, value, order): the old value, as for the next five
	AtomicFetchSub
	AtomicFetchAnd
	AtomicFetchOr
	AtomicFetchXor
	AtomicFetchNand
	ThreadFence // (order)
	SignalFence // (order)

	// Shuffle is (a, b, constant int indices...): one index for each lane of the
	// result, counting through a's lanes and then b's. Both have the same type.
	Shuffle
	// ConvertVector is (v), converted lane by lane.
	ConvertVector
	// Lanes is (constant token.Name, operands...): the vector operation of that name, for the intrinsics headers.
	Lanes

	// These are for the optimiser to answer. Evaluating their first argument does no harm.

	IsConstant // (x): an int
	ObjectSize // (pointer, constant 1 for a lower bound, constant 1 if the answer may vary)

	// These ask for a sanitizer's check of their first argument, and give that. The rest are constants.

	CheckLength      // (the length of a variable-length array)
	CheckRange       // (enumeration, least, greatest)
	CheckPointer     // (pointer, sanitize.Use, alignment)
	CheckDynamicType // (pointer, sanitize.Use, the SymbolID of the std::type_info of what it points to)
	LeaveFrame       // (): for lowering's own use
)

// MaxLanes bounds the vectors that can be operated on, since each lane may become code.
const MaxLanes = 1 << 12

// MemoryOrder is a C11 memory order, numbered as __ATOMIC_RELAXED and its kin.
type MemoryOrder uint8

// The memory orders.
const (
	Relaxed MemoryOrder = iota
	Consume
	Acquire
	Release
	AcquireRelease
	SequentiallyConsistent
)
