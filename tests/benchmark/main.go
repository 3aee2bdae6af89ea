// Command benchmark times each of gob's commands beside its fastest peer, and prints the table of docs/performance.md.
//
//	examples/ports/check FOLDER          # unpacks Debian's sources
//	go run ./tests/benchmark [-figures=cold,cc] FOLDER [PROGRAM...]
//
// gob and its peers come from PATH: gcc and its cross compilers, binutils, tcc, make, ninja, ctest and mold, and
// qemu-user to run what is built. What gob makes is also run, and must print the right thing.
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// result is one figure for one program, or zero if it has none.
type result struct {
	ours, theirs time.Duration
	// isCount says that they are numbers of instructions instead.
	isCount bool
}

func (r result) ratio() float64 { return r.theirs.Seconds() / r.ours.Seconds() }

func main() {
	log.SetFlags(0)
	var keys []string
	for _, f := range figures {
		keys = append(keys, f.key)
	}
	wanted := flag.String("figures", strings.Join(slices.Compact(keys), ","), "the figures to measure")
	patience := flag.Duration("time", 1500*time.Millisecond,
		"how long to repeat each side of a figure; 0 runs it once")
	chartFile := flag.String("chart", "", "an SVG file in which to draw the means")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("usage: benchmark [-figures=KEY,...] [-time=DURATION] [-chart=FILE] FOLDER [PROGRAM...]")
	}
	chosen := choose(strings.Split(*wanted, ","))
	sources, names := must(filepath.Abs(flag.Arg(0))), flag.Args()[1:]
	if len(names) == 0 {
		names = slices.Sorted(maps.Keys(programs))
	}
	var columns [][]result
	for _, name := range names {
		_, known := programs[name]
		if !known {
			log.Fatalf("there is no program %q", name)
		}
	}
	for _, name := range names {
		log.Print(name)
		columns = append(columns, measure(sources, name, chosen, *patience))
	}
	means := printTable(chosen, names, columns)
	if *chartFile != "" {
		check(os.WriteFile(*chartFile, chart(means), 0o666))
	}
}

func choose(keys []string) []figure {
	for _, key := range keys {
		if !slices.ContainsFunc(figures, func(f figure) bool { return f.key == key }) {
			log.Fatalf("there is no figure %q; -help lists them", key)
		}
	}
	return slices.DeleteFunc(slices.Clone(figures), func(f figure) bool { return !slices.Contains(keys, f.key) })
}

// printTable gives the means, which leave the toy program out.
func printTable(rows []figure, names []string, columns [][]result) (means []bar) {
	fmt.Printf("| Figure | %s | Mean |\n|---|%s\n", strings.Join(names, " | "), strings.Repeat("--:|", len(names)+1))
	for row, f := range rows {
		fmt.Printf("| %s |", f.title)
		logs, count := 0.0, 0.0
		for i, column := range columns {
			r := column[row]
			if r.isCount {
				fmt.Printf(" %.2fx (%.0f million)", r.ratio(), float64(r.ours)/1e6)
			} else if r != (result{}) {
				fmt.Printf(" %.2fx (%.0f ms)", r.ratio(), r.ours.Seconds()*1000)
			}
			fmt.Print(" |")
			if programs[names[i]].text == "" {
				logs, count = logs+math.Log(r.ratio()), count+1
			}
		}
		if count > 0 {
			fmt.Printf(" %.2fx", math.Exp(logs/count))
			means = append(means, bar{f.title, math.Exp(logs / count)})
		}
		fmt.Println(" |")
	}
	return means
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
