package lower

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
)

// redZones lays out the variables whose addresses are taken for AddressSanitizer: in one slot, with poisoned bytes
// between them. The slot starts with three words that let the runtime name them. If the runtime is to find uses
// after a return, it lends a fake frame in its place, so variables are reached through a pointer.
//
// A block's variables are poisoned when it is left, and a temporary at the end of its full expression.
type redZones struct {
	*Lowerer
	offsets []int64 // by ast.LocalID, or zero for a variable that has a slot of its own
	shadow  []byte  // of the frame, with every variable in scope
	slot    ir.Value
	base    ir.Value // the slot that holds the frame's address
	class   int      // the size class of its fake frame, or -1
	limit   ir.Value // the slot that holds stackLimit at the function's start, if it allocates

	inScope     map[ast.ScopeID][]ast.LocalID
	labelScopes map[ast.LabelID]ast.ScopeID
	temporaries []ast.LocalID // that the open full expressions have used
}

// Values of shadow bytes, and of a frame's first word.
const (
	leftZone, middleZone, rightZone, outOfScope = 0xf1, 0xf2, 0xf3, 0xf8
	currentFrame, retiredFrame                  = 0x41B58AB3, 0x45E0360E
)

// maxGuarded is the size of the largest variable that gets red zones.
const maxGuarded = 1 << 28

// planRedZones returns nil for a function that needs none.
func (l *Lowerer) planRedZones() *redZones {
	if !l.checks.Has(sanitize.Address) || l.options.Sanitize.NoStack || l.hasBuiltin(ast.ResumeCoroutine) {
		return nil
	}
	z := &redZones{Lowerer: l, offsets: make([]int64, len(l.tree.Locals)), inScope: map[ast.ScopeID][]ast.LocalID{}}
	if l.hasBuiltin(ast.Alloca) || slices.ContainsFunc(l.tree.Cleanups[1:], isStackMark) {
		z.limit = l.wordSlot()
	}
	align := int64(16)
	for id := range l.tree.Locals {
		local := &l.tree.Locals[id]
		size := l.types.Size(local.Type)
		if local.AddressTaken && l.types.Kind(local.Type) != ctype.KindVLA && size > 0 && size <= maxGuarded {
			align = max(align, int64(l.localAlignment(local)))
			z.add(ast.LocalID(id), size, int64(max(l.localAlignment(local), 16)))
		}
	}
	if z.shadow == nil {
		if z.limit == ir.None {
			return nil
		}
		return z
	}
	for i := len(z.shadow) - 1; z.shadow[i] == middleZone; i-- {
		z.shadow[i] = rightZone
	}
	z.pad(rightZone, 32)
	size := len(z.shadow) * granule
	z.slot, z.base = l.newSlot(ir.Slot{Size: uint64(size), Align: uint32(align)}), l.wordSlot()
	z.class = max(bits.Len(uint(size-1))-6, 0)
	if z.class > 10 || align > 64 || l.options.Sanitize.NoFakeStack || l.tree.CallsReturnsTwice {
		z.class = -1
	}
	z.planScopes()
	return z
}

func isStackMark(c ast.Cleanup) bool { return c.Call == 0 }

func (l *Lowerer) hasBuiltin(id ast.BuiltinID) bool {
	return slices.ContainsFunc(l.tree.Nodes, func(n ast.Node) bool {
		return n.Op == ast.Builtin && ast.BuiltinID(n.A) == id
	})
}

// add places a variable, and after it a zone that grows with its size.
func (z *redZones) add(id ast.LocalID, size, align int64) {
	if z.shadow == nil {
		z.shadow = bytes.Repeat([]byte{leftZone}, int(max(align, 32))/granule)
	}
	z.pad(middleZone, align)
	z.offsets[id] = int64(len(z.shadow)) * granule
	z.shadow = append(z.shadow, make([]byte, size/granule)...)
	if size%granule != 0 {
		z.shadow = append(z.shadow, byte(size%granule))
	}
	z.shadow = append(z.shadow, bytes.Repeat([]byte{middleZone}, int(min(max(size/4, 16), 256))/granule)...)
}

func (z *redZones) pad(zone byte, align int64) {
	for int64(len(z.shadow))*granule%align != 0 {
		z.shadow = append(z.shadow, zone)
	}
}

// planScopes finds the blocks that poison their variables. None does if control may go where gob cannot see.
func (z *redZones) planScopes() {
	tree := z.tree
	isTaken := func(l ast.LabelInfo) bool { return l.AddressTaken }
	jumps := func(a ast.AsmStatement) bool { return len(a.Labels) > 0 }
	if z.options.Sanitize.NoScopes || slices.ContainsFunc(tree.Labels, isTaken) ||
		slices.ContainsFunc(tree.Asms, jumps) {
		return
	}
	for id, local := range tree.Locals {
		if z.offsets[id] != 0 && local.Scope > ast.FunctionScope && !local.IsTemporary {
			z.inScope[local.Scope] = append(z.inScope[local.Scope], ast.LocalID(id))
		}
	}
	if len(z.inScope) > 0 && len(tree.Labels) > 1 {
		z.labelScopes = map[ast.LabelID]ast.ScopeID{}
		z.findLabels(tree.Body, ast.FunctionScope)
	}
}

func (z *redZones) findLabels(id ast.NodeID, scope ast.ScopeID) {
	n := z.tree.Node(id)
	if n.Op == ast.Label {
		z.labelScopes[ast.LabelID(n.A)] = scope
	} else if n.Op == ast.Block && n.A != 0 {
		scope = ast.ScopeID(n.A)
	}
	z.tree.Children(n, func(child ast.NodeID) { z.findLabels(child, scope) })
}

// enter sets the frame up.
func (z *redZones) enter() {
	if z.limit != ir.None {
		z.storeWord(z.limit, 0, z.stackLimit())
	}
	if z.shadow == nil {
		return
	}
	z.storeWord(z.base, 0, z.slot)
	if z.class >= 0 {
		wanted := z.loadWord(ir.I32, z.refAddress(z.runtimeSymbol("__asan_option_detect_stack_use_after_return")), 0)
		z.detour(wanted, func() {
			size := z.sizeArgument(int64(len(z.shadow)) * granule)
			fake := z.callRuntime("__asan_stack_malloc_"+strconv.Itoa(z.class), ctype.VoidPointer, size).lo
			z.storeWord(z.base, 0, z.choose(z.compareTo(ir.NotEqual, fake, 0), fake, z.slot))
		})
	}
	frame := z.loadWord(ir.I64, z.base, 0)
	z.storeWord(frame, 0, z.long(currentFrame))
	z.storeWord(frame, 8, z.refAddress(z.text(z.description())))
	if z.fn.InlineOnly { // it has no address of its own
		z.storeWord(frame, 16, z.emit(ir.Inst{Op: ir.ReturnAddr, Type: ir.I64}))
	} else {
		z.storeWord(frame, 16, z.refAddress(z.fn.Refs[0].ID))
	}
	z.writeShadow(frame, 0, z.shadow, true)
}

// description lists the variables in the form that the runtime parses.
func (z *redZones) description() string {
	var list []byte
	count := 0
	for id, local := range z.tree.Locals {
		if z.offsets[id] == 0 {
			continue
		}
		name := "<temporary>"
		if local.Name != 0 {
			name = z.unit.Names.Text(local.Name)
		}
		_, line := z.host.Line(local.Pos)
		name += ":" + strconv.Itoa(int(line))
		list = fmt.Appendf(list, " %d %d %d %s", z.offsets[id], z.types.Size(local.Type), len(name), name)
		count++
	}
	return strconv.Itoa(count) + string(list)
}

// writeShadow stores the shadow of the frame from an offset on. If that is clean, zeros are left out.
func (z *redZones) writeShadow(frame ir.Value, from int64, shadow []byte, isClean bool) {
	base, offset := z.shadowOf(frame)
	base = z.immediate(ir.Add, base, int64(offset))
	const longRun = 64
	for at := 0; at < len(shadow); {
		rest := shadow[at:]
		run := 1
		for run < len(rest) && rest[run] == rest[0] {
			run++
		}
		step, target := 1<<min(3, bits.Len(uint(len(rest)))-1), from/granule+int64(at)
		switch {
		case rest[0] == 0 && isClean:
			step = run
		case run >= longRun:
			step = run
			hook := fmt.Sprintf("__asan_set_shadow_%02x", rest[0])
			z.callHook(hook, 0, z.immediate(ir.Add, base, target), z.long(int64(run)))
		default:
			var word [8]byte
			copy(word[:], rest[:step])
			t := z.types.IntegerOfSize(int64(step), false)
			p := place{base: base, offset: target, typ: t, checked: true}
			z.store(p, z.literal(t, binary.LittleEndian.Uint64(word[:]), 0))
		}
		at += step
	}
}

// leave cleans the stack's shadow, before a return or before an exception goes on.
func (z *redZones) leave() {
	if z.limit != ir.None {
		z.callHook("__asan_allocas_unpoison", 0, z.stackLimit(), z.loadWord(ir.I64, z.limit, 0))
	}
	if z.shadow == nil {
		return
	}
	if z.class >= 0 {
		frame := z.loadWord(ir.I64, z.base, 0)
		z.detour(z.compare(ir.NotEqual, frame, z.slot), func() {
			z.storeWord(frame, 0, z.long(retiredFrame))
			z.callHook("__asan_stack_free_"+strconv.Itoa(z.class), 0, frame, z.long(int64(len(z.shadow))*granule))
		})
	}
	z.writeShadow(z.slot, 0, make([]byte, len(z.shadow)), false)
}

// addressOf gives that of a variable in the frame.
func (z *redZones) addressOf(id ast.LocalID) ir.Value {
	local := &z.tree.Locals[id]
	if local.IsTemporary && z.cleanups.expression.reserved != ir.None && !z.options.Sanitize.NoScopes {
		z.mark(id, true)
		if !slices.Contains(z.temporaries, id) {
			z.temporaries = append(z.temporaries, id)
		}
	}
	address := z.immediate(ir.Add, z.loadWord(ir.I64, z.base, 0), z.offsets[id])
	z.noteSize(address, z.types.Size(local.Type))
	return address
}

// mark says whether a variable is in scope.
func (z *redZones) mark(id ast.LocalID, alive bool) {
	first := z.offsets[id] / granule
	shadow := z.shadow[first : first+(z.types.Size(z.tree.Locals[id].Type)+granule-1)/granule]
	if !alive {
		shadow = bytes.Repeat([]byte{outOfScope}, len(shadow))
	}
	if z.reachable {
		z.writeShadow(z.loadWord(ir.I64, z.base, 0), z.offsets[id], shadow, false)
	}
}

func (z *redZones) markScope(scope ast.ScopeID, alive bool) {
	for _, id := range z.inScope[scope] {
		z.mark(id, alive)
	}
}

// endTemporaries poisons those that a full expression has added.
func (z *redZones) endTemporaries(outer int) {
	for _, id := range z.temporaries[outer:] {
		z.mark(id, false)
	}
	z.temporaries = z.temporaries[:outer]
}

// jumpTo marks the scopes that lie between the current one and that of a label. A scope follows those around it.
func (z *redZones) jumpTo(label ast.LabelID) {
	from, to := ast.ScopeID(z.scope)+1, z.labelScopes[label]
	for to != 0 && from != to {
		if from > to {
			z.markScope(from, false)
			from = z.tree.Scopes[from].Parent
		} else {
			z.markScope(to, true)
			to = z.tree.Scopes[to].Parent
		}
	}
}

// enterCases marks the scopes that a switch may jump into.
func (z *redZones) enterCases(table *ast.SwitchTable) {
	done := map[ast.ScopeID]bool{}
	for _, c := range append(slices.Clip(table.Cases), ast.Case{Label: table.Default}) {
		for s := z.labelScopes[c.Label]; s > ast.ScopeID(z.scope)+1 && !done[s]; s = z.tree.Scopes[s].Parent {
			done[s] = true
			z.markScope(s, true)
		}
	}
}

// beginChecks prepares for a function's checks.
func (l *Lowerer) beginChecks(symbol *ast.Symbol) {
	l.checks = l.options.Sanitize.Checks &^ symbol.Attributes().Unchecked
	l.records, l.pointers = blob{}, pointerChecks{Lowerer: l}
	clear(l.sizes)
	if symbol.Is(ast.Naked) {
		l.checks = 0
	}
	l.frame.zones = l.planRedZones()
}

// enterFrame tells the runtimes of a function's start, once its parameters have arrived.
func (l *Lowerer) enterFrame() {
	if l.frame.zones != nil {
		l.frame.zones.enter()
	}
	if !l.tracesCalls() {
		return
	}
	l.callHook("__tsan_func_entry", 0, l.emit(ir.Inst{Op: ir.ReturnAddr, Type: ir.I64}))
	tree := l.tree
	tree.Nodes = append(tree.Nodes, ast.Node{Op: ast.Builtin, Type: ctype.Void, A: ast.NodeID(ast.LeaveFrame)})
	leave := ast.Cleanup{Call: ast.NodeID(len(tree.Nodes) - 1), When: ast.OnUnwind, Temporary: true}
	tree.Cleanups = append(tree.Cleanups, leave)
	l.cleanups.push(region{cleanup: ast.CleanupID(len(tree.Cleanups) - 1)})
}

// tracesCalls reports whether ThreadSanitizer's own stack has the function.
func (l *Lowerer) tracesCalls() bool {
	return l.checks.Has(sanitize.Thread) && !l.fn.InlineOnly && !l.hasBuiltin(ast.ResumeCoroutine)
}

// leaveFrame tells them of a return.
func (l *Lowerer) leaveFrame() {
	if l.frame.zones != nil {
		l.frame.zones.leave()
	}
	if l.tracesCalls() {
		l.callHook("__tsan_func_exit", 0)
	}
}
