package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

//go:embed plugin/count.c
var countingPlugin string

// compareInstructions counts those that the workload executes on riscv64, where time under qemu would say little.
func (b *bench) compareInstructions() result {
	if b.workload == "" {
		return result{}
	}
	check(os.Mkdir(filepath.Join(b.folder, "plugin"), 0o777))
	b.write("plugin/count.c", countingPlugin)
	b.run("gcc", "-O2", "-shared", "-fPIC", "plugin/count.c", "-o", "plugin/count.so")
	const gcc = "riscv64-linux-gnu-gcc"
	ours, ourText := b.countInstructions(b.withGob("riscv64", "release"))
	theirs, theirText := b.countInstructions(b.withNinja("riscv64", gcc+" -O2", gcc))
	if !bytes.Equal(ourText, theirText) {
		log.Fatalf("gob's build prints %q, but gcc's prints %q", ourText, theirText)
	}
	return result{ours: time.Duration(ours), theirs: time.Duration(theirs), isCount: true}
}

func (b *bench) countInstructions(built builder) (total int64, text []byte) {
	built.build()
	b.write("counts", "")
	b.write("counting", fmt.Sprintf("#!/bin/sh\n"+
		"COUNTS=counts exec qemu-riscv64 -plugin plugin/count.so -L /usr/riscv64-linux-gnu %s \"$@\"\n", built.output))
	check(os.Chmod(filepath.Join(b.folder, "counting"), 0o777))
	text = output(b.working("./counting"))
	for count := range strings.FieldsSeq(string(must(os.ReadFile(filepath.Join(b.folder, "counts"))))) {
		total += must(strconv.ParseInt(count, 10, 64))
	}
	return total, text
}
