package assembler

import (
	"strings"

	"gob/linker/object"
)

// symbolVersion reads the operands of .symver.
func (a *Assembler) symbolVersion() {
	v := symbolVersion{symbol: a.named(a.nameAndComma()), at: a.at}
	a.markNext()
	v.name = a.sectionName()
	_, version, found := strings.Cut(v.name, "@")
	if !found || strings.Contains(strings.TrimPrefix(strings.TrimPrefix(version, "@"), "@"), "@") {
		a.fail("expected NAME@VERSION, found '%s'", v.name)
	}
	if strings.Contains(v.name, "@@@") {
		v.original = "remove"
	}
	if a.accept(',') {
		a.markNext()
		v.original = a.word()
		if v.original != "remove" && v.original != "local" && v.original != "hidden" {
			a.fail("only 'remove', 'local' or 'hidden' can follow the version")
		}
	}
	a.versions = append(a.versions, v)
}

// applyVersions carries out .symver: a defined symbol gains a versioned alias,
// and an undefined one takes the versioned name.
func (a *objectBuilder) applyVersions() {
	owners, renamed := map[string]symbolID{}, map[symbolID]string{}
	for _, v := range a.versions {
		a.at = v.at
		original := a.symbols[v.symbol]
		name := a.versionedName(v)
		owner, taken := owners[name]
		switch {
		case original.state == undefined:
			if renamed[v.symbol] != "" && renamed[v.symbol] != name {
				a.fail("'%s' is not defined here, so it can have only one version", original.name)
			}
			renamed[v.symbol] = name
			continue
		case taken && owner != v.symbol:
			a.fail("'%s' is already a version of '%s'", name, a.symbols[owner].name)
		case taken:
		case v.original == "remove" && renamed[v.symbol] == "":
			renamed[v.symbol] = name
		default:
			alias := a.newSymbol(name)
			a.equate(alias, definition{left: value{plus: v.symbol}})
			a.symbols[alias].binding = original.binding
			a.symbols[alias].visibility = original.visibility
		}
		owners[name] = v.symbol
	}
	// The aliases have copied what the original was before.
	for _, v := range a.versions {
		s := &a.symbols[v.symbol]
		switch {
		case renamed[v.symbol] != "":
			s.name = renamed[v.symbol]
		case v.original == "local":
			s.binding = object.Local
		case v.original == "hidden":
			s.visibility = object.Hidden
		}
	}
}

// versionedName settles @@@, which means @@ in a definition and @ in a reference.
func (a *objectBuilder) versionedName(v symbolVersion) string {
	s := &a.symbols[v.symbol]
	switch {
	case s.state == common:
		a.fail("the common symbol '%s' cannot have a version", s.name)
	case s.state != undefined:
		return strings.Replace(v.name, "@@@", "@@", 1)
	}
	name := strings.Replace(v.name, "@@@", "@", 1)
	if strings.Contains(name, "@@") && s.used {
		a.fail("'%s' is not defined here, so it cannot be the default version '%s'", s.name, name)
	}
	return name
}
