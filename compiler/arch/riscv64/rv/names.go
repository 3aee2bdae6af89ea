package rv

import (
	"slices"
	"strconv"
	"strings"
)

// registerNames are those of the psABI's chapter "Register Convention".
var registerNames = [...]string{
	"zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1", "a0", "a1", "a2", "a3", "a4", "a5",
	"a6", "a7", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "t3", "t4", "t5", "t6",
	"ft0", "ft1", "ft2", "ft3", "ft4", "ft5", "ft6", "ft7", "fs0", "fs1", "fa0", "fa1", "fa2", "fa3", "fa4", "fa5",
	"fa6", "fa7", "fs2", "fs3", "fs4", "fs5", "fs6", "fs7", "fs8", "fs9", "fs10", "fs11", "ft8", "ft9", "ft10", "ft11",
}

func (r Reg) String() string { return registerNames[r] }

// LookupReg finds a register by any of its names.
func LookupReg(name string) (Reg, bool) {
	if name == "fp" {
		return S0, true
	}
	if len(name) > 1 && (name[0] == 'x' || name[0] == 'f') && (name[1] != '0' || len(name) == 2) && name[1] <= '9' {
		number, err := strconv.ParseUint(name[1:], 10, 5)
		if name[0] == 'f' {
			number += uint64(F0)
		}
		return Reg(number), err == nil
	}
	i := slices.Index(registerNames[:], name)
	return Reg(i), i >= 0
}

var partNames = [partCount]string{
	High: "hi", Low: "lo", RelativeHigh: "pcrel_hi", RelativeLow: "pcrel_lo", GOTHigh: "got_pcrel_hi",
	ThreadHigh: "tprel_hi", ThreadLow: "tprel_lo", ThreadAdd: "tprel_add",
	InitialExecHigh: "tls_ie_pcrel_hi", GeneralDynamicHigh: "tls_gd_pcrel_hi",
}

// LookupPart finds an operator by its name, without the percent sign.
func LookupPart(name string) (Part, bool) {
	i := slices.Index(partNames[:], name)
	return Part(i), i > 0
}

var roundingNames = [...]string{"rne", "rtz", "rdn", "rup", "rmm", 7: "dyn"}

// accessLetters are those of a fence's sets, from the highest bit down.
const accessLetters = "iorw"

// controlRegisters lists the names of CSRs in runs, each after the number of its first.
const controlRegisters = `001 fflags frm fcsr 008 vstart vxsat vxrm 00F vcsr C00 cycle time instret C20 vl vtype vlenb
	100 sstatus 104 sie stvec scounteren 10A senvcfg 140 sscratch sepc scause stval sip 14D stimecmp 180 satp
	300 mstatus misa medeleg mideleg mie mtvec mcounteren 30A menvcfg 320 mcountinhibit
	340 mscratch mepc mcause mtval mip 3A0 pmpcfg0 3A2 pmpcfg2 3B0 pmpaddr0 pmpaddr1 pmpaddr2 pmpaddr3 pmpaddr4
	pmpaddr5 pmpaddr6 pmpaddr7 B00 mcycle B02 minstret F11 mvendorid marchid mimpid mhartid`

func lookupCSR(name string) (number int64, ok bool) {
	for word := range strings.FieldsSeq(controlRegisters) {
		switch {
		case word[0] < 'a':
			number, _ = strconv.ParseInt(word, 16, 64)
		case word == name:
			return number, true
		default:
			number++
		}
	}
	return 0, false
}

func lookupAccesses(name string) (set int64, ok bool) {
	for _, letter := range accessLetters {
		var has bool
		name, has = strings.CutPrefix(name, string(letter))
		set <<= 1
		if has {
			set++
		}
	}
	return set, set != 0 && name == ""
}

// Lookup gives the number that a name stands for in a field.
func (f Field) Lookup(name string) (number int64, ok bool) {
	switch f {
	case InRounding:
		i := slices.Index(roundingNames[:], name)
		return int64(i), i >= 0 && name != ""
	case InCSR:
		return lookupCSR(name)
	case InBefore, InAfter:
		return lookupAccesses(name)
	}
	return 0, false
}
