package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gob/internal/system"
)

// A trial does the thing once, and says how long it took.
type trial func() time.Duration

// bench is a copy of a program's sources, with the ways of building it.
type bench struct {
	program
	shared   string // the folder of every program's sources, and of what the peers set up once
	folder   string
	cache    string // gob's
	patience time.Duration

	debug, release       builder
	gcc, optimising, tcc builder // for C
}

// unpack gives the folder of a program's sources.
func unpack(shared, name string) string {
	output(exec.Command("examples/ports/unpack", shared, name, programs[name].debian))
	return filepath.Join(shared, name)
}

func measure(shared, name string, chosen []figure, patience time.Duration) (results []result) {
	b := &bench{program: programs[name], shared: shared, folder: must(os.MkdirTemp(shared, name)), patience: patience}
	defer os.RemoveAll(b.folder)
	b.renewCache()
	if !b.isToy() {
		b.run("cp", "-a", unpack(shared, name)+"/.", ".")
	}
	if b.main != "" {
		b.write(b.edited.file, b.main)
	}
	b.writeProject()
	b.debug, b.release = b.withGob("amd64", "debug"), b.withGob("amd64", "release")
	if !b.isCXX() {
		b.gcc, b.optimising = b.withPeer("gcc -O0"), b.withPeer("gcc -O2")
		b.tcc = b.withNinja("tcc", "tcc "+strings.Join(b.tccFlags, " "), "tcc -g")
	}
	for _, f := range chosen {
		results = append(results, f.measure(b))
	}
	return results
}

// medians runs trials in turn. Each runs up to 15 times while patience lasts, and three times if patience covers one.
func (b *bench) medians(trials ...trial) (medians []time.Duration) {
	samples, spent := make([][]time.Duration, len(trials)), make([]time.Duration, len(trials))
	for round := range 15 {
		for i, once := range trials {
			if round == 0 || spent[i] < b.patience || round < 3 && samples[i][0] < b.patience {
				samples[i] = append(samples[i], once())
				spent[i] += samples[i][len(samples[i])-1]
			}
		}
	}
	for _, all := range samples {
		medians = append(medians, slices.Sorted(slices.Values(all))[len(all)/2])
	}
	return medians
}

func (b *bench) race(ours, theirs trial) result {
	medians := b.medians(ours, theirs)
	return result{ours: medians[0], theirs: medians[1]}
}

func (b *bench) write(name, text string) {
	check(os.WriteFile(filepath.Join(b.folder, name), []byte(text), 0o666))
}

func (b *bench) command(args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = b.folder
	cmd.Env = append(os.Environ(), "GOB_CACHE="+b.cache, "WINEPREFIX="+filepath.Join(b.shared, "wine"),
		"ZIG_GLOBAL_CACHE_DIR="+filepath.Join(b.shared, "zig-cache"),
		"ZIG_LOCAL_CACHE_DIR="+filepath.Join(b.folder, "zig/cache"))
	system.DieWithParent(cmd)
	return cmd
}

func output(cmd *exec.Cmd) []byte {
	text, err := cmd.CombinedOutput()
	if err != nil {
		log.Fatalf("%.200q: %v\n%s", cmd.Args, err, text)
	}
	return text
}

// run gives a command's wall time.
func (b *bench) run(args ...string) time.Duration {
	cmd, start := b.command(args...), time.Now()
	output(cmd)
	return time.Since(start)
}

// making is a command that starts without its products, which are separated by spaces.
func (b *bench) making(products string, args ...string) trial {
	return func() time.Duration {
		for product := range strings.FieldsSeq(products) {
			check(os.RemoveAll(filepath.Join(b.folder, product)))
		}
		return b.run(args...)
	}
}

// renewCache gives gob an empty cache under a new name, so that nothing of an earlier build is left to it, on disk or
// in a process.
func (b *bench) renewCache() {
	check(os.RemoveAll(b.cache))
	b.cache = must(os.MkdirTemp(b.folder, "cache"))
}

// afresh is a command that starts without its products, and with an empty cache.
func (b *bench) afresh(products string, args ...string) trial {
	making := b.making(products, args...)
	return func() time.Duration {
		b.renewCache()
		return making()
	}
}

// verify runs a built program, given as a shell command.
func (b *bench) verify(program string) {
	var messages strings.Builder
	cmd := b.command("sh", "-c", b.answer, program)
	cmd.Stderr = &messages
	got, err := cmd.Output()
	if err != nil || strings.TrimSpace(string(got)) != "42" {
		log.Fatalf("%s prints %q: %v\n%s", program, got, err, &messages)
	}
}

// working is the command of the workload.
func (b *bench) working(program string) *exec.Cmd {
	cmd := b.command("sh", "-c", b.workload, program, filepath.Join(unpack(b.shared, "sqlite"), "sqlite3.c"))
	cmd.Stdin = strings.NewReader(b.input)
	return cmd
}
