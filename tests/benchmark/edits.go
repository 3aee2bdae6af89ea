package main

import (
	"bufio"
	"bytes"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// place is where edits go: just after a piece of text.
type place struct{ file, after string }

// insert adds a line, and gives the new name that its format was filled with.
func (b *bench) insert(at place, format string) string {
	before, rest, found := strings.Cut(string(must(os.ReadFile(filepath.Join(b.folder, at.file)))), at.after)
	if !found {
		log.Fatalf("%s has no %q", at.file, at.after)
	}
	name := fmt.Sprint("added_", time.Now().UnixNano())
	b.write(at.file, before+at.after+"\n"+fmt.Sprintf(format, name)+rest)
	return name
}

// editFunction adds a statement that no optimiser may drop, and gives the text that the program must now hold.
func (b *bench) editFunction() string {
	return b.insert(b.edited, `{ const char *volatile text = "%s"; (void)text; }`)
}

// editHeader adds a declaration that nothing uses, so the program need hold nothing new.
func (b *bench) editHeader() string {
	b.insert(b.header, "int %s(void);")
	return ""
}

func (b *bench) mustHold(output, text string) {
	if !bytes.Contains(must(os.ReadFile(filepath.Join(b.folder, output))), []byte(text)) {
		log.Fatalf("%s is stale: it lacks %s", output, text)
	}
}

// editing builds after each edit.
func (b *bench) editing(with builder, edit func() string) trial {
	with.build()
	return func() time.Duration {
		text := edit()
		defer b.mustHold(with.output, text)
		return with.build()
	}
}

// compareAfter times one side and then the other, so that each build meets one edit.
func (b *bench) compareAfter(edit func() string, ours, theirs builder) result {
	defer b.verify(ours.output)
	ours.cold() // other figures have emptied the cache
	return result{ours: b.medians(b.editing(ours, edit))[0], theirs: b.medians(b.editing(theirs, edit))[0]}
}

func (b *bench) compareEdit(ours, theirs builder) result {
	return b.compareAfter(b.editFunction, ours, theirs)
}

func (b *bench) compareHeaderEdit(ours, theirs builder) result {
	if b.header == (place{}) {
		return result{}
	}
	return b.compareAfter(b.editHeader, ours, theirs)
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
		defer b.mustHold(b.debug.output, b.editFunction())
		start := time.Now()
		await(`"compiled":1,`)
		return time.Since(start)
	}
	return once, func() {
		check(cmd.Process.Signal(syscall.SIGINT))
		_ = cmd.Wait() // it reports the interrupt
	}
}
