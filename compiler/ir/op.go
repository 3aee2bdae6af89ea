package ir

// Op is an operation.
type Op uint8

// Operations. Unless noted, operands have the result's type. "List" is the
// operand list Func.Args[B:B+C].
const (
	Nop   Op = iota
	Label    // opens Block()

	// Leaves.
	Const      // Bits(), of type I32, I64, F32 or F64
	WideConst  // Func.Wides[A], of type F80, V128 or V256
	Undefined  // any bits
	SlotAddr   // the address of Slot()
	SymbolAddr // the address of Ref(), which may be a function, data or a block

	Param  // arrives at Location(); all stand first in the entry block
	Result // left at Location() by the Call or Asm A; all stand straight after it
	Phi    // List, one entry for each distinct predecessor; all stand first in their block

	Add // Add, Sub, Mul, Neg and Shl may carry NoSignedWrap
	Sub
	Mul
	SignedMulHigh // I64 only
	UnsignedMulHigh
	SignedDiv // division may trap
	UnsignedDiv
	SignedRem
	UnsignedRem
	And
	Or
	Xor
	Shl // shifts take a count B of either integer type, modulo the width
	UnsignedShr
	SignedShr
	RotateRight
	Neg
	Not
	LeadingZeros // undefined for zero
	TrailingZeros
	PopCount // only where the processor has it
	ByteSwap
	Extend   // the low Aux.Width() bits of A, of either integer type, widened
	Truncate // I64 to I32

	FloatAdd
	FloatSub
	FloatMul
	FloatDiv
	FloatNeg
	FloatAbs
	FloatSqrt
	FloatConvert    // between float types
	SignedToFloat   // from either integer type
	FloatToSigned   // toward zero, to either integer type
	UnsignedToFloat // from I64; only where the processor has it
	FloatToUnsigned // to I64; likewise
	Bitcast         // between I32 and F32, or I64 and F64
	LaneBinary      // Aux.Lanes() says what it does
	LaneUnary
	LaneTernary

	// Queries stand only in the optimiser's input, and it answers them all.
	IsConstant // I32 1 if A, of any type, turns out to be a constant, else 0
	ObjectSize // at most how many bytes of its object follow address A, or -1; Aux may have AtLeast and Dynamic

	Compare // I32 0 or 1: A Aux.Condition() B
	Select  // B if the integer A is not zero, else C; of type I32, I64, F32 or F64

	Load  // from A+Offset(), at any alignment; Aux is an access
	Store // B to A+Offset(); likewise
	Copy  // Length() <= MaxInlineCopy bytes from B to A, which are equal or disjoint; may carry Volatile
	Zero  // Length() <= MaxInlineCopy bytes at A; likewise

	// Atomics take an unsigned Aux.Width() and an Aux.Order(), and give the old contents.
	AtomicLoad  // from A
	AtomicStore // B to A
	AtomicSwap  // B into A
	AtomicAdd   // B to A
	CompareSwap // C into A if it holds B
	Boundary    // an end of a call inlined from another file, which the integer A crossed; only in the optimiser
	Fence       // at Relaxed, only stops the compiler from moving accesses
	Prefetch    // A; Aux is the locality, 0 to 3, plus 4 for a write

	ThreadAddr    // this thread's address of Ref()
	ThreadPointer // the base of thread storage
	Exception     // I64: the unwinder's header of the exception that last landed; see exception.go
	Selector      // I32: which clause took it
	FrameAddr     // the frame pointer, from which the target's FrameRecord counts
	ReturnAddr
	// of a variadic function: every integer argument register, 8 bytes each, then every float one, 16 each
	SavedRegisters
	IncomingStack // the address of the stack arguments
	Alloca        // A bytes, aligned to 1<<Aux, until the return or a StackRestore
	StackSave
	StackRestore // to A

	SetException // makes A the Exception and B the Selector, on a way to a landing pad that is no exception edge

	Call // the function at address A with List; Aux holds call flags and its Unwinding
	Asm  // Func.Asms[A], with one List entry an operand

	// Terminators.
	Jump         // to Block()
	Branch       // on the integer A, to Then() or Else(); Aux may be Likely, Unlikely or from Odds
	Switch       // on the integer A, by Func.Switches[B]
	IndirectJump // to address A, which is that of a block with a Symbol
	AsmGoto      // as Asm, without register outputs; continues at one of its Targets
	Invoke       // straight after the Call A and its Results: to Then() if that returns, and to Else() under Clause()
	Catch        // to Then() if the selector A is that of Clause(), and otherwise to Else()
	Return       // List
	Trap
	Unreachable

	OpCount
)

// MaxInlineCopy bounds Copy and Zero, so that they never become calls.
const MaxInlineCopy = 128

// Fields says which of an instruction's fields are value operands.
type Fields uint8

// Operand fields.
const (
	FieldA Fields = 1 << iota
	FieldB
	FieldC
	FieldList

	fieldsAB  = FieldA | FieldB
	fieldsABC = FieldA | FieldB | FieldC
)

type opInfo struct {
	name   string
	fields Fields
}

var ops = [OpCount]opInfo{
	Nop:        {"nop", 0},
	Label:      {"label", 0},
	Const:      {"const", 0},
	WideConst:  {"wide", 0},
	Undefined:  {"undefined", 0},
	SlotAddr:   {"slot", 0},
	SymbolAddr: {"symbol", 0},
	Param:      {"param", 0},
	Result:     {"result", FieldA},
	Phi:        {"phi", FieldList},

	Add:             {"add", fieldsAB},
	Sub:             {"sub", fieldsAB},
	Mul:             {"mul", fieldsAB},
	SignedMulHigh:   {"smulhi", fieldsAB},
	UnsignedMulHigh: {"umulhi", fieldsAB},
	SignedDiv:       {"sdiv", fieldsAB},
	UnsignedDiv:     {"udiv", fieldsAB},
	SignedRem:       {"srem", fieldsAB},
	UnsignedRem:     {"urem", fieldsAB},
	And:             {"and", fieldsAB},
	Or:              {"or", fieldsAB},
	Xor:             {"xor", fieldsAB},
	Shl:             {"shl", fieldsAB},
	UnsignedShr:     {"ushr", fieldsAB},
	SignedShr:       {"sshr", fieldsAB},
	RotateRight:     {"rotr", fieldsAB},
	Neg:             {"neg", FieldA},
	Not:             {"not", FieldA},
	LeadingZeros:    {"clz", FieldA},
	TrailingZeros:   {"ctz", FieldA},
	PopCount:        {"popcount", FieldA},
	ByteSwap:        {"bswap", FieldA},
	Extend:          {"extend", FieldA},
	Truncate:        {"truncate", FieldA},

	FloatAdd:        {"fadd", fieldsAB},
	FloatSub:        {"fsub", fieldsAB},
	FloatMul:        {"fmul", fieldsAB},
	FloatDiv:        {"fdiv", fieldsAB},
	FloatNeg:        {"fneg", FieldA},
	FloatAbs:        {"fabs", FieldA},
	FloatSqrt:       {"fsqrt", FieldA},
	FloatConvert:    {"fconvert", FieldA},
	SignedToFloat:   {"stof", FieldA},
	FloatToSigned:   {"ftos", FieldA},
	UnsignedToFloat: {"utof", FieldA},
	FloatToUnsigned: {"ftou", FieldA},
	Bitcast:         {"bitcast", FieldA},
	Compare:         {"compare", fieldsAB},
	Select:          {"select", fieldsABC},
	LaneBinary:      {"lanes", fieldsAB},
	LaneUnary:       {"lanes1", FieldA},
	LaneTernary:     {"lanes3", fieldsABC},
	IsConstant:      {"isconstant", FieldA},
	ObjectSize:      {"objectsize", FieldA},

	Load:        {"load", FieldA},
	Store:       {"store", fieldsAB},
	Copy:        {"copy", fieldsAB},
	Zero:        {"zero", FieldA},
	AtomicLoad:  {"atomicload", FieldA},
	AtomicStore: {"atomicstore", fieldsAB},
	AtomicSwap:  {"atomicswap", fieldsAB},
	AtomicAdd:   {"atomicadd", fieldsAB},
	CompareSwap: {"compareswap", fieldsABC},
	Fence:       {"fence", 0},
	Prefetch:    {"prefetch", FieldA},

	Boundary: {"boundary", FieldA},

	ThreadAddr:     {"threadaddr", 0},
	ThreadPointer:  {"threadpointer", 0},
	FrameAddr:      {"frameaddr", 0},
	ReturnAddr:     {"returnaddr", 0},
	SavedRegisters: {"savedregisters", 0},
	IncomingStack:  {"incomingstack", 0},
	Alloca:         {"alloca", FieldA},
	StackSave:      {"stacksave", 0},
	StackRestore:   {"stackrestore", FieldA},
	Exception:      {"exception", 0},
	Selector:       {"selector", 0},
	SetException:   {"setexception", fieldsAB},
	Invoke:         {"invoke", FieldA},
	Catch:          {"catch", FieldA},
	Call:           {"call", FieldA | FieldList},
	Asm:            {"asm", FieldList},

	Jump:         {"jump", 0},
	Branch:       {"branch", FieldA},
	Switch:       {"switch", FieldA},
	IndirectJump: {"indirectjump", FieldA},
	AsmGoto:      {"asmgoto", FieldList},
	Return:       {"return", FieldList},
	Trap:         {"trap", 0},
	Unreachable:  {"unreachable", 0},
}

func (op Op) String() string { return ops[op].name }

// Fields says where op keeps its value operands.
func (op Op) Fields() Fields { return ops[op].fields }

// IsLeaf reports whether op belongs to no block.
func (op Op) IsLeaf() bool { return op >= Const && op <= SymbolAddr }

// IsTerminator reports whether op closes a block.
func (op Op) IsTerminator() bool { return op >= Jump }
