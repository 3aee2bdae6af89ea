package ninja

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var seeds = flag.Uint64("seeds", 20, "how many random manifests to compare with ninja")

// Each command adds its name to the file "ran". Those of "keep" leave their output alone if it would not change.
const randomRules = `
rule cat
  command = echo $out >> ran; cat $in /dev/null > $out$extra
rule keep
  command = echo $out >> ran; cat $in /dev/null > new; cmp -s new $out || mv new $out$extra
  restat = 1
rule found
  command = echo $out >> ran; cat $in /dev/null > $out; echo $out: s0 > $out.d$extra
  depfile = $out.d
  deps = gcc
rule never
  command = echo $out >> ran$extra
`

func randomManifest(random *rand.Rand) (edges []string) {
	nodes := []string{"s0", "s1", "s2"}
	files := slices.Clone(nodes)
	for i := range 1 + random.IntN(7) {
		some := func(from []string) (list string) {
			for range random.IntN(3) {
				list += " " + from[random.IntN(len(from))]
			}
			return list
		}
		output := fmt.Sprint("o", i)
		rule := []string{
			"cat", "cat", "keep", "keep", "phony", "found", "never",
		}[random.IntN(7)]
		implicit := nodes
		if rule == "keep" {
			// ninja 1.11 runs a restat edge again and again once a phony input is newer than its output
			implicit = files
		}
		edges = append(edges,
			fmt.Sprintf("build %s: %s %s | %s || %s\n", output, rule, some(files), some(implicit), some(nodes)))
		nodes = append(nodes, output)
		if rule != "phony" && rule != "never" {
			files = append(files, output)
		}
	}
	return edges
}

// TestSameEdgesRunAsInNinja makes the same random changes in two folders, and builds one with ninja itself.
func TestSameEdgesRunAsInNinja(t *testing.T) {
	root := t.TempDir()
	t.Chdir(root)
	for seed := range *seeds {
		random := rand.New(rand.NewPCG(seed, 0))
		dir, err := os.MkdirTemp(root, "")
		check(t, err)
		ours := dir + "/gob/"
		theirs := dir + "/ninja/"
		edges := randomManifest(random)
		write := func(name, text string) {
			for _, dir := range []string{ours, theirs} {
				check(t, os.MkdirAll(dir, 0o777))
				check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
			}
		}
		for _, name := range []string{"s0", "s1", "s2"} {
			write(name, name)
		}
		for round := range 5 {
			time.Sleep(12 * time.Millisecond) // a new timestamp, whatever the kernel's tick
			edge := random.IntN(len(edges))
			switch random.IntN(5) {
			case 0:
				write(fmt.Sprint("s", edge%3), fmt.Sprint(round))
			case 1:
				write(fmt.Sprint("s", edge%3), fmt.Sprint("s", edge%3))
			case 2:
				_ = os.Remove(fmt.Sprint(ours, "o", edge))
				_ = os.Remove(fmt.Sprint(theirs, "o", edge))
			case 3:
				edges[edge] += fmt.Sprintf("  extra = ; : %d\n", round)
			}
			write("build.ninja", randomRules+strings.Join(edges, ""))
			write("ran", "")
			check(t, exec.Command("ninja", "-C", theirs, "-j1").Run())
			status := Main(t.Context(), []string{"-C", ours, "-j1", "--quiet"}, Host{})
			if status != 0 {
				t.Fatalf("status %d", status)
			}
			ran := func(dir string) []string {
				text, _ := os.ReadFile(dir + "ran")
				return slices.Sorted(strings.FieldsSeq(string(text)))
			}
			if !slices.Equal(ran(ours), ran(theirs)) {
				t.Fatalf("seed %d, round %d of\n%sran %v; ninja ran %v", seed, round,
					strings.Join(edges, ""), ran(ours), ran(theirs))
			}
		}
	}
}
