package desugar

import (
	"cmp"
	"slices"
	"strconv"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
	"gob/compiler/sema/attribute"
	"gob/compiler/source"
	"gob/compiler/target"
	"gob/compiler/token"
	"gob/internal/slab"
	elf "gob/linker/object"
)

// symbols gives entities their symbols, and queues the definitions that this unit owes.
type symbols struct {
	*Desugarer
	functions  [itanium.Deleting + 1]map[*model.Function]ast.SymbolID
	variables  map[*model.Variable]ast.SymbolID
	named      map[string]ast.SymbolID // by link name, but for those that are InlineOnly
	strings    map[stringKey]ast.SymbolID
	routines   [routineCount]ast.SymbolID
	inlined    map[ast.SymbolID]job // the functions that must be handed over before their callers
	mentioned  []job                // those of them that the function being built mentions
	aliases    []namedAlias
	this       token.Name
	attributes slab.Slab[ast.Attributes]
}

type stringKey struct {
	text    string
	element ctype.Type
}

// namedAlias is a symbol with an alias attribute.
type namedAlias struct {
	symbol ast.SymbolID
	target string
}

func (s *symbols) reset() {
	if s.named == nil {
		for variant := range s.functions {
			s.functions[variant] = map[*model.Function]ast.SymbolID{}
		}
		s.variables = map[*model.Variable]ast.SymbolID{}
		s.named = map[string]ast.SymbolID{}
		s.strings = map[stringKey]ast.SymbolID{}
		s.inlined = map[ast.SymbolID]job{}
	}
	s.routines = [routineCount]ast.SymbolID{}
	s.attributes = slab.Slab[ast.Attributes]{}
	s.this = s.unit.Names.Intern("this")
}

func (s *symbols) release() {
	for _, known := range s.functions {
		clear(known)
	}
	clear(s.variables)
	clear(s.named)
	clear(s.strings)
	clear(s.inlined)
	s.mentioned, s.aliases = nil, nil
}

// get returns a pointer that is good until the next symbol is made.
func (s *symbols) get(id ast.SymbolID) *ast.Symbol { return &s.out.Symbols[id] }

func (s *symbols) create(symbol ast.Symbol) ast.SymbolID { return s.shared.NewSymbol(symbol) }

// extra returns a symbol's rarer properties, for writing.
func (s *symbols) extra(id ast.SymbolID) *ast.Attributes {
	symbol := s.get(id)
	if symbol.Extra == nil {
		symbol.Extra = s.attributes.New()
	}
	return symbol.Extra
}

// declare returns the symbol with a link name. Declarations that share one, as asm labels and C linkage
// allow, share the symbol, which takes the properties of the one that defines it.
func (s *symbols) declare(name string, symbol ast.Symbol) ast.SymbolID {
	var id ast.SymbolID
	if !symbol.Is(ast.InlineOnly) {
		id = s.named[name]
	}
	switch {
	case id == 0:
	case !symbol.Is(ast.Defined):
		return id
	case symbol.Is(ast.Internal):
		name, id = name+"."+strconv.Itoa(len(s.out.Symbols)), 0
	case s.get(id).Is(ast.Defined):
		report := s.in.Reporter.Errorf(symbol.Pos, "the symbol '%s' is defined twice", name)
		report.Notef(s.get(id).Pos, "the other definition is here")
		return id
	}
	if name != s.unit.Names.Text(symbol.Name) {
		symbol.Extra = s.attributes.New()
		symbol.Extra.Label = name
	}
	if id != 0 {
		*s.get(id) = symbol
		return id
	}
	id = s.create(symbol)
	if !symbol.Is(ast.InlineOnly) {
		s.named[name] = id
	}
	return id
}

// start reports whether a symbol's definition is yet to be made, and notes that it now is being.
func (s *symbols) start(id ast.SymbolID) bool {
	info := &s.shared.Symbols[id]
	started := info.Listed
	info.Listed = true
	return !started
}

// takeInlined returns the functions that must precede the one just built.
func (s *symbols) takeInlined() []job {
	taken := s.mentioned
	s.mentioned = nil
	return taken
}

var visibilities = [...]elf.Visibility{
	model.ProtectedVisibility: elf.Protected, model.HiddenVisibility: elf.Hidden,
	model.InternalVisibility: elf.Internal,
}

var linkages = [...]ast.SymbolFlags{
	itanium.Internal: ast.Defined | ast.Internal, itanium.LinkOnce: ast.Defined | ast.LinkOnce,
	itanium.External: ast.Defined,
}

// bound returns a symbol that is bound as an entity is.
func (s *symbols) bound(e model.Entity, defined bool) ast.Symbol {
	symbol := ast.Symbol{Pos: s.unit.Pos(e.Declared().At), Kind: ast.Variable, Type: ctype.VoidPointer}
	if defined {
		symbol.Flags = linkages[s.abi.Linkage(e)]
	}
	if !symbol.Is(ast.Internal) {
		symbol.Visibility = visibilities[s.abi.Visibility(e, defined)]
		s.export(&symbol, e)
	}
	return symbol
}

// export applies dllexport to a symbol that this unit defines.
func (s *symbols) export(symbol *ast.Symbol, e model.Entity) {
	if s.unit.Target.OS == target.Windows && symbol.Is(ast.Defined) && !symbol.Is(ast.Internal) &&
		itanium.IsExported(e) {
		symbol.Visibility = elf.Exported
		symbol.Flags |= ast.Used
	}
}

func isLocal(d *model.Declaration) bool {
	_, local := d.Parent.(*model.Function)
	return local
}

// root sees to it that the object file defines an entity.
func (s *symbols) root(e model.Entity) {
	s.moveTo(e.Declared().At)
	switch e := e.(type) {
	case *model.Variable:
		s.retain(s.variable(e))
	case *model.Class:
		s.tables.root(e)
	case *model.Function:
		if e.Is(model.Method) {
			s.analyser.Complete(e.Owner()) // until then, it is not known to be virtual
		}
		for _, variant := range variantsOf(e) {
			s.retain(s.function(e, variant))
			if e.Is(model.Virtual) {
				s.tables.rootThunks(e, variant)
			}
		}
		if e.Is(model.Virtual) {
			s.tables.root(e.Owner())
		}
	}
}

// retain keeps a definition that other units may rely on, though this one may not use it.
func (s *symbols) retain(id ast.SymbolID) {
	symbol := s.get(id)
	if symbol.Is(ast.LinkOnce) {
		symbol.Flags |= ast.Used
	}
}

var allVariants = [...]itanium.Variant{itanium.CompleteObject, itanium.BaseObject, itanium.Deleting}

func variantsOf(f *model.Function) []itanium.Variant {
	switch {
	case f.Kind == model.Destructor && f.Is(model.Virtual):
		return allVariants[:]
	case isStructor(f):
		return allVariants[:2]
	}
	return allVariants[:1]
}

func isStructor(f *model.Function) bool {
	return f.Kind == model.Constructor || f.Kind == model.Destructor
}

// function returns the symbol of a variant of a function.
func (s *symbols) function(f *model.Function, variant itanium.Variant) ast.SymbolID {
	id := s.functions[variant][f]
	if id == 0 {
		id = s.declareFunction(f, variant)
		s.functions[variant][f] = id
	}
	if s.get(id).Is(ast.InlineOnly|ast.AlwaysInline) && !s.shared.Symbols[id].Listed && s.inlined[id].symbol != 0 {
		s.mentioned = append(s.mentioned, s.inlined[id])
	}
	return id
}

// presence says what a unit has of a function.
type presence uint8

const (
	declared presence = iota
	borrowed          // a body to inline, whose code is another unit's
	defined
)

func (s *symbols) presenceOf(f *model.Function) presence {
	attributes := f.Attrs()
	if f.Specialisation == model.ExternInstantiation || f.Is(model.Inline) && attributes.Has(model.GNUInline) {
		wanted := attributes.Has(model.AlwaysInline) || s.options.Optimize && f.Is(model.Inline)
		if wanted && !f.Signature().Variadic && s.analyser.Define(f) {
			return borrowed
		}
		return declared
	}
	if attributes.Alias == "" && s.analyser.Define(f) {
		return defined
	}
	return declared
}

func (s *symbols) declareFunction(f *model.Function, variant itanium.Variant) ast.SymbolID {
	have := s.presenceOf(f)
	same := have == defined && variant == itanium.CompleteObject && isStructor(f) && !hasVirtualBases(f.Owner())
	if same && f.Specialisation != model.ExplicitInstantiation && s.abi.Linkage(f) != itanium.External &&
		!f.Attrs().Has(model.Used) {
		return s.function(f, itanium.BaseObject) // any other unit that wants the other name can define it
	}
	symbol := s.functionSymbol(f, have)
	id := s.declare(s.abi.FunctionName(f, variant), symbol)
	s.applyAttributes(id, f.Attrs())
	switch {
	case same:
		s.aliasVariant(id, s.function(f, itanium.BaseObject))
	case have != declared:
		next := job{symbol: id, function: f, variant: variant, depth: s.depth}
		s.queue = append(s.queue, next)
		if symbol.Is(ast.InlineOnly | ast.AlwaysInline) {
			s.inlined[id] = next
		}
	}
	return id
}

func (s *symbols) functionSymbol(f *model.Function, have presence) ast.Symbol {
	symbol := s.bound(f, have == defined || f.Attrs().Alias != "")
	symbol.Kind, symbol.Name, symbol.Type = ast.Function, f.Name, s.types.of(f.Type)
	symbol.Flags |= symbolFlags(f.Attrs())
	if f.Is(model.CLinkage) {
		symbol.Type = s.types.prototype(f.Signature())
	}
	if f.Is(model.Method) {
		// The low bit of a pointer to member says whether it is virtual (ABI 2.3.2).
		symbol.Align = max(symbol.Align, 2)
	}
	if have == borrowed {
		symbol.Flags |= ast.Defined | ast.InlineOnly
	}
	if f.Is(model.Inline) {
		symbol.Flags |= ast.Inline
	}
	if s.options.Exceptions && s.cannotThrow(f) {
		symbol.Flags |= ast.NoThrow
	}
	if symbol.Is(ast.ConstFunction|ast.PureFunction) && passesClass(f.Signature()) {
		symbol.Flags &^= ast.ConstFunction | ast.PureFunction // it may be given the object's address
	}
	return symbol
}

func (s *symbols) cannotThrow(f *model.Function) bool {
	return f.Attrs().Has(model.NoThrow) || s.analyser.CannotThrow(f)
}

func passesClass(s *model.Signature) bool {
	return s.Result.IsClass() || slices.ContainsFunc(s.Params, (*model.Type).IsClass)
}

// aliasVariant makes a complete-object variant another name for the base-object one. Their COMDAT group has the
// name that g++ gives it, with a 5 for the digit in which they differ.
func (s *symbols) aliasVariant(complete, base ast.SymbolID) {
	alias, target := s.get(complete), s.get(base)
	alias.Extra.Alias = base
	if alias.Is(ast.LinkOnce) {
		group := []byte(alias.Extra.Label)
		for i := range group {
			if group[i] != target.Extra.Label[i] {
				group[i] = '5'
			}
		}
		alias.Extra.Group, target.Extra.Group = string(group), string(group)
	}
	s.out.Defined = append(s.out.Defined, complete)
}

var flagsOfAttributes = [...]struct {
	attribute model.AttributeFlags
	flag      ast.SymbolFlags
}{
	{model.NoReturn, ast.NoReturn}, {model.AlwaysInline, ast.AlwaysInline}, {model.NoInline, ast.NoInline},
	{model.Weak, ast.Weak}, {model.Used, ast.Used}, {model.Retain, ast.Retain}, {model.Cold, ast.Cold},
	{model.Hot, ast.Hot}, {model.ConstFunction, ast.ConstFunction}, {model.PureFunction, ast.PureFunction},
	{model.Malloc, ast.Malloc}, {model.ReturnsTwice, ast.ReturnsTwice}, {model.Naked, ast.Naked},
	{model.Flatten, ast.Flatten},
	{model.Uncounted, ast.Uncounted}, {model.NoStackProtector, ast.NoStackProtector},
	{model.RunsAtStart, ast.Constructor}, {model.RunsAtExit, ast.Destructor},
}

func symbolFlags(a *model.Attributes) ast.SymbolFlags {
	var flags ast.SymbolFlags
	for i := 0; a.Flags != 0 && i < len(flagsOfAttributes); i++ {
		if a.Has(flagsOfAttributes[i].attribute) {
			flags |= flagsOfAttributes[i].flag
		}
	}
	return flags
}

func (s *symbols) applyAttributes(id ast.SymbolID, a *model.Attributes) {
	symbol := s.get(id)
	symbol.Align = max(symbol.Align, uint32(a.Align))
	if s.options.Sanitize != 0 {
		extra := s.extra(id)
		extra.Nonnull, extra.ReturnsNonnull, extra.Unchecked = a.Nonnull, a.Has(model.ReturnsNonnull), a.Unchecked
	}
	if a.Optimize != "" {
		refused := attribute.ApplyOptimize(a.Optimize, &symbol.Flags, &symbol.Options)
		if refused != "" {
			s.in.Reporter.Errorf(symbol.Pos, "'optimize(%q)' is not supported", refused)
		}
	}
	if a.Section == "" && a.Target == "" && a.TLSModel == "" && a.Alias == "" &&
		!a.Has(model.RunsAtStart|model.RunsAtExit) {
		return
	}
	extra := s.extra(id)
	extra.Section = cmp.Or(extra.Section, a.Section)
	extra.Target = cmp.Or(extra.Target, a.Target)
	extra.TLSModel = cmp.Or(extra.TLSModel, a.TLSModel)
	if a.Has(model.RunsAtStart | model.RunsAtExit) {
		extra.ConstructorPriority = cmp.Or(a.Priority, ast.DefaultPriority)
		extra.DestructorPriority = extra.ConstructorPriority
	}
	if a.Alias != "" {
		s.aliases = append(s.aliases, namedAlias{id, a.Alias})
	}
}

// resolveAliases finds the targets of alias attributes, once all definitions are known.
func (s *symbols) resolveAliases() {
	targets := map[ast.SymbolID]string{}
	for _, alias := range s.aliases {
		targets[alias.symbol] = alias.target
	}
	for _, alias := range s.aliases {
		target := s.named[alias.target]
		for steps := 0; steps < len(s.aliases) && targets[target] != ""; steps++ {
			target = s.named[targets[target]]
		}
		if !s.get(target).Is(ast.Defined) || targets[target] != "" {
			const message = "the target of this alias, '%s', is not defined in this file"
			s.in.Reporter.Errorf(s.get(alias.symbol).Pos, message, alias.target)
			continue
		}
		s.get(alias.symbol).Extra.Alias = cmp.Or(s.get(target).Attributes().Alias, target)
		s.out.Defined = append(s.out.Defined, alias.symbol)
	}
}

// definesVariable reports whether this unit gives storage to a variable that is not automatic.
func (s *symbols) definesVariable(v *model.Variable) bool {
	switch {
	case v.ExtendedBy != nil:
		return true
	case v.Attrs().Alias != "":
		return false
	case v.Specialisation == model.ExternInstantiation:
		return v.Inline && s.analyser.Initialize(v) && v.Constant != nil
	}
	return s.analyser.Initialize(v)
}

// variable returns the symbol of one that is not automatic.
func (s *symbols) variable(v *model.Variable) ast.SymbolID {
	id := s.variables[v]
	if id != 0 {
		return id
	}
	here := s.definesVariable(v)
	symbol := s.boundAsVariable(v, here || v.Attrs().Alias != "")
	symbol.Name, symbol.Type = v.Name, s.types.of(v.Type)
	symbol.Flags |= symbolFlags(v.Attrs())
	if here {
		symbol.Type = s.types.sized(v.Type)
	}
	id = s.declare(s.abi.VariableName(v), symbol)
	s.variables[v] = id
	s.applyAttributes(id, v.Attrs())
	if here {
		s.later(id, func() { s.data.defineVariable(id, v) })
	}
	if here && s.options.Describe && v.Name != 0 && !isLocal(&v.Declaration) {
		s.declarations.Of[id] = s.describer.Entity(v)
	}
	return id
}

// boundAsVariable returns a symbol with the linkage and the storage duration of v.
func (s *symbols) boundAsVariable(v *model.Variable, defined bool) ast.Symbol {
	symbol := s.bound(v, defined)
	if symbol.Is(ast.LinkOnce) {
		symbol.Flags |= ast.Unique
	}
	if v.Storage == model.ThreadStorage {
		symbol.Flags |= ast.ThreadLocal
	}
	return symbol
}

// setData completes the definition of an object.
func (s *symbols) setData(id ast.SymbolID, contents *ast.Data) {
	s.get(id).Data = contents
	s.out.Defined = append(s.out.Defined, id)
}

// text returns the array that holds a string literal.
func (s *symbols) text(bytes string, element ctype.Type) ast.SymbolID {
	key := stringKey{bytes, element.Unqualified()}
	id := s.strings[key]
	if id == 0 {
		size := int64(len(bytes))
		t := s.ctypes.ArrayOf(element, size/s.ctypes.Size(element))
		id = s.create(ast.Symbol{
			Pos: s.pos, Type: t, Kind: ast.String, Flags: ast.Internal | ast.Defined | ast.ReadOnly,
		})
		s.setData(id, &ast.Data{Size: size, Bytes: []byte(bytes)})
		s.start(id)
		s.strings[key] = id
	}
	return id
}

// constant returns a nameless read-only object.
func (s *symbols) constant(t ctype.Type, contents *ast.Data) ast.SymbolID {
	id := s.create(ast.Symbol{
		Pos: s.pos, Type: t, Kind: ast.Variable, Flags: ast.Internal | ast.Defined | ast.ReadOnly,
	})
	s.setData(id, contents)
	return id
}

// helper declares a function of this unit's own that returns nothing.
func (s *symbols) helper(name string, pos source.Pos) ast.SymbolID {
	symbol := ast.Symbol{Pos: pos, Kind: ast.Function, Flags: ast.Internal | ast.Defined, Type: s.plainFunction()}
	symbol.Name = s.unit.Names.Intern(name)
	return s.declare(name, symbol)
}

func (s *symbols) plainFunction() ctype.Type {
	return s.ctypes.FunctionOf(ctype.Void, nil, ctype.Signature{Prototyped: true})
}
