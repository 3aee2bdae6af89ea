package parser

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
)

// headers depend on each other, and on the units, in every way that matters to sharing.
var headers = []string{
	"typedef struct node node_t;",
	"struct node { int key; struct node *next; };",
	"struct node { long other; };",
	"struct holder { node_t inner; };",
	"static inline int key_of(node_t *n) { return n->key; }",
	"struct node; node_t *first(void); typedef struct node node;",
	"typedef int size; enum colour { RED, GREEN = sizeof(size) };",
	"typedef long size;",
	"extern size table[];",
	"extern size table[GREEN + 1], spare;",
	"int ambiguous(int (size));",
	"int visit(struct node *);",
	"#pragma pack(1)",
	"struct padded { char c; size n; };",
	"#pragma GCC visibility push(hidden)",
	"static int helper(void) { return 1; }",
	"static inline int wrapper(void) { int unused; return helper() + late(); }",
	"inline int twice(int x) { static int unused; static const int two = 2; return two * x; }",
	"extern int twice(int);",
	"int old(void) __attribute__((deprecated)); static inline int compare(int a, unsigned b) { return a < b; }",
	"static inline int target(void) { return __builtin_strlen(\"ab\"); }",
	"size counter = 3;",
	"typedef __typeof__(table) table_t;",
	"typedef int size __attribute__((aligned(2)));",
	"#pragma GCC diagnostic warning \"-Wsign-compare\"",
	"#include <stdlib.h>",
}

var uses = []string{
	"int use#(node_t *n) { return sizeof *n; }",
	"int use#(void) { typedef char size; struct node { char c; }; return sizeof(struct holder) + sizeof table; }",
	"int use#(void) { return key_of(first()) + first()->next->key; }",
	"int use#(void) { return sizeof(struct padded) + GREEN + spare; }",
	"int use#(void) { return twice(1) + wrapper() + old(); }",
	"int use#(void) { return ambiguous(0) + visit(0) + atoi(\"1\"); }",
	"int use#(void) __attribute__((alias(\"target\")));",
	"int use#(void) { return tabel[0]; }",
	"int use#(table_t *t) { return sizeof *t; }",
	"typedef unsigned size;",
	"struct node { char mine; };",
}

func TestSharingChangesNothing(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		files := memoryFiles{}
		var lines []string
		for i, text := range headers {
			files[fmt.Sprintf("h%d.h", i)] = []byte("#pragma once\n" + text + "\n")
			lines = append(lines, fmt.Sprintf(`#include "h%d.h"`, i))
		}
		for i, text := range uses {
			lines = append(lines, strings.ReplaceAll(text, "#", fmt.Sprint(i)))
		}
		alone, together := newBuild(files, nil), newBuild(files, &Shared{})

		// Grow a unit line by line. Lines that break it are tried too, and then dropped.
		var unit []string
		for i := range 60 {
			at := len(unit) - min(len(unit), random.IntN(4))
			next := append(append(unit[:at:at], lines[random.IntN(len(lines))]), unit[at:]...)
			path := fmt.Sprintf("u%d.c", i)
			flags := []string{"", "", "-Wall -Wextra"}[random.IntN(3)]
			files[path] = []byte(strings.Join(next, "\n"))
			want := alone.dump(path, flags)
			got := together.dump(path, flags)
			if got != want {
				t.Fatalf("%s\nshared:\n%s\nalone:\n%s", files[path], got, want)
			}
			if !strings.Contains(want, "error: ") {
				unit = next
			}
		}
	}
}

const libcUser = `
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
int main(void) { struct stat s; return stat("x", &s) + printf("%ld", s.st_mtim.tv_sec); }`

func TestSharingSkipsWhatIsUnused(t *testing.T) {
	b := newBuild(memoryFiles{"t.c": []byte(libcUser)}, &Shared{})
	first, _ := b.run("t.c", "-Wall", nil)
	all := len(first.Symbols)
	second, _ := b.run("t.c", "-Wall", nil)
	if all < 300 || len(second.Symbols) > 10 {
		t.Errorf("the first unit has %d symbols and the second %d", all, len(second.Symbols))
	}
}

func TestSharingAmongGoroutines(t *testing.T) {
	files := memoryFiles{"t.c": []byte(libcUser)}
	first := newBuild(files, nil)
	want := first.dump("t.c", "")
	shared := &Shared{}
	var group sync.WaitGroup
	for range 4 {
		b := newBuild(memoryFiles{}, shared)
		for path, text := range files {
			b.files[path] = text
		}
		b.session, b.parser = first.session, New(first.session.Names)
		group.Go(func() {
			for range 3 {
				got := b.dump("t.c", "")
				if got != want {
					t.Errorf("got\n%s\nwant\n%s", got, want)
				}
			}
		})
	}
	group.Wait()
}
