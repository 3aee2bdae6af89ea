// Command benchmark times gob beside its fastest peers on real programs, and
// prints the table of docs/performance.md.
//
//	examples/ports/check FOLDER          # unpacks Debian's sources
//	go run ./tests/benchmark FOLDER [PROGRAM...]
//
// gob, gcc, tcc, ninja and mold come from PATH. Every program that is timed is
// also run, and must print what gcc's build prints.
package main

import (
	"fmt"
	"log"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// result is one figure for one program.
type result struct {
	figure       string
	ours, theirs time.Duration
}

func (r result) ratio() float64 { return r.theirs.Seconds() / r.ours.Seconds() }

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: benchmark FOLDER [PROGRAM...]")
	}
	folder, names := must(filepath.Abs(os.Args[1])), os.Args[2:]
	if len(names) == 0 {
		names = slices.Sorted(maps.Keys(programs))
	}
	var columns [][]result
	for _, name := range names {
		p, known := programs[name]
		if !known {
			log.Fatalf("there is no program %q", name)
		}
		log.Print(name)
		columns = append(columns, p.measure(folder, name))
	}
	printTable(names, columns)
}

func printTable(names []string, columns [][]result) {
	header, rule := "| Figure |", "|---|"
	for _, name := range append(names, "Mean") {
		header, rule = header+" "+name+" |", rule+"--:|"
	}
	fmt.Printf("%s\n%s\n", header, rule)
	for row, first := range columns[0] {
		fmt.Printf("| %s |", first.figure)
		logs := 0.0
		for _, column := range columns {
			r := column[row]
			logs += math.Log(r.ratio())
			fmt.Printf(" %.2fx (%.0f ms) |", r.ratio(), r.ours.Seconds()*1000)
		}
		fmt.Printf(" %.2fx |\n", math.Exp(logs/float64(len(columns))))
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
