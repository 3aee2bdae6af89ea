package random

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// CXXGenerator writes one kind of C++ program, in two files, so that each can be given to a different compiler.
type CXXGenerator struct {
	Name    string
	prelude string
	write   func(*program)
}

// The parts of a C++ program. Both files start with the first, and the last defines `u64 run$()`.
const (
	sharedPart  = "shared"
	libraryPart = "library"
	clientPart  = "client"
)

// Sources gives the programs of some seeds, each in a namespace of its own. Linked, they print "SEED RESULT" for each.
func (g CXXGenerator) Sources(seeds []Seed) (library, client string) {
	var libraries, clients, calls strings.Builder
	for _, seed := range seeds {
		p := program{rand.New(rand.NewPCG(uint64(seed), 0)), map[string]*strings.Builder{}}
		g.write(&p)
		number := strings.NewReplacer("$", fmt.Sprint("_", seed))
		inNamespace := func(part string) string {
			text := builder(p.files, sharedPart).String() + builder(p.files, part).String()
			return number.Replace("\nnamespace seed$ {\n" + text + "}\n")
		}
		libraries.WriteString(inNamespace(libraryPart))
		clients.WriteString(inNamespace(clientPart))
		fmt.Fprintf(&calls, "  printf(\"%d %%016lx\\n\", seed_%[1]d::run_%[1]d());\n", seed)
	}
	start := everyFile + "extern \"C\" int printf(const char *, ...);\n" + g.prelude
	return start + libraries.String(), start + clients.String() + "\nint main() {\n" + calls.String() + "}\n"
}

func (p *program) linef(path, format string, operands ...any) {
	p.line(path, fmt.Sprintf(format, operands...))
}
