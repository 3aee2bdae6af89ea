package parser

import (
	"slices"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/linker/object"
)

// pendingVersion is one symver attribute, checked at the end of the unit.
type pendingVersion struct {
	symbol ast.SymbolID
	name   string
	pos    source.Pos
}

func (p *Parser) versionArguments(a *attributes, pos source.Pos) {
	for first := true; first || p.accept(token.Comma); first = false {
		text := p.plainString()
		name, version, found := strings.Cut(text, "@")
		version = strings.TrimPrefix(version, "@")
		if !found || name == "" || strings.ContainsAny(name+version, "@ \t\n,;#\"") {
			p.errorf(pos, "the argument of 'symver' must be NAME@VERSION or NAME@@VERSION, not %q", text)
			continue
		}
		if slices.Contains(strings.Fields(p.spell(a.versions)), text) {
			p.errorf(pos, "the version %s is given twice", text)
		}
		a.versions = p.names.Intern(p.spell(a.versions) + " " + text)
	}
}

// resolveVersions turns each symver attribute into its directive.
func (p *Parser) resolveVersions() {
	owners := map[string]ast.SymbolID{}
	for _, v := range p.versions {
		sym, problem := p.symbol(v.symbol), ""
		owner := owners[v.name]
		owners[v.name] = v.symbol
		switch {
		case owner == v.symbol, !sym.Is(ast.Defined) && !p.symbols[v.symbol].needed:
			continue
		case owner != 0:
			problem = "'" + p.spell(p.symbol(owner).Name) + "' has it already"
		case sym.Is(ast.Internal):
			problem = "it is static"
		case sym.Is(ast.Common):
			problem = "it is a common symbol"
		case p.symbols[v.symbol].has(isWeakRef):
			problem = "it is a weakref"
		case sym.Visibility != object.Default:
			problem = "its visibility is not default"
		}
		if problem != "" {
			p.errorf(v.pos, "'%s' cannot have the version %s: %s", p.spell(sym.Name), v.name, problem)
		}
		directive := ".symver " + p.unit.LinkName(sym) + ", " + v.name
		p.unit.Asm = append(p.unit.Asm, ast.FileAsm{Text: directive, Pos: v.pos})
	}
}
