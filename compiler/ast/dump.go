package ast

import (
	"fmt"
	"strings"

	"gob/compiler/constant"
	"gob/compiler/ctype"
)

func (op Op) String() string {
	return strings.Fields(`Bad Const Local Global Deref Member Lane Real Imag Literal Addr LabelAddr Convert
		Bitcast Splat MakeComplex Neg BitNot Not Add Sub Mul Div Rem And Or Xor Shl Shr PtrAdd Eq Ne Lt Le Gt Ge
		LogAnd LogOr Cond Comma Assign AssignOp Call Builtin FullExpr MustNotThrow StmtExpr
		Block Init AllocVLA EnterCleanup LeaveCleanup Try If Loop Switch Label Goto GotoIndirect Return Asm`)[op]
}

func (id BuiltinID) String() string {
	return strings.Fields(`None VaStart VaArg VaCopy Alloca Trap Unreachable Expect Prefetch FrameAddress
		ReturnAddress ThreadPointer CanonicalFrame ResultAddress CopyBytes ZeroBytes
		ResumeCoroutine PrepareSuspend Suspend CoroutineSize
		LeadingZeros TrailingZeros PopCount ByteSwap
		AddOverflows SubOverflows MulOverflows FloatAbs CopySign SignBit Sqrt AtomicLoad AtomicStore
		AtomicExchange AtomicCompareExchange
		AtomicFetchAdd AtomicFetchSub AtomicFetchAnd AtomicFetchOr AtomicFetchXor AtomicFetchNand ThreadFence
		SignalFence Shuffle ConvertVector Lanes IsConstant ObjectSize
		CheckLength CheckRange CheckPointer CheckDynamicType LeaveFrame`)[id]
}

func (f SymbolFlags) String() string {
	var set []string
	for i, name := range strings.Fields(`internal defined tentative common read-only thread-local weak used retain
		inline-only inline always-inline no-inline no-return returns-twice const pure malloc cold hot naked flatten
		no-stack-protector stack-protect realign-stack constructor destructor visibility
		no-throw link-once unique uncounted`) {
		if f&(1<<i) != 0 {
			set = append(set, name)
		}
	}
	return strings.Join(set, " ")
}

func (o FunctionOptions) String() string {
	var set []string
	for i, name := range strings.Fields(`wrapv no-strict-aliasing rounding-math O0 no-sibling-calls no-loop-patterns
		frame-pointer stack-protector opaque`) {
		if o&(1<<i) != 0 {
			set = append(set, name)
		}
	}
	return strings.Join(set, " ")
}

type dumper struct {
	out   []byte
	unit  *Unit
	fn    *Func
	types ctype.Printer
}

// maxIndent keeps the text of a very deep tree linear in its size.
const maxIndent = 64

func (d *dumper) line(depth int, format string, args ...any) {
	d.out = append(fmt.Appendf(append(d.out, strings.Repeat("  ", min(depth, maxIndent))...), format, args...), '\n')
}

// AppendFunc appends a readable form of f to out.
func AppendFunc(out []byte, u *Unit, f *Func) []byte {
	d := dumper{out, u, f, ctype.Printer{Types: u.Types, Names: u.Names}}
	d.line(0, "function %s: %s", d.symbol(f.Symbol), d.types.String(u.Symbol(f.Symbol).Type))
	for id := 1; id < len(f.Locals); id++ {
		role := "local"
		if f.Locals[id].IsParam {
			role = "parameter"
		}
		d.line(1, "%s %s: %s", role, d.local(NodeID(id)), d.types.String(f.Locals[id].Type))
	}
	for id := 1; id < len(f.Cleanups); id++ {
		d.cleanup(id, &f.Cleanups[id])
	}
	d.node(1, f.Body)
	return append(d.out, '\n')
}

func (d *dumper) cleanup(id int, c *Cleanup) {
	when := [...]string{OnUnwind: ", on unwind", OnExit: ", on exit"}[c.When]
	if c.Temporary {
		d.line(1, "cleanup %d, temporary%s", id, when)
	} else {
		d.line(1, "cleanup %d, within %d%s", id, c.Parent, when)
	}
	d.node(2, c.Call)
}

func (d *dumper) handlers(depth int, table *TryTable) {
	for _, handler := range table.Handlers {
		head := [...]string{Catch: "catch", CatchAll: "catch all", Filter: "filter"}[handler.Kind]
		for _, id := range handler.Types {
			head += " " + d.symbol(id)
		}
		d.line(depth, "%s", head)
		d.node(depth+1, handler.Body)
	}
}

// AppendUnit appends a readable form of the symbols that u defines to out.
func AppendUnit(out []byte, u *Unit) []byte {
	d := dumper{out: out, unit: u, types: ctype.Printer{Types: u.Types, Names: u.Names}}
	for _, id := range u.Defined {
		s := u.Symbol(id)
		if s.Kind == String {
			continue
		}
		flags := strings.TrimSpace(s.Flags.String() + " " + s.Options.String())
		d.line(0, "symbol %s: %s [%s]", d.symbol(id), d.types.String(s.Type), flags)
		alias := s.Attributes().Alias
		if alias != 0 {
			d.line(1, "alias of %s", d.symbol(alias))
		}
		if s.Data == nil {
			continue
		}
		const row = 16
		for at := 0; at < len(s.Data.Bytes); at += row {
			d.line(1, "%d: % x", at, s.Data.Bytes[at:min(at+row, len(s.Data.Bytes))])
		}
		for _, r := range s.Data.Relocs {
			target := d.symbol(r.Symbol)
			if r.Label != 0 {
				target += fmt.Sprintf(" label %d", r.Label)
			}
			if r.Minus != 0 {
				target += fmt.Sprintf(" - label %d", r.Minus)
			}
			d.line(1, "%d: address of %s%+d", r.Offset, target, r.Addend)
		}
	}
	for _, asm := range u.Asm {
		d.line(0, "asm %q", asm.Text)
	}
	return d.out
}

func (d *dumper) symbol(id SymbolID) string {
	s := d.unit.Symbol(id)
	if s.Kind == String {
		return fmt.Sprintf("%q", s.Data.Bytes[:len(s.Data.Bytes)-1])
	} else if s.Name == 0 {
		return "(literal)"
	}
	return d.unit.LinkName(s)
}

func (d *dumper) local(id NodeID) string {
	return fmt.Sprintf("%s#%d", d.unit.Names.Text(d.fn.Locals[id].Name), id)
}

func (d *dumper) label(id LabelID) string {
	return fmt.Sprintf("%s@%d", d.unit.Names.Text(d.fn.Labels[id].Name), id)
}

func (d *dumper) constant(n *Node) string {
	tt := d.unit.Types
	low, high := d.fn.Bits(n)
	v := constant.Bits{Low: low, High: high}
	if tt.Kind(n.Type) == ctype.KindFloat {
		return constant.Float{Bits: v, Format: tt.Format(n.Type)}.String()
	}
	return v.Truncate(tt.Width(n.Type), tt.IsSigned(n.Type)).Big(tt.IsSigned(n.Type)).String()
}

// describe returns what a node holds besides nodes, and the nodes it holds.
func (d *dumper) describe(n *Node) (detail string, children []NodeID) {
	switch n.Op {
	case Const:
		return d.constant(n), nil
	case Local, AllocVLA, Init:
		if n.Flags&ZeroFill != 0 {
			return d.local(n.A) + " zeroed", nil
		}
		return d.local(n.A), nil
	case Global:
		return d.symbol(SymbolID(n.A)), nil
	case EnterCleanup, LeaveCleanup:
		return fmt.Sprint(n.A), nil
	case Member:
		f := d.unit.Types.Field(ctype.FieldID(n.B))
		return fmt.Sprintf(".%s at %d%s", d.unit.Names.Text(f.Name), f.Offset, bitsText(f.Bits)), []NodeID{n.A}
	case LabelAddr, Label, Goto:
		return d.label(LabelID(n.A)), nil
	case AssignOp:
		detail = n.Sub.String() + " in " + d.types.String(ctype.Type(n.C))
		if n.Flags&Postfix != 0 {
			detail += ", postfix"
		}
		return detail, []NodeID{n.A, n.B}
	case Call:
		if n.Flags&InPlace != 0 {
			detail = "in place"
		}
		if n.Flags&CannotThrow != 0 {
			detail = strings.TrimSpace(detail + " no-throw")
		}
		return detail, append([]NodeID{n.A}, d.fn.List(n)...)
	case Builtin:
		return BuiltinID(n.A).String(), d.fn.List(n)
	case Block:
		return "", d.fn.List(n)
	case StmtExpr, Return, Try:
		return "", []NodeID{n.A}
	case Switch:
		return "", []NodeID{n.A, n.B}
	case Asm:
		return fmt.Sprintf("%q", d.fn.Asms[n.A].Template), nil
	}
	if n.Flags&PostTest != 0 {
		detail = "test last"
	}
	return detail, []NodeID{n.A, n.B, n.C}
}

func bitsText(b ctype.BitField) string {
	if b.Width == 0 {
		return ""
	}
	return fmt.Sprintf(", bits %d:%d", b.Shift, b.Width)
}

func (d *dumper) node(depth int, id NodeID) {
	if id == 0 {
		return
	}
	n := d.fn.Node(id)
	detail, children := d.describe(n)
	head := strings.TrimSpace(n.Op.String() + " " + detail)
	if !n.Op.IsStatement() {
		head += ": " + d.types.String(n.Type)
	}
	d.line(depth, "%s", head)
	switch n.Op {
	case Init:
		for _, item := range d.fn.Items(n) {
			d.line(depth+1, "at %d%s", item.Offset, bitsText(item.Bits))
			d.node(depth+2, item.Value)
		}
	case Switch:
		table := d.fn.Switches[n.C]
		for _, c := range table.Cases {
			d.line(depth+1, "case %d to %d: %s", int64(c.Low), int64(c.High), d.label(c.Label))
		}
		if table.Default != 0 {
			d.line(depth+1, "default: %s", d.label(table.Default))
		}
	case Asm:
		for _, operands := range [...][]AsmOperand{d.fn.Asms[n.A].Outputs, d.fn.Asms[n.A].Inputs} {
			for _, o := range operands {
				d.line(depth+1, "%q", o.Constraint)
				d.node(depth+2, o.Value)
			}
		}
	}
	for i, child := range children {
		if child == 0 && (n.Op == If || n.Op == Loop) && i < 2 {
			d.line(depth+1, "(nothing)")
		}
		d.node(depth+1, child)
	}
	if n.Op == Try {
		d.handlers(depth+1, &d.fn.Tries[n.B])
	}
}
