package tests

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"gob/tests/random"
)

var (
	editTotal    = flag.Int("edits", 300, "how many edits TestEdits makes in all")
	editProjects = flag.String("edit-projects", "", "a pattern for the projects whose copies TestEdits edits")
)

// editSettings are taken in turn, by seed.
var editSettings = []struct {
	flags string
	args  []string
}{
	{flags: ""},
	{args: []string{"--release"}},
	{flags: `"-Wall", "-Wshadow"`},
	{flags: ""},
	{flags: `"-Wall", "-Wextra", "-Wno-missing-field-initializers", "-fPIC"`},
	{flags: `"-g1", "-ffunction-sections"`},
	{flags: `"-g0", "-Wredundant-decls", "-Wundef"`},
}

// editedTree is a project, with what has been done to it.
type editedTree struct {
	name      string
	files     map[string]string
	isFixture bool
	series    uint64
	running   int
	took      time.Duration
	editCounts
}

type editCounts struct{ edits, errors, kills, damages, kept, reusing int }

func (c *editCounts) add(more editCounts) {
	*c = editCounts{
		c.edits + more.edits, c.errors + more.errors, c.kills + more.kills, c.damages + more.damages,
		c.kept + more.kept, c.reusing + more.reusing,
	}
}

func editedTrees(t *testing.T) (trees []*editedTree) {
	if *editProjects == "" {
		for _, name := range []string{"c", "cxx", "long"} {
			trees = append(trees, &editedTree{name: name, files: editedProject(t, name), isFixture: true})
		}
		return trees
	}
	folders, _ := filepath.Glob(*editProjects)
	if len(folders) == 0 {
		t.Fatalf("nothing matches %s", *editProjects)
	}
	for _, folder := range folders {
		trees = append(trees, &editedTree{name: filepath.Base(folder), files: readTree(t, folder, "gob-out", ".git")})
	}
	return trees
}

// TestEdits checks that after each of a series of random edits, a build gives the files and messages of a cold one.
// The projects get equal shares of the time. A series depends only on its project and its seed.
func TestEdits(t *testing.T) {
	trees := editedTrees(t)
	var mutex sync.Mutex
	var total editCounts
	// next accounts for a series that has ended, and chooses another.
	next := func(last *editedTree, counts editCounts, took time.Duration) (*editedTree, uint64) {
		mutex.Lock()
		defer mutex.Unlock()
		if last != nil {
			last.running, last.took = last.running-1, last.took+took
			last.add(counts)
			total.add(counts)
		}
		tree := slices.MinFunc(trees, func(a, b *editedTree) int {
			return cmp.Or(cmp.Compare(a.running, b.running), cmp.Compare(a.took, b.took))
		})
		const maxFailedSeries = 1000 // as when -run leaves them all out
		if total.edits >= *editTotal || tree.series > maxFailedSeries {
			return nil, 0
		}
		tree.running, tree.series = tree.running+1, tree.series+1
		return tree, *firstSeed + tree.series - 1
	}
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for tree, seed := next(nil, editCounts{}, 0); tree != nil; {
				var counts editCounts
				began := time.Now()
				t.Run(fmt.Sprint(tree.name, "/", seed), func(t *testing.T) { editAndCompare(t, tree, seed, &counts) })
				tree, seed = next(tree, counts, time.Since(began))
			}
		})
	}
	workers.Wait()
	for _, tree := range trees {
		t.Logf("%s: %+v in %v", tree.name, tree.editCounts, tree.took.Round(time.Second))
	}
	t.Logf("in all: %+v", total)
	if total.kept == 0 || total.reusing == 0 {
		t.Error("no build kept an object, or none reused a function, so the comparison proves little")
	}
}

func sourcesAmong(files map[string]string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool {
		return !slices.Contains([]string{".c", ".cc", ".cpp"}, path.Ext(name))
	})
}

var programBlock = regexp.MustCompile(`^executable (".*") \{\n\s*sources\s*=.*`)

// chooseSources gives those that a series builds, and how many edits it has. Most series of a large program, whose
// Build.hcl starts with a list of its sources, make a shared library of just a few, since cold builds take the time.
func chooseSources(files map[string]string, seed uint64, rng *rand.Rand) (sources []string, edits int) {
	const fewForC, fewForCXX, manyForC, length = 8, 2, 40, 40
	sources = sourcesAmong(files)
	block := programBlock.FindString(files["Build.hcl"])
	if block == "" || strings.Contains(block, "*") {
		return sources, length
	}
	isUnlisted := func(name string) bool { return !strings.Contains(block, strconv.Quote(name)) }
	sources = slices.DeleteFunc(sources, isUnlisted)
	few, many := fewForC, manyForC
	if path.Ext(sources[0]) != ".c" {
		few, many = fewForCXX, fewForCXX
	}
	switch {
	case len(sources) <= many:
		return sources, length
	case seed%8 == 3:
		return sources, length / 4
	}
	rng.Shuffle(len(sources), func(i, j int) { sources[i], sources[j] = sources[j], sources[i] })
	list, _ := json.Marshal(sources[:few])
	files["Build.hcl"] = programBlock.ReplaceAllString(files["Build.hcl"],
		"library $1 {\n  kind = \"shared\"\n  sources = "+string(list))
	return sources[:few], length
}

func editedProject(t *testing.T, name string) map[string]string {
	files := map[string]string{}
	for _, file := range txtar.Parse([]byte(read(t, "edits/"+name+".txtar"))).Files {
		files[file.Name] = string(file.Data)
	}
	return files
}

// series is one run of edits to two copies of a project.
type series struct {
	*editCounts
	t          *testing.T
	warm, cold *checkout
	files      map[string]string
	history    []string
}

func (s *series) save(name, text string) {
	s.files[name] = text
	write(s.t, filepath.Join(s.warm.root, name), text)
	write(s.t, filepath.Join(s.cold.root, name), text)
}

func (s *series) buildCold() map[string]string {
	s.cold.forget()
	return s.cold.build()
}

// compare builds the edited copy.
func (s *series) compare(want map[string]string) {
	got := s.warm.build()
	for _, key := range slices.Concat(slices.Collect(maps.Keys(got)), slices.Collect(maps.Keys(want))) {
		if got[key] != want[key] && (!s.warm.unsure[key] || got[key] != s.warm.logs[key]) {
			s.t.Fatalf("%s differs from a cold build's after:\n%s\ngot:\n%.600q\nwant:\n%.600q",
				key, strings.Join(s.history, "\n"), got[key], want[key])
		}
	}
}

func editAndCompare(t *testing.T, tree *editedTree, seed uint64, counts *editCounts) {
	rng, files := rand.New(rand.NewPCG(seed, 0)), maps.Clone(tree.files)
	sources, length := chooseSources(files, seed, rng)
	setting := editSettings[seed%uint64(len(editSettings))]
	if setting.args != nil && !tree.isFixture {
		length /= 2 // as optimising takes long
	}
	files["Build.hcl"] = strings.Replace(files["Build.hcl"], "{\n", "{\n  flags = ["+setting.flags+"]\n", 1)
	editor := random.NewEditor(rng, files, sources, read(t, "edits/snippets.txt"), tree.isFixture)
	s := &series{editCounts: counts, t: t, files: files}
	s.warm, s.cold = newCheckout(t, setting.args, counts), newCheckout(t, setting.args, new(editCounts))
	s.cold.isCold = true
	defer s.warm.stop()
	for name, text := range files {
		s.save(name, text)
	}
	working, workingOutcome := maps.Clone(files), s.buildCold()
	s.compare(workingOutcome)
	if workingOutcome[exitStatus] != "" {
		t.Fatalf("the project does not build: %.2000q", workingOutcome)
	}
	warnings := s.cold.warnings()
	for s.edits < length {
		for count := 1 + rng.IntN(5)/4; count > 0; count-- {
			name, text := editor.Edit(files)
			s.history = append(s.history, describeEdit(name, files[name], text))
			s.save(name, text)
		}
		s.edits++
		s.disturb(rng)
		want := s.buildCold()
		s.compare(want)
		// Less is reused of a unit with warnings, so few new ones are left in.
		if want[exitStatus] == "" && (s.cold.warnings() <= warnings || rng.IntN(16) == 0) {
			working, workingOutcome, warnings = maps.Clone(files), want, s.cold.warnings()
			continue
		}
		s.errors++
		s.history = append(s.history, "back to what last worked")
		for name, text := range working {
			if files[name] != text {
				s.save(name, text)
			}
		}
		// Otherwise the repair comes with the next edit, and its result is not in the cache.
		if rng.IntN(3) == 0 {
			s.edits++
			s.compare(workingOutcome)
		}
	}
}

// disturb now and then kills a build or damages the cache.
func (s *series) disturb(rng *rand.Rand) {
	choice, chance := rng.IntN(24), rand.New(rand.NewPCG(rng.Uint64(), 0))
	switch choice {
	case 0:
		s.kills++
		s.history = append(s.history, "a build is killed")
		s.warm.kill(time.Duration(chance.Int64N(int64(s.warm.took) + 1)))
	case 1:
		s.damages++
		s.history = append(s.history, "the cache is damaged")
		s.warm.damage(chance)
	}
}

func describeEdit(name, old, new string) string {
	start, end := 0, 0
	for start < min(len(old), len(new)) && old[start] == new[start] {
		start++
	}
	start = strings.LastIndexByte(old[:start], '\n') + 1
	for start+end < min(len(old), len(new)) && old[len(old)-1-end] == new[len(new)-1-end] {
		end++
	}
	line := 1 + strings.Count(old[:start], "\n")
	return fmt.Sprintf("%s:%d: %.200q becomes %.200q", name, line, old[start:len(old)-end], new[start:len(new)-end])
}

// checkout is a copy of a project, with a cache of its own.
type checkout struct {
	t           *testing.T
	root, cache string
	args        []string
	logs        map[string]string // by step, from when it last succeeded: one that is up to date says nothing
	unsure      map[string]bool   // the steps whose logs may be outdated
	took        time.Duration
	counts      *editCounts
	isCold      bool // it uses no resident process
}

func newCheckout(t *testing.T, args []string, counts *editCounts) *checkout {
	return &checkout{
		t: t, root: t.TempDir(), cache: t.TempDir(), args: args, counts: counts,
		logs: map[string]string{}, unsure: map[string]bool{},
	}
}

// stop ends its resident process.
func (c *checkout) stop() {
	cmd := exec.Command(gob, "cache", "stop")
	cmd.Env = append(os.Environ(), "GOB_CACHE="+c.cache)
	output, err := cmd.CombinedOutput()
	if err != nil {
		c.t.Errorf("%v: %s", err, output)
	}
}

// warnings counts those of its last build.
func (c *checkout) warnings() (count int) {
	for _, log := range c.logs {
		count += strings.Count(log, "warning")
	}
	return count
}

func (c *checkout) command(ctx context.Context) *exec.Cmd {
	cmd := exec.CommandContext(ctx, gob, "build", "--keep-going", "--json", "--explain")
	cmd.Args = append(cmd.Args, c.args...)
	cmd.Dir, cmd.WaitDelay = c.root, 10*time.Second // the resident process has its output too
	cmd.Env = append(os.Environ(), "GOB_CACHE="+c.cache)
	if c.isCold {
		cmd.Env = append(cmd.Env, "GOB_RESIDENT=off")
	}
	return cmd
}

const exitStatus = "the exit status"

// run makes a build, and gives the messages of the steps that failed.
func (c *checkout) run(ctx context.Context) (failures map[string]string, err error) {
	events, err := c.command(ctx).Output()
	failures = map[string]string{}
	for line := range bytes.Lines(events) {
		var event struct{ Event, Name, Status, Reason, Log string }
		if json.Unmarshal(line, &event) != nil && ctx.Err() == nil {
			c.t.Fatalf("not JSON: %s", line)
		}
		switch {
		case event.Event != "step":
		case event.Status == "failed":
			failures[event.Name] = event.Log
		default:
			c.logs[event.Name] = event.Log
			delete(c.unsure, event.Name)
		}
		if event.Status == "kept" {
			c.counts.kept++
		} else if strings.Contains(event.Reason, "were reused") {
			c.counts.reusing++
		}
	}
	return failures, err
}

// build gives the messages of each step, and the output files if there was no error.
func (c *checkout) build() map[string]string {
	began := time.Now()
	ctx, cancel := context.WithTimeout(c.t.Context(), 3*time.Minute)
	defer cancel()
	failures, err := c.run(ctx)
	if ctx.Err() != nil {
		c.t.Fatal("a build did not end")
	}
	c.took = time.Since(began)
	outcome := map[string]string{}
	for name, log := range c.logs {
		// Any other step is not reached after an error.
		if err == nil || strings.HasPrefix(name, "compile ") {
			outcome[name] = log
		}
	}
	maps.Copy(outcome, failures)
	if err != nil {
		outcome[exitStatus] = err.Error()
	} else {
		maps.Copy(outcome, readTree(c.t, filepath.Join(c.root, "gob-out"), ".gob", "compile_commands.json"))
	}
	return outcome
}

func (c *checkout) forget() {
	clear(c.logs)
	for _, folder := range []string{c.cache, filepath.Join(c.root, "gob-out")} {
		err := os.RemoveAll(folder)
		if err != nil {
			c.t.Fatal(err)
		}
	}
}

// kill starts a build and ends it with SIGKILL.
func (c *checkout) kill(after time.Duration) {
	ctx, cancel := context.WithTimeout(c.t.Context(), after)
	defer cancel()
	_, _ = c.run(ctx)
	// It may have finished a step and not said so.
	for name := range c.logs {
		c.unsure[name] = true
	}
}

// damage changes a few bytes of a file in the cache.
func (c *checkout) damage(rng *rand.Rand) {
	files := readTree(c.t, c.cache, ".resident")
	names := slices.Sorted(maps.Keys(files))
	name := names[rng.IntN(len(names))]
	data := []byte(files[name])
	for range min(8, len(data)) {
		data[rng.IntN(len(data))]++
	}
	write(c.t, filepath.Join(c.cache, name), string(data))
}

// readTree gives the files under a folder by their paths from it, apart from what has one of the names to skip.
func readTree(t *testing.T, root string, skip ...string) map[string]string {
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case slices.Contains(skip, entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case entry.Type().IsRegular() && !slices.Contains(skip, entry.Name()):
			files[path] = read(t, filepath.Join(root, path))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
