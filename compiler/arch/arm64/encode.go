package arm64

import (
	"fmt"

	"gob/compiler/arch/arm64/a64"
	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
	"gob/linker/object"
)

// encoder writes allocated instructions.
type encoder struct {
	a64.Encoder
	listing a64.Listing
	b       *emit.Buffer
	f       *mir.Func
	frame   frame
	asmEnd  int        // where the latest assembly statement ended
	toZero  mir.RegSet // before each return
}

// Begin starts a function.
func (e *encoder) Begin(b *emit.Buffer) {
	e.b, e.f, e.asmEnd = b, b.F, -1
	e.frame.layOut(b.F)
	e.toZero = b.F.RegistersToZero(scratchRegisters)
	e.Code, e.Relocs, e.Listing = e.Code[:0], e.Relocs[:0], nil
	if b.Options.Text {
		e.listing = a64.Listing{Text: e.listing.Text[:0], Name: symbolText}
		e.Listing = &e.listing
	}
	b.Streams = emit.Streams{Code: &e.Code, Relocs: &e.Relocs, Text: &e.listing.Text}
}

func x(r mir.Reg) a64.Operand { return a64.X(register(r)) }

func sized(r mir.Reg, size uint8) a64.Operand { return a64.R(register(r), int(size)) }

// Encode writes block[i].
func (e *encoder) Encode(block []mir.Inst, i int) {
	inst := &block[i]
	if inst.Op >= firstPlain {
		e.plain(inst, a64.Op(inst.Op-firstPlain))
		return
	}
	switch inst.Op {
	case mir.Move:
		e.move(inst.Dst, inst.Src[0], inst.Size)
	case mir.Swap:
		through := scratchLike(inst.Dst)
		e.move(through, inst.Dst, inst.Size)
		e.move(inst.Dst, inst.Src[0], inst.Size)
		e.move(inst.Src[0], through, inst.Size)
	case opLoad:
		e.load(inst)
	case opStore:
		e.store(inst)
	case opAddress:
		e.address(inst)
	case opPrefetch:
		e.Emit2(a64.PRFM, a64.Imm(int64(inst.Imm)), e.memory(inst, 8))
	case opConstant:
		e.loadInt(register(inst.Dst), inst.Size, immediateOf(inst))
	case opCall:
		e.call(inst)
	case mir.Return:
		e.zeroRegisters()
		e.Emit0(a64.RET)
	case opPopCount:
		bytes := a64.Vector(register(floatScratch), a64.B8)
		e.Emit2(a64.FMOV, sized(floatScratch, inst.Size), sized(inst.Src[0], inst.Size))
		e.Emit2(a64.CNT, bytes, bytes)
		e.Emit2(a64.ADDV, sized(floatScratch, 1), bytes)
		e.Emit2(a64.FMOV, sized(inst.Dst, 4), sized(floatScratch, 4))
	case opVector:
		e.vector(inst)
	case opAtomic:
		e.atomic(inst)
	case opFence:
		e.fence(ir.Order(inst.Mode))
	case opAlloca:
		e.alloca(inst)
	case opSetStack:
		e.Emit2(a64.MOV, x(stackPointer), x(inst.Src[0]))
	case opFrameRecord:
		base, offset := e.incoming()
		e.addOffset(register(inst.Dst), base, offset-e.frame.savedBytes)
	case opThreadPointer:
		e.Emit2(a64.MRS, x(inst.Dst), a64.ThreadPointer())
	case opThreadAddr:
		e.threadAddr(inst)
	case mir.Asm:
		e.inlineAsm(inst)
		e.asmEnd = len(e.Code)
	case opStripSignature:
		e.stripSignature(inst)
	default:
		panic(fmt.Sprintf("arm64: cannot encode opcode %d", inst.Op))
	}
}

func (e *encoder) plain(inst *mir.Inst, op a64.Op) {
	if e.f.FixErratum835769 {
		e.avoidErratum835769(inst, op)
	}
	out := a64.Inst{Op: op}
	args, size := out.Args[:0], inst.Size
	if inst.Dst != mir.None {
		args = append(args, sized(inst.Dst, size))
	}
	if inst.Target != 0 {
		size = uint8(inst.Target)
	}
	for k, r := range inst.Src {
		if r != mir.None {
			args = append(args, sized(r, size))
		} else if k < 2 && inst.Flags&(zeroSrc0<<k) != 0 {
			args = append(args, a64.R(a64.ZR, int(size)))
		}
	}
	n, modifier := len(args), a64.Modifier(inst.Mode)
	switch {
	case inst.Flags&conditional != 0:
		out.Args[n] = a64.If(a64.Cond(inst.Mode))
	case inst.Flags&bitField != 0:
		out.Args[n], out.Args[n+1] = a64.Imm(int64(inst.Imm)), a64.Imm(int64(inst.Disp))
	case inst.Flags&immediate != 0 && op == a64.FCMP:
		out.Args[n] = a64.Float(0)
	case inst.Flags&immediate != 0:
		out.Args[n] = a64.Imm(immediateOf(inst))
	case modifier >= a64.ExtendUXTB:
		args[n-1] = sized(inst.Src[1], 4).With(modifier, int(inst.Scale))
	case modifier != 0:
		args[n-1] = args[n-1].With(modifier, int(inst.Scale))
	}
	e.Emit(&out)
}

func (e *encoder) call(inst *mir.Inst) {
	direct, indirect := a64.BL, a64.BLR
	if inst.Flags&mir.Leaves != 0 {
		direct, indirect = a64.B, a64.BR
	}
	// The BTI at the start of a function accepts a jump only through x16 or x17.
	symbol, through := object.SymbolID(inst.Target), a64.X(addressScratch)
	switch {
	case e.f.CallsThroughGOT(inst):
		e.loadFromGOT(addressScratch, symbol)
		e.Emit1(indirect, through)
	case inst.Anchor == mir.SymbolAnchor:
		e.Emit1(direct, a64.Target(symbol, a64.Direct, 0))
	case indirect == a64.BR:
		e.Emit2(a64.MOV, through, x(calleeAddress))
		e.Emit1(indirect, through)
	default:
		e.Emit1(indirect, x(calleeAddress))
	}
	if inst.IsResumed() {
		e.BranchTarget(emit.ByJump)
	}
}

// threadAddr writes the sequences of the TLS ABI, which linkers recognise and rewrite.
func (e *encoder) threadAddr(inst *mir.Inst) {
	symbol, dst := object.SymbolID(inst.Target), x(inst.Dst)
	switch e.f.Source.Refs[inst.Target].Reach {
	case ir.GeneralDynamic:
		dst = x(x0)
		e.Emit2(a64.ADRP, dst, a64.Target(symbol, a64.TLSDesc, 0))
		e.Emit2(a64.LDR, x(x0+1), a64.Mem(a64.X0, 0).Plus(symbol, a64.TLSDescLo12))
		e.Emit3(a64.ADD, dst, dst, a64.Imm(0).Plus(symbol, a64.TLSDescLo12))
		e.MarkTLSDescCall(symbol)
		e.Emit1(a64.BLR, x(x0+1))
	case ir.InitialExec:
		e.Emit2(a64.ADRP, dst, a64.Target(symbol, a64.GOTTPRel, 0))
		e.Emit2(a64.LDR, dst, a64.Mem(register(inst.Dst), 0).Plus(symbol, a64.GOTTPRelLo12))
	default:
		e.Emit2(a64.MRS, dst, a64.ThreadPointer())
		e.Emit3(a64.ADD, dst, dst, a64.Imm(0).Plus(symbol, a64.TPRelHi12))
		e.Emit3(a64.ADD, dst, dst, a64.Imm(0).Plus(symbol, a64.TPRelLo12NC))
		return
	}
	e.Emit2(a64.MRS, x(intScratch), a64.ThreadPointer())
	e.Emit3(a64.ADD, dst, dst, x(intScratch))
}

// AppendPadding adds instructions that do nothing.
func (e *encoder) AppendPadding(code []byte, length int) []byte { return a64.AppendNops(code, length) }
