package symbol

import (
	"gob/compiler/ast"
	"gob/compiler/sema/attribute"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/linker/object"
)

// pendingAlias is an alias, weakref or ifunc, resolved at the end of the unit.
type pendingAlias struct {
	symbol ast.SymbolID
	target token.Name
	pos    source.Pos
}

func (st *Table) resolveAliases() {
	defined := map[string]ast.SymbolID{}
	for id := range st.tree.Unit.Symbols {
		sym := &st.tree.Unit.Symbols[id]
		if sym.Is(ast.Defined) {
			defined[st.tree.Unit.LinkName(sym)] = ast.SymbolID(id)
		}
	}
	for _, a := range st.aliases {
		sym := st.tree.Symbol(a.symbol)
		target := defined[st.env.Spell(a.target)]
		weakRef := st.tree.Symbols[a.symbol].Has(attribute.WeakRef)
		if target != 0 && weakRef {
			sym.Flags = sym.Flags&^ast.Weak | ast.Internal | ast.Defined
			sym.Extra.Label = ""
		} else if target == 0 && !weakRef {
			st.env.Errorf(a.pos, "'%s' is an alias of '%s', which this file does not define",
				st.env.Spell(sym.Name), st.env.Spell(a.target))
		}
		sym.Extra.Alias = target
	}
	for _, a := range st.aliases {
		e := st.tree.Symbol(a.symbol).Extra
		if !st.shortenAlias(e) {
			st.env.Errorf(a.pos, "'%s' is an alias of itself", st.env.Spell(st.tree.Symbol(a.symbol).Name))
			return
		}
		if e.Alias != 0 {
			st.tree.Symbols[e.Alias].Mentioned = true
			st.Need(e.Alias)
			st.tree.Symbol(e.Alias).Flags |= ast.Used
			st.tree.Symbols[e.Alias].Traits |= attribute.NoCommon
			st.List(a.symbol)
		}
	}
}

// shortenAlias points an alias, and those on its way, at what they finally name. It reports false for a cycle.
func (st *Table) shortenAlias(e *ast.Attributes) bool {
	var way []*ast.Attributes
	for ; !e.Indirect && st.tree.Symbol(e.Alias).Attributes().Alias != 0; e = st.tree.Symbol(e.Alias).Extra {
		way = append(way, e)
		if len(way) > len(st.aliases) {
			return false
		}
	}
	for _, earlier := range way {
		earlier.Alias = e.Alias
		earlier.Indirect = e.Indirect
	}
	return true
}

// pendingVersion is one symver attribute, checked at the end of the unit.
type pendingVersion struct {
	symbol ast.SymbolID
	name   string
	pos    source.Pos
}

// resolveVersions turns each symver attribute into its directive.
func (st *Table) resolveVersions() {
	owners := map[string]ast.SymbolID{}
	for _, v := range st.versions {
		sym, problem := st.tree.Symbol(v.symbol), ""
		owner := owners[v.name]
		owners[v.name] = v.symbol
		switch {
		case owner == v.symbol, !sym.Is(ast.Defined) && !st.tree.Symbols[v.symbol].Needed:
			continue
		case owner != 0:
			problem = "'" + st.env.Spell(st.tree.Symbol(owner).Name) + "' has it already"
		case sym.Is(ast.Internal):
			problem = "it is static"
		case sym.Is(ast.Common):
			problem = "it is a common symbol"
		case st.tree.Symbols[v.symbol].Has(attribute.WeakRef):
			problem = "it is a weakref"
		case sym.Visibility != object.Default:
			problem = "its visibility is not default"
		}
		if problem != "" {
			st.env.Errorf(v.pos, "'%s' cannot have the version %s: %s", st.env.Spell(sym.Name), v.name, problem)
		}
		directive := ".symver " + st.tree.Unit.LinkName(sym) + ", " + v.name
		st.tree.Unit.Asm = append(st.tree.Unit.Asm, ast.FileAsm{Text: directive, Pos: v.pos})
	}
}
