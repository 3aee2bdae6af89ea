package ir

import "strings"

// GeneralRegistersOnly reports whether the function's flags or target attribute take away the vector registers.
// Its assembly statements may then keep values in them from one to the next.
func (a *Attributes) GeneralRegistersOnly() (only bool) {
	if a.Extensions == "" {
		return false
	}
	for option := range strings.SplitSeq(a.Extensions, ",") {
		option = strings.TrimSpace(option)
		switch {
		case option == "no-sse" || option == "no-sse2" || option == "general-regs-only":
			only = true
		case option != "sse" && (strings.HasPrefix(option, "ss") || strings.HasPrefix(option, "avx")):
			only = false
		}
	}
	return only
}

// IsGeneral reports whether a value of the type needs no register but a general one.
func (t Type) IsGeneral() bool { return t == Void || t.IsInt() }
