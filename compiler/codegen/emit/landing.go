package emit

import (
	"cmp"
	"slices"
	"strconv"

	"gob/compiler/codegen/mir"
	"gob/compiler/dwarf"
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// The unwinder enters a function with the callee-saved registers as they were at
// the call, and with the exception and its selector in the first two result
// registers. So the landing pad that the LSDA names is a short stub, which stores
// those two, repeats what the allocator did to restore other registers after the
// call, and goes on to the block that the edge leads to. Stubs stand just before
// that block. Most have nothing to repeat, and one then serves all the block's calls.

// landing is such a stub.
type landing struct {
	to    mir.BlockID
	label Label
	moves []mir.Inst
}

// callSite is a row of the call-site table.
type callSite struct {
	start, end Label
	pad        Label // zero if there is none, as the entry block is never one
	action     dwarf.Action
}

type landings struct {
	stubs     []landing // by target; of one target, the one without moves is last
	padOf     []Label   // by block that ends in an Invoke
	plainStub []Label   // by target
	isPad     []bool    // by block: it has stubs
	sites     []callSite
	mayExtend bool // no call that must terminate has come since the last site
}

// planLandings makes the stubs' labels, before any code is written.
func (b *Buffer) planLandings() {
	f, l := b.F, &b.landings
	l.stubs, l.sites, l.mayExtend = l.stubs[:0], l.sites[:0], false
	l.padOf, l.plainStub = reuse.Zeroed(l.padOf, len(f.Blocks)), reuse.Zeroed(l.plainStub, len(f.Blocks))
	l.isPad = reuse.Zeroed(l.isPad, len(f.Blocks))
	for _, id := range b.order {
		if f.Terminator(id).Op != mir.Invoke {
			continue
		}
		to, moves := b.forward[f.Successors(id)[1].To], restoringMoves(f, id)
		if len(moves) == 0 && l.plainStub[to] != 0 {
			l.padOf[id] = l.plainStub[to]
			continue
		}
		l.padOf[id], l.isPad[to] = b.NewLabel(), true
		l.stubs = append(l.stubs, landing{to, l.padOf[id], moves})
		if len(moves) == 0 {
			l.plainStub[to] = l.padOf[id]
		}
	}
	slices.SortStableFunc(l.stubs, func(x, y landing) int {
		return cmp.Or(cmp.Compare(x.to, y.to), cmp.Compare(len(y.moves), len(x.moves)))
	})
}

// invokedCall gives the index of the last call in a block's instructions.
func invokedCall(insts []mir.Inst) int {
	at := len(insts) - 1
	for insts[at].Flags&mir.Calls == 0 {
		at--
	}
	return at
}

// restoringMoves gives the moves between a block's call and its Invoke, but for those that carry results.
func restoringMoves(f *mir.Func, id mir.BlockID) (moves []mir.Inst) {
	insts := f.Insts[f.Blocks[id].First : f.Blocks[id].End-1]
	call := invokedCall(insts)
	lost := f.Fixed[insts[call].Fixed].Clobbers
	for _, inst := range insts[call+1:] {
		if inst.Op != mir.Move {
			continue // a Swap of two results, or the popping of one
		}
		var written mir.RegSet
		if inst.Dst.IsPhysical() {
			written = inst.Dst.Set()
		}
		if inst.Src[0].IsPhysical() && lost.Has(inst.Src[0]) {
			lost |= written
			continue
		}
		lost &^= written
		moves = append(moves, inst)
	}
	return moves
}

func (b *Buffer) hasLandings(id mir.BlockID) bool { return b.F.NeedsLSDA && b.landings.isPad[id] }

// writeLandings writes the stubs of a block. Nothing may fall into them.
func (b *Buffer) writeLandings(to mir.BlockID) {
	f, stubs := b.F, b.landings.stubs
	b.assumeFrame(wholeFrame)
	b.locateIfNew(f.Insts[f.Blocks[to].First].Where)
	first, _ := slices.BinarySearchFunc(stubs, to, func(l landing, to mir.BlockID) int {
		return cmp.Compare(l.to, to)
	})
	for i := first; i < len(stubs) && stubs[i].to == to; i++ {
		if i > first {
			b.encoder.Jump(Label(to))
		}
		b.Bind(stubs[i].label)
		if f.ProtectBranches {
			b.encoder.BranchTarget(ByJump)
		}
		var code []mir.Inst
		for k, cell := range f.Cells {
			if cell != mir.None {
				code = append(code, mir.Inst{
					Op: mir.Move, Size: 8, Dst: cell, Src: [3]mir.Reg{f.Machine.IntResults[k]},
				})
			}
		}
		code = append(code, stubs[i].moves...)
		for k := range code {
			b.encoder.Encode(code, k)
		}
	}
}

// encodeCall writes insts[i], a call in block id, and enters it in the call-site table.
func (b *Buffer) encodeCall(id mir.BlockID, insts []mir.Inst, i int) {
	l := &b.landings
	unwinding := insts[i].Unwinding()
	if !unwinding.MayThrow() {
		l.mayExtend = l.mayExtend && unwinding != ir.Terminates
		b.encoder.Encode(insts, i)
		return
	}
	var site callSite
	exit := &insts[len(insts)-1]
	if exit.Op == mir.Invoke && invokedCall(insts) == i {
		site.pad, site.action = l.padOf[id], dwarf.Action(exit.Target)
	}
	last := len(l.sites) - 1
	if l.mayExtend && l.sites[last].pad == site.pad && l.sites[last].action == site.action {
		site.start, l.sites = l.sites[last].start, l.sites[:last]
	} else {
		site.start = b.NewLabel()
		b.Bind(site.start)
	}
	b.encoder.Encode(insts, i)
	site.end = b.NewLabel()
	b.Bind(site.end)
	l.sites, l.mayExtend = append(l.sites, site), true
}

// finishLSDA writes the function's LSDA, if it needs one.
func (b *Buffer) finishLSDA() {
	r := &b.result
	r.LSDA = r.LSDA[:0]
	r.LSDAText = r.LSDAText[:0]
	r.Types = r.Types[:0]
	if !b.F.NeedsLSDA {
		return
	}
	offset := func(label Label) uint32 { return b.final(b.labels[label].point) }
	sites := make([]dwarf.CallSite, len(b.landings.sites))
	for i, site := range b.landings.sites {
		sites[i] = dwarf.CallSite{Start: offset(site.start), End: offset(site.end), Action: site.action}
		if site.pad != 0 {
			sites[i].LandingPad = offset(site.pad)
		}
	}
	var at dwarf.Landmarks
	r.LSDA, at = b.F.Actions.AppendLSDA(r.LSDA, sites, b.F.Machine.WordCallSites)
	for i, t := range b.F.Actions.Types {
		if t != 0 {
			r.Types = append(r.Types, PlacedSymbol{ir.RefID(t), uint32(at.TypesEnd - dwarf.TypeEntrySize*(i+1))})
		}
	}
	if b.Options.Text {
		r.LSDAText = b.appendLSDAText(r.LSDAText, r.LSDA[:at.Sites])
	}
}

// appendLSDAText spells the LSDA with labels, as only the assembler may know how long the code is.
// Where call sites are words, the lengths in the header do not depend on that.
func (b *Buffer) appendLSDAText(text, header []byte) []byte {
	actions := &b.F.Actions
	line := func(parts ...string) {
		for _, part := range parts {
			text = append(text, part...)
		}
		text = append(text, '\n')
	}
	name := func(label Label) string { return string(AppendLabel(nil, label)) }
	newName := func() string { return name(b.NewLabel()) }
	function := SymbolText(OwnCode)
	afterHeader := newName()
	sitesStart := newName()
	sitesEnd := newName()
	typesEnd := newName()

	offsets := "\t.uleb128 "
	if b.F.Machine.WordCallSites {
		text, offsets = AppendBytes(text, header), "\t.4byte "
	} else {
		start, siteEncoding := actions.Header(false)
		text = AppendBytes(text, start)
		if actions.HasTypes() {
			line("\t.uleb128 ", typesEnd, "-", afterHeader, "\n", afterHeader, ":")
		}
		text = AppendBytes(text, []byte{siteEncoding})
		line("\t.uleb128 ", sitesEnd, "-", sitesStart, "\n", sitesStart, ":")
	}
	for _, site := range b.landings.sites {
		pad := "0"
		if site.pad != 0 {
			pad = name(site.pad) + "-" + function
		}
		line(offsets, name(site.start), "-", function, ", ", name(site.end), "-", name(site.start), ", ", pad)
		line("\t.uleb128 ", strconv.Itoa(int(site.action)))
	}
	line(sitesEnd, ":")
	text = AppendBytes(text, actions.Records)
	for _, t := range slices.Backward(actions.Types) {
		if t == 0 {
			line("\t.long 0")
		} else {
			line("\t.long ", string(appendHole(nil, PointerHole, uint32(t))), "-.")
		}
	}
	if actions.HasTypes() {
		line(typesEnd, ":")
	}
	return AppendBytes(text, actions.Filters)
}
