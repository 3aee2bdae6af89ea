package ir

// Call flags that carry the callee's attributes.
const (
	// Warned and Forbidden calls are reported, with their callee's Complaint, if they reach code generation.
	Warned Aux = 1 << (6 + iota)
	Forbidden
	sizedByFirst
)

// SizeRegisters is how many integer arguments SizedBy can name.
const SizeRegisters = 6

// SizedBy marks a call that returns an allocation, whose size is the product of the integer registers so marked.
func SizedBy(register uint32) Aux { return sizedByFirst << register }
