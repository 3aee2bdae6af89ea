package main

import (
	"bufio"
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"gob/internal/system"
)

// A trial does the thing once, and says how long it took.
type trial func() time.Duration

// bench is a copy of a program's sources, with the ways of building it.
type bench struct {
	program
	folder, largeText string
	patience          time.Duration

	debug, release       builder
	gcc, optimising, tcc builder
}

func measure(sources, name string, chosen []figure, patience time.Duration) (results []result) {
	b := &bench{
		program: programs[name], folder: must(os.MkdirTemp(sources, name)),
		largeText: filepath.Join(sources, "sqlite/sqlite3.c"), patience: patience,
	}
	defer os.RemoveAll(b.folder)
	if b.text != "" {
		b.write(b.edited, b.text)
	} else {
		b.run("cp", "-a", filepath.Join(sources, name)+"/.", ".")
	}
	const mold = "gcc -fuse-ld=mold"
	b.writeProject()
	b.debug, b.release = b.withGob("amd64", "debug"), b.withGob("amd64", "release")
	b.gcc, b.optimising = b.withNinja("gcc", "gcc -O0", mold), b.withNinja("optimising", "gcc -O2", mold)
	b.tcc = b.withNinja("tcc", "tcc "+strings.Join(b.tccFlags, " "), "tcc -g")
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
	cmd.Dir, cmd.Env = b.folder, append(os.Environ(), "GOB_CACHE="+filepath.Join(b.folder, "cache"))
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

// verify runs a built program, given as a shell command.
func (b *bench) verify(program string) {
	got := output(b.command("sh", "-c", b.answer, program))
	if string(got) != "42\n" {
		log.Fatalf("%s prints %q", program, got)
	}
}

// compareCode times the workload by its user CPU time.
func (b *bench) compareCode(ours, theirs builder) result {
	if b.workload == "" {
		return result{}
	}
	var first []byte
	running := func(built builder) trial {
		built.build()
		return func() time.Duration {
			cmd := b.command("sh", "-c", b.workload, built.output, b.largeText)
			cmd.Stdin = strings.NewReader(b.input)
			text := output(cmd)
			if first == nil {
				first = text
			} else if !bytes.Equal(text, first) {
				log.Fatalf("%s prints %q, but %s prints %q", built.output, text, ours.output, first)
			}
			return cmd.ProcessState.UserTime()
		}
	}
	return b.race(running(ours), running(theirs))
}

// edit adds a function to a source.
func (b *bench) edit() {
	text := must(os.ReadFile(filepath.Join(b.folder, b.edited)))
	b.write(b.edited, fmt.Sprintf("%sint added_%d(int n) { return n + 1; }\n", text, time.Now().UnixNano()))
}

// editing builds after each edit.
func (b *bench) editing(with builder) trial {
	with.build()
	return func() time.Duration {
		b.edit()
		return with.build()
	}
}

// watching times `gob build --watch` from an edit to the end of the build that compiles it.
func (b *bench) watching() (once trial, stop func()) {
	cmd := b.command("gob", "build", "--watch", "--json")
	events := bufio.NewScanner(must(cmd.StdoutPipe()))
	await := func(text string) {
		for events.Scan() {
			line := events.Text()
			if strings.Contains(line, `"ok":false`) {
				break
			} else if strings.Contains(line, text) {
				return
			}
		}
		log.Fatalf("the watch failed: %s", events.Text())
	}
	check(cmd.Start())
	await(`"summary"`)
	once = func() time.Duration {
		time.Sleep(50 * time.Millisecond) // for it to be waiting again
		b.edit()
		start := time.Now()
		await(`"compiled":1,`)
		return time.Since(start)
	}
	return once, func() {
		check(cmd.Process.Signal(syscall.SIGINT))
		_ = cmd.Wait() // it reports the interrupt
	}
}
