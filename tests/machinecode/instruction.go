package machinecode

import "debug/elf"

// register is DWARF's number for an integer register. The floating-point ones that a callee keeps follow.
type register uint8

const (
	firstKeptVector register = 32
	none            register = 44 // reads as zero in an address, and takes writes that do not matter
	untracked       register = 45 // reads as unknown
	registerCount            = 46
)

func registerOf(column uint64) register {
	const d8, d15 = 72, 79                     // of arm64
	const fs0, fs1, fs2, fs11 = 40, 41, 50, 59 // of riscv64
	switch {
	case column < 32:
		return register(column)
	case column >= d8 && column <= d15:
		return firstKeptVector + register(column-d8)
	case column == fs0 || column == fs1:
		return firstKeptVector + register(column-fs0)
	case column >= fs2 && column <= fs11:
		return firstKeptVector + 2 + register(column-fs2)
	}
	return none
}

// registerSet has a bit for each register.
type registerSet uint64

func setOf(registers ...register) (set registerSet) {
	for _, r := range registers {
		set |= 1 << r
	}
	return set
}

func (s registerSet) has(r register) bool { return s>>r&1 != 0 }

// architecture is what the checks need to know of a machine and its calling convention.
type architecture struct {
	decode        func(im *image, address uint64) instruction
	stackPointer  register
	returnAddress register
	pushed        int64       // by a call
	redZone       int64       // below the stack pointer, safe from signals
	kept          registerSet // by a callee
}

var architectures = map[elf.Machine]*architecture{
	elf.EM_X86_64: &amd64, elf.EM_AARCH64: &arm64, elf.EM_RISCV: &riscv64,
}

func (a *architecture) entryRules() rules {
	entry := rules{base: a.stackPointer, offset: a.pushed}
	entry.saved[a.returnAddress] = int32(-a.pushed)
	return entry
}

// flow is where control goes after an instruction.
type flow uint8

const (
	onward flow = iota
	padding
	jump
	branch
	branchAbove  // unsigned
	branchAtMost // unsigned
	jumpIndirect // through the register via
	call         // of target, or if that is zero through a pointer
	leave
	trap
	undecodable
)

// instruction keeps only what bears on control, the stack and saved registers.
type instruction struct {
	address, size uint64
	flow          flow
	via           register
	isRelative    bool // its constant is worked out from its own address
	isPage        bool // its constant is only part of an address
	target        uint64
	effects       []effect
	clobbers      registerSet // after the effects
}

type operation uint8

const (
	addImmediate    operation = iota // to = from + number
	addRegister                      // to = from + index<<shift
	subtract                         // to = from - index
	narrow                           // to = the low part of from, extended
	insertHalf                       // 16 bits of to, at shift, become number
	loadValue                        // to = the size bytes at from + index<<shift + number
	storeValue                       // those bytes = to
	compare                          // from with number
	compareRegister                  // from with index
	shiftLeft                        // to = from<<shift
)

type effect struct {
	op              operation
	to, from, index register
	shift, size     uint8
	signed          bool
	number          int64
}

func (inst *instruction) add(e effect) { inst.effects = append(inst.effects, e) }

func (inst *instruction) set(to, from register, number int64) {
	inst.add(effect{op: addImmediate, to: to, from: from, number: number})
}

func (inst *instruction) access(op operation, value, base register, offset int64, size uint8) {
	inst.add(effect{op: op, to: value, from: base, index: none, number: offset, size: size})
}
