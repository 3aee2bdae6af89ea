package elflink

import (
	"cmp"
	"slices"

	"gob/linker/elf"
	"gob/linker/options"
	"gob/linker/script"
)

// assignedSymbols are those that scripts and --defsym define. An assignment outranks every input, but PROVIDE holds
// only for a name that is used and that nothing else defines. One that just gives an object's symbol another name
// becomes that symbol in all but name; the values of the rest are found as sections are placed.
type assignedSymbols struct {
	*session
	inputs  *inputSet
	symbols *symbolTable

	assignments []*script.Assignment          // to symbols, in order
	values      map[*script.Assignment]*value // of those that hold
	variables   map[*symbol]*variable
	ordered     []*variable
	used        []*symbol // by expressions
}

// variable is a symbol that a script assigns.
type variable struct {
	symbol      *symbol
	assignments []*script.Assignment
	shadowed    *symbol // the definition that an input gave it, which holds until the first assignment
	value       value
	isKnown     bool
	pass        int // in which it was last assigned
	isSettled   bool
}

// eachExpression visits the expressions of some commands, but for those that assign to symbols.
func (as *assignedSymbols) eachExpression(commands []script.Command, visit func(...*script.Expr)) {
	for _, command := range commands {
		switch command := command.(type) {
		case *script.Assignment:
			if command.Name == "" || command.Name == "." {
				visit(command.Value)
			} else {
				as.assignments = append(as.assignments, command)
			}
		case *script.Region:
			visit(command.Origin, command.Length)
		case *script.Data:
			visit(command.Value)
		case *script.Fill:
			visit(command.Value)
		case *script.OutputSection:
			visit(command.Address, command.LoadAddress, command.Align, command.InputAlign)
			if command.Fill != nil {
				visit(command.Fill.Value)
			}
			as.eachExpression(command.Commands, visit)
		}
	}
}

// addAssignments enters the symbols that scripts define and use.
func (res *resolver) addAssignments() {
	as := res.assigned
	as.values = map[*script.Assignment]*value{}
	as.eachExpression(res.inputs.script.Commands, res.wantOperands)
	for _, s := range res.inputs.script.Segments {
		res.wantOperands(s.LoadAddress, s.Flags)
	}
	for _, a := range as.assignments {
		s := res.symbols.intern(a.Name)
		if !a.Provide {
			s.traits |= isAssigned
			as.values[a] = &value{}
			res.wantOperands(a.Value)
		}
	}
}

// wantOperands asks for the symbols that expressions use, other than those that they first test with DEFINED.
func (res *resolver) wantOperands(expressions ...*script.Expr) {
	for _, e := range expressions {
		tested := map[string]bool{}
		for node := range e.Nodes() {
			switch node.Op {
			case "DEFINED":
				tested[node.Name] = true
				res.symbols.intern(node.Name)
			case script.Symbol:
				s := res.symbols.intern(node.Name)
				res.assigned.used = append(res.assigned.used, s)
				if !tested[node.Name] {
					res.want(s, usedByObject|wantedByObject)
				}
			}
		}
	}
}

// provideSymbols takes up each PROVIDE that is called for, and reports whether there were any.
func (res *resolver) provideSymbols() (more bool) {
	for _, a := range slices.Backward(res.assigned.assignments) {
		s := res.symbols.lookup(a.Name)
		if a.Provide && res.assigned.values[a] == nil && s.origin == undefined && s.is(usedByObject|usedByLibrary) {
			s.traits |= isOffered
			res.assigned.values[a], more = &value{}, true
			res.wantOperands(a.Value)
		}
	}
	return more
}

// claimSymbols makes the assigned symbols the linker's.
func (as *assignedSymbols) claimSymbols() {
	if len(as.assignments) == 0 {
		return
	}
	as.variables = map[*symbol]*variable{}
	for _, a := range as.assignments {
		s := as.symbols.lookup(a.Name)
		if a.Provide && s.origin != undefined {
			delete(as.values, a)
		}
		if as.values[a] == nil {
			continue
		}
		v := as.variables[s]
		if v == nil {
			v = &variable{symbol: s}
			if s.origin == fromObject {
				v.shadowed = &symbol{name: s.name, origin: fromObject, file: s.file, index: s.index}
			}
			as.variables[s], as.ordered = v, append(as.ordered, v)
			s.origin, s.file, s.traits = fromLinker, nil, s.traits&^definitionTraits
		}
		v.assignments = append(v.assignments, a)
		if a.Hidden {
			s.restrict(elf.Hidden)
		}
	}
}

// settleAliases gives each symbol that is based on another the nature of that one.
func (as *assignedSymbols) settleAliases() {
	for _, v := range as.ordered {
		as.settleAlias(v)
	}
	as.ordered = slices.DeleteFunc(as.ordered, func(v *variable) bool {
		if v.symbol.origin == fromObject {
			delete(as.variables, v.symbol)
			delete(as.values, v.assignments[0])
		}
		return v.symbol.origin == fromObject
	})
}

func (as *assignedSymbols) settleAlias(v *variable) {
	if v == nil || v.isSettled {
		return
	}
	v.isSettled = true
	s, whole := v.symbol, v.assignments[len(v.assignments)-1].Value
	e := whole
	for (e.Op == "+" || e.Op == "-") && len(e.Args) == 2 && e.Args[1].Op == script.Number {
		e = e.Args[0]
	}
	if e.Op != script.Symbol {
		return
	}
	base := as.symbols.lookup(e.Name)
	as.settleAlias(as.variables[base])
	s.traits |= base.traits & (isFunction | isTLS)
	if e == whole && len(v.assignments) == 1 && base.origin == fromObject && !base.is(isAbsolute) {
		s.origin, s.file, s.index = fromObject, base.file, base.index
		s.traits |= base.traits & isIFunc
	}
}

// roots are the definitions that expressions use.
func (as *assignedSymbols) roots() (roots []*symbol) {
	for _, s := range as.used {
		v := as.variables[s]
		if v != nil && v.shadowed != nil {
			s = v.shadowed
		}
		roots = append(roots, s)
	}
	return roots
}

// classifySymbols finds which assigned symbols are absolute, by a trial of the script.
func (sr *scriptRunner) classifySymbols() {
	if sr.program == nil && !sr.laysOut {
		return
	}
	sr.isTrial = true
	sr.settle(sr.locateInputs)
	sr.isTrial = false
	for _, v := range sr.assigned.ordered {
		if v.value.isAbsolute() {
			v.symbol.traits = v.symbol.traits&^isPreemptible | isAbsolute
		}
	}
}

// placeAssigned gives the symbols the values that the last pass found. One that was assigned between sections
// belongs to the section that it lies in or after.
func (sr *scriptRunner) placeAssigned() {
	var sections []*outputSection
	for _, o := range sr.layout.outputs {
		if o.Flags&(elf.Alloc|elf.TLS) == elf.Alloc && o.Size > 0 {
			sections = append(sections, o)
		}
	}
	slices.SortStableFunc(sections, func(a, b *outputSection) int { return cmp.Compare(a.Addr, b.Addr) })
	for _, v := range sr.assigned.ordered {
		s := v.symbol
		s.addr, s.out = v.value.address(), v.value.section
		isHomeless := s.out == nil || s.out.Size == 0 && s.out.Flags&elf.TLS == 0
		switch {
		case sr.Kind == options.Relocatable && s.out == nil && !v.value.isAbsolute():
			sr.log.Errorf("%s: with -r, %s cannot depend on an address", v.assignments[0].Position, s.name)
		case sr.Kind == options.Relocatable:
		case sr.positionIndependent() && v.value.isAbsolute() != s.is(isAbsolute):
			sr.log.Errorf("%s: whether %s is absolute depends on the layout, which position-independent output "+
				"cannot allow", v.assignments[0].Position, s.name)
		case isHomeless && !v.value.isAbsolute() && len(sections) > 0:
			after, _ := slices.BinarySearchFunc(sections, s.addr, func(o *outputSection, addr uint64) int {
				return cmp.Or(cmp.Compare(o.Addr, addr), -1)
			})
			s.out = sections[max(after-1, 0)]
		}
	}
}
