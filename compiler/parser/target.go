package parser

import (
	"slices"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/token"
	"gob/linker/object"
)

// targetArguments parses the strings of a target attribute or pragma, and returns them after those of earlier.
func (p *Parser) targetArguments(earlier token.Name) token.Name {
	list := p.spell(earlier)
	for first := true; first || p.accept(token.Comma); first = false {
		pos, more := p.tok.Pos, p.plainString()
		for option := range strings.SplitSeq(more, ",") {
			if !p.meetsTarget(strings.TrimSpace(option)) {
				p.errorf(pos, "'target(%q)' is not supported", option)
			}
		}
		list = strings.TrimPrefix(list+","+more, ",")
	}
	return p.names.Intern(list)
}

// meetsTarget reports whether generated code obeys one option. Allowing more instructions asks for nothing.
func (p *Parser) meetsTarget(option string) bool {
	name, value, _ := strings.Cut(option, "=")
	if p.types.Arch == object.ARM64 {
		// +nothing+crc only starts the list afresh.
		extensions := strings.Split(option, "+")
		forbidsVectors := slices.Contains(extensions, "nofp") || slices.Contains(extensions, "nosimd") ||
			strings.HasSuffix(option, "+nothing")
		switch name {
		case "general-regs-only", "strict-align", "fix-cortex-a53-835769":
			return false
		case "branch-protection", "sign-return-address":
			return value == "none"
		case "cmodel":
			return value == "small"
		}
		return !forbidsVectors
	}
	switch name {
	case "general-regs-only", "no-sse", "no-sse2":
		return true
	case "cld":
		return false
	case "fpmath":
		return value == "sse"
	case "arch":
		// An older processor than the command line's would take extensions away.
		return !p.usesExtension("avx") || ast.HasAVX2(value) || ast.HasAVX(value) && !p.usesExtension("avx2")
	}
	extension, off := strings.CutPrefix(name, "no-")
	return !off || !p.usesExtension(extension)
}

// usesExtension reports whether the command line has turned on an amd64 extension.
func (p *Parser) usesExtension(name string) bool {
	macro := "__" + strings.ToUpper(strings.ReplaceAll(name, ".", "_")) + "__"
	return slices.Contains(strings.Fields(p.in.Options.Features), macro)
}
