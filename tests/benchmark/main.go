// Command benchmark times each of gob's commands beside its fastest peers, for the tables of docs/performance.md.
//
//	go run ./tests/benchmark [-figures=cold,cc] FOLDER [PROGRAM...]
//
// Run it at the top of the repository; it unpacks Debian's sources in FOLDER. gob and its peers come from PATH: gcc
// and its cross compilers, clang 19, zig, binutils, tcc, make, ninja, ctest and mold, and qemu-user and Wine to run
// what is built. What gob makes is also run, and must print the right thing.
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
	for _, f := range slices.Concat(cFigures, cxxFigures) {
		keys = append(keys, f.key)
	}
	keys = slices.Compact(keys)
	wanted := flag.String("figures", strings.Join(keys, ","), "the figures to measure")
	patience := flag.Duration("time", 1500*time.Millisecond,
		"how long to repeat each side of a figure; 0 runs it once")
	chartFile := flag.String("chart", "", "an SVG file in which to draw the means")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("usage: benchmark [-figures=KEY,...] [-time=DURATION] [-chart=FILE] FOLDER [PROGRAM...]")
	}
	chosen, names := strings.Split(*wanted, ","), flag.Args()[1:]
	known := slices.Sorted(maps.Keys(programs))
	if len(names) == 0 {
		names = known
	}
	refuseUnknown("figure", chosen, keys)
	refuseUnknown("program", names, known)
	shared := must(filepath.Abs(flag.Arg(0)))
	check(os.MkdirAll(shared, 0o777))
	table := func(rows []figure, isCXX bool) []bar {
		rows = slices.DeleteFunc(rows, func(f figure) bool { return !slices.Contains(chosen, f.key) })
		isOther := func(name string) bool { return programs[name].isCXX() != isCXX }
		own := slices.DeleteFunc(slices.Clone(names), isOther)
		if len(rows) == 0 || len(own) == 0 {
			return nil
		}
		var columns [][]result
		for _, name := range own {
			log.Print(name)
			columns = append(columns, measure(shared, name, rows, *patience))
		}
		return printTable(rows, own, columns)
	}
	means := append(table(cFigures, false), table(cxxFigures, true)...)
	if *chartFile != "" {
		check(os.WriteFile(*chartFile, chart(means), 0o666))
	}
}

func refuseUnknown(kind string, names, known []string) {
	for _, name := range names {
		if !slices.Contains(known, name) {
			log.Fatalf("there is no %s %q; choose from %s", kind, name, strings.Join(known, ", "))
		}
	}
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
			if r != (result{}) && !programs[names[i]].isToy() {
				logs, count = logs+math.Log(r.ratio()), count+1
			}
		}
		if count > 0 {
			fmt.Printf(" %.2fx", math.Exp(logs/count))
			means = append(means, bar{f.title, math.Exp(logs / count)})
		}
		fmt.Println(" |")
	}
	fmt.Println()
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
