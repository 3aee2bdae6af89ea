package ir

import "math/bits"

// FoldInt evaluates an integer operation of type t on constants as Const keeps
// them; a unary one ignores b. It declines what would trap or is undefined.
func FoldInt(op Op, t Type, aux Aux, a, b int64) (result int64, ok bool) {
	width := 8 * int64(t.Size())
	mask := ^uint64(0) >> (64 - width)
	ua, ub, count := uint64(a)&mask, uint64(b)&mask, b&(width-1)
	switch op {
	case SignedDiv, SignedRem:
		if b == 0 || b == -1 && a == -1<<(width-1) {
			return 0, false
		}
	case UnsignedDiv, UnsignedRem:
		if b == 0 {
			return 0, false
		}
	case LeadingZeros, TrailingZeros:
		if a == 0 {
			return 0, false
		}
	}
	switch op {
	case Add:
		result = a + b
	case Sub:
		result = a - b
	case Mul:
		result = a * b
	case UnsignedMulHigh, SignedMulHigh:
		high, _ := bits.Mul64(ua, ub)
		result = int64(high)
		if op == SignedMulHigh {
			result -= a>>63&b + b>>63&a
		}
	case SignedDiv:
		result = a / b
	case SignedRem:
		result = a % b
	case UnsignedDiv:
		result = int64(ua / ub)
	case UnsignedRem:
		result = int64(ua % ub)
	case And:
		result = a & b
	case Or:
		result = a | b
	case Xor:
		result = a ^ b
	case Shl:
		result = a << count
	case UnsignedShr:
		result = int64(ua >> count)
	case SignedShr:
		result = a >> count
	case RotateRight:
		result = int64(ua>>count | ua<<(width-count))
	case Neg:
		result = -a
	case Not:
		result = ^a
	case LeadingZeros:
		result = width - int64(bits.Len64(ua))
	case TrailingZeros:
		result = int64(bits.TrailingZeros64(ua))
	case PopCount:
		result = int64(bits.OnesCount64(ua))
	case ByteSwap:
		result = int64(bits.ReverseBytes64(ua) >> (64 - width))
	case Extend:
		result = aux.Width().Apply(a)
	case Truncate:
		result = a
	case Compare:
		if aux.Condition().Holds(a, b) {
			result = 1
		}
	default:
		return 0, false
	}
	if t == I32 {
		result = int64(int32(result))
	}
	return result, true
}
