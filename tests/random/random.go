// Package random writes seeded C programs, each kind aimed at one way in which gob could miscompile.
//
// A seed gives the same program in any batch and on any machine. The program ends, prints one line, and prints
// the same on both architectures. Programs of one batch share files and a process, so that thousands cost
// little, but no program's result depends on another's.
package random

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Seed names one program of a generator.
type Seed uint64

// Generator writes one kind of program.
type Generator struct {
	Name  string
	Level string // at which gcc's answer is the right one
	Batch int    // how many programs to build at once
	// Portable says that the programs need nothing of Linux, nor a long of 64 bits.
	Portable bool

	layout func() Project // the files before any program is added
	write  func(*program)
}

// Generators lists every kind.
var Generators = []Generator{Files, Memory, Crossing, Control, Vectors, Lanes, Loops, Choices, Printing}

// program is the text of one seed, by file. It defines `u64 run$(void)`, and each $ stands for the seed.
type program struct {
	*rand.Rand
	files map[string]*strings.Builder
}

// onlyFile holds the programs of a generator that needs no more than one.
const onlyFile = "app/programs.c"

// oneFile is the layout of such a generator.
func oneFile(prelude string, flags ...string) func() Project {
	return func() Project {
		return Project{{Name: "app", Kind: Executable, Files: []File{{Path: onlyFile, Flags: flags, Text: prelude}}}}
	}
}

// Project gives the programs of some seeds as one project, whose executable prints "SEED RESULT" for each.
func (g Generator) Project(seeds []Seed) Project {
	all := map[string]*strings.Builder{}
	for _, seed := range seeds {
		p := program{rand.New(rand.NewPCG(uint64(seed), 0)), map[string]*strings.Builder{}}
		g.write(&p)
		number := strings.NewReplacer("$", fmt.Sprint("_", seed))
		for path, text := range p.files {
			fmt.Fprintf(builder(all, number.Replace(path)), "\n// Seed %d\n%s", seed, number.Replace(text.String()))
		}
	}
	project := g.layout()
	project.add(all)
	app := &project[len(project)-1]
	app.Files = append(app.Files, File{Path: "app/main.c", Text: driver(seeds)})
	return project
}

func builder(files map[string]*strings.Builder, path string) *strings.Builder {
	if files[path] == nil {
		files[path] = &strings.Builder{}
	}
	return files[path]
}

// line adds a line to a file.
func (p *program) line(path, text string) {
	builder(p.files, path).WriteString(text + "\n")
}

func (p *program) oneIn(n int) bool { return p.IntN(n) == 0 }

// between includes both ends.
func (p *program) between(low, high int) int { return low + p.IntN(high-low+1) }

func pick[T any](p *program, choices ...T) T { return choices[p.IntN(len(choices))] }

// fill replaces each # in a template with a small number of its own.
func (p *program) fill(template string) string {
	var text strings.Builder
	for _, c := range template {
		if c == '#' {
			fmt.Fprint(&text, p.between(1, 99))
		} else {
			text.WriteRune(c)
		}
	}
	return text.String()
}

// choose fills one of some templates.
func (p *program) choose(templates ...string) string { return p.fill(pick(p, templates...)) }
