// Package ninja runs build.ninja files on gob's scheduler, with ninja's command line and messages.
//
// Compile edges go by the contents of their inputs. All others keep ninja's timestamp rules, because generators signal
// through files that never change but in time. Once a build has found nothing to do, a snapshot lets the next one find
// the same without parsing the manifest.
package ninja

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/agext/levenshtein"
	"github.com/spf13/pflag"

	"gob/graph"
	"gob/graph/cache"
	"gob/graph/inputs"
	"gob/graph/ninja/manifest"
	"gob/graph/remote"
)

// stateFolder holds the snapshots. It cannot follow $builddir, which is not known without parsing.
const stateFolder = ".gob-ninja"

// settings are the command line and the process's surroundings.
type settings struct {
	Host
	stdout, stderr *os.File

	directory, file, tool     string
	arguments                 []string // targets, or the tool's arguments
	jobs, maxFailures         int
	maxLoad                   float64
	dryRun, verbose, quiet    bool
	explain                   bool
	keepDepfile, keepResponse bool
	parsing                   manifest.Options
}

// Host is what the command adds to this package. Its functions are optional.
type Host struct {
	NewBuiltin func() Builtin // starts an in-process compiler
	// Prepare is called when the manifest has to be parsed. It returns where the files that Builtins read are kept.
	Prepare func() *inputs.Memory
	// Defer is given, from any goroutine, what a process that goes on should call after Main.
	Defer func(release func())
}

func (h *Host) releaseLater(release func()) {
	if h.Defer != nil {
		h.Defer(release)
	}
}

// Main is the ninja command, and returns its exit status.
func Main(ctx context.Context, args []string, host Host) int {
	s := &settings{stdout: os.Stdout, stderr: os.Stderr, Host: host}
	done, err := s.parseFlags(args)
	if err == nil && !done {
		err = s.run(ctx)
	}
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil:
		fmt.Fprintln(s.stdout, "ninja: build stopped: interrupted by user.")
		return 130
	case errors.Is(err, errMissingDeps):
		return 3
	case errors.Is(err, graph.ErrFailed):
		fmt.Fprintln(s.stdout, "ninja: build stopped: subcommand failed.")
	default:
		fmt.Fprintln(s.stderr, "ninja: error:", err)
	}
	return 1
}

func newFlagSet() *pflag.FlagSet {
	flags := pflag.NewFlagSet("ninja", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	return flags
}

// parseFlags reports whether the flags asked only for text, which it has printed.
func (s *settings) parseFlags(args []string) (done bool, err error) {
	flags := newFlagSet()
	version := flags.Bool("version", false, "print the version of ninja that gob implements")
	flags.BoolVarP(&s.verbose, "verbose", "v", false, "show all command lines while building")
	flags.BoolVar(&s.quiet, "quiet", false, "show only the output of commands")
	flags.StringVarP(&s.directory, "directory", "C", "", "change to `DIR` first")
	flags.StringVarP(&s.file, "file", "f", "build.ninja", "read the manifest `FILE`")
	flags.IntVarP(&s.jobs, "jobs", "j", 0, "run `N` jobs at once (0 means no limit; by default one for each CPU)")
	flags.IntVarP(&s.maxFailures, "keep-going", "k", 1, "keep going until `N` jobs fail (0 means no limit)")
	flags.Float64VarP(&s.maxLoad, "load", "l", 0, "start no further job while the load average is above `N`")
	flags.BoolVarP(&s.dryRun, "dry-run", "n", false, "print the commands without running them")
	modes := flags.StringArrayP("debug", "d", nil, "turn on a `MODE`: explain, keepdepfile or keeprsp")
	warnings := flags.StringArrayP("warn", "w", nil, "set a `WARNING`: dupbuild= or phonycycle=, then err or warn")
	flags.StringVarP(&s.tool, "tool", "t", "", "run a `TOOL` (see -t list), which gets the arguments after it")

	own := len(args)
	at := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-t") })
	if at >= 0 {
		own = at + 1
		if args[at] == "-t" {
			own = min(at+2, len(args))
		}
	}
	err = flags.Parse(args[:own])
	if errors.Is(err, pflag.ErrHelp) || slices.Contains(*modes, "list") || slices.Contains(*warnings, "list") {
		fmt.Fprintf(s.stdout, "usage: gob ninja [options] [targets...]\n\n%s", flags.FlagUsages())
		return true, nil
	}
	if err != nil {
		return false, err
	}
	if *version {
		fmt.Fprintln(s.stdout, manifest.Version)
		return true, nil
	}
	s.arguments = append(flags.Args(), args[own:]...)
	s.maxFailures = max(0, s.maxFailures)
	if s.jobs < 0 {
		return false, errors.New("invalid -j parameter")
	}
	if s.jobs == 0 && flags.Changed("jobs") {
		s.jobs = 4096
	}
	for _, setting := range slices.Concat(*modes, *warnings) {
		switch setting {
		case "explain":
			s.explain = true
		case "keepdepfile":
			s.keepDepfile = true
		case "keeprsp":
			s.keepResponse = true
		case "dupbuild=err", "dupbuild=warn":
			s.parsing.AllowDuplicateOutputs = setting == "dupbuild=warn"
		case "phonycycle=err", "phonycycle=warn":
			s.parsing.RefusePhonyCycles = setting == "phonycycle=err"
		default:
			return false, fmt.Errorf("unknown -d or -w setting '%s'", setting)
		}
	}
	return false, nil
}

func (s *settings) run(ctx context.Context) error {
	if s.directory != "" {
		if s.tool == "" && !s.quiet {
			fmt.Fprintf(s.stdout, "ninja: Entering directory `%s'\n", s.directory)
		}
		err := os.Chdir(s.directory)
		if err != nil {
			return err
		}
	}
	if s.tool != "" {
		return s.runTool()
	}
	_, err := os.Stat(s.file)
	if err != nil {
		return fmt.Errorf("loading '%s': %w", s.file, errors.Unwrap(err))
	}
	const maxRegenerations = 100
	for attempt, regenerate := 0, true; attempt < maxRegenerations; attempt++ {
		next, err := s.buildOnce(ctx, regenerate)
		if err != nil || next == finished {
			return err
		}
		regenerate = next == reloadAndRegenerate
	}
	return fmt.Errorf("manifest '%s' still dirty after %d tries, perhaps system time is not set",
		s.file, maxRegenerations)
}

// outcome says how to go on after one reading of the manifest.
type outcome uint8

const (
	finished            outcome = iota
	reload                      // commands ran for the manifest, and left it as it was
	reloadAndRegenerate         // they rewrote it
)

func (s *settings) buildOnce(ctx context.Context, regenerate bool) (next outcome, err error) {
	status := newStatus(s)
	defer status.close()
	cacheFolder, err := cache.DefaultDir()
	if err != nil {
		cacheFolder = stateFolder // ninja needs no home folder
	}
	build, err := graph.Open(ctx, graph.Options{
		Out: stateFolder, Cache: cacheFolder, Unlocked: true,
		Request: append([]string{s.file, fmt.Sprint(s.parsing, regenerate)}, s.arguments...),
		Jobs:    s.jobs, KeepGoing: true, MaxFailures: s.maxFailures, DryRun: s.dryRun,
		Remote: remote.FromEnvironment(),
		Events: func(e graph.Event) {
			if e.Kind == graph.Notice {
				status.note("ninja: warning: " + e.Message)
			} else if e.Err != nil && !errors.Is(e.Err, errReported) {
				status.note(fmt.Sprintf("ninja: error: %s: %v", e.Action.Name, e.Err))
			}
		},
	})
	if err != nil {
		return finished, err
	}
	s.releaseLater(build.Release)
	_, ok := build.UpToDate()
	if !ok {
		if s.Prepare != nil {
			build.Layer().Memory = s.Prepare()
		}
		next, err = s.buildManifest(ctx, build, status, regenerate)
	}
	_ = build.Close(nil) // the snapshot only saves time, and the folder may be gone
	if err == nil && next == finished && status.started == 0 && !s.quiet {
		fmt.Fprintln(s.stdout, "ninja: no work to do.")
	}
	return next, err
}

func (s *settings) buildManifest(ctx context.Context, build *graph.Build, status *status,
	regenerate bool) (outcome, error) {
	m, log, err := s.load(build.Inputs())
	if err == nil && log.wasteful() && !s.dryRun {
		err = log.rewrite()
	}
	if err != nil {
		return finished, err
	}
	b := &builder{settings: s, ctx: ctx, build: build, manifest: m, log: log, status: status,
		steps: make([]step, len(m.Edges)), arrivals: findArrivals(log, build.Layer()),
		pools: map[*manifest.Pool]*graph.Pool{}, headers: map[pathID]*dependency{}, compiles: map[*manifest.Node]int{},
		views: views{
			first:  &view{layer: build.Layer(), since: status.began},
			memory: build.Layer().Memory, release: s.releaseLater,
		}}
	self := m.Lookup(s.file)
	if regenerate && self != nil && self.Producer != nil {
		err := b.run([]*manifest.Node{self})
		if err != nil {
			return finished, fmt.Errorf("rebuilding '%s': %w", s.file, err)
		}
		from := b.producer(self)
		switch {
		case from.changed[self.Slot] && s.dryRun:
			return finished, nil
		case from.changed[self.Slot]:
			return reloadAndRegenerate, nil
		case status.started > 0 && !s.dryRun:
			return reload, nil
		}
	}
	targets, err := findTargets(m, s.arguments)
	if err != nil {
		return finished, err
	}
	b.prefetch(targets)
	err = b.run(targets)
	if err != nil {
		return finished, err
	}
	return finished, build.Run(ctx)
}

func (s *settings) load(files manifest.Reader) (*manifest.Manifest, *buildLog, error) {
	m, err := manifest.Load(files, s.file, s.parsing)
	if err != nil {
		return nil, nil, err
	}
	for _, warning := range m.Warnings {
		fmt.Fprintln(s.stderr, "ninja: warning:", warning)
	}
	log, err := loadLog(m, files)
	return m, log, err
}

// findTargets resolves names from the command line, where "x.c^" is the first output made from x.c.
func findTargets(m *manifest.Manifest, names []string) (targets []*manifest.Node, err error) {
	for _, name := range names {
		path, firstUser := strings.CutSuffix(name, "^")
		n := m.Lookup(path)
		if n != nil && firstUser {
			edges := users(m, n)
			if len(edges) > 0 {
				n = edges[0].Outputs[0]
			} else {
				return nil, fmt.Errorf("'%s' has no out edge", path)
			}
		} else if n == nil {
			return nil, fmt.Errorf("unknown target '%s'%s", path, suggestTarget(m, path))
		}
		targets = append(targets, n)
	}
	if len(names) == 0 {
		targets = m.Defaults
		if len(targets) == 0 {
			targets = m.Roots()
		}
		if len(targets) == 0 && len(m.Edges) > 0 {
			return nil, errors.New("could not determine root nodes of build graph")
		}
	}
	return targets, nil
}

func suggestTarget(m *manifest.Manifest, path string) (suggestion string) {
	if path == "clean" {
		return ", did you mean 'ninja -t clean'?"
	}
	best := 3
	for _, n := range m.Nodes {
		distance := levenshtein.Distance(path, n.Path, levenshtein.NewParams().MaxCost(best))
		if distance < best {
			best, suggestion = distance, fmt.Sprintf(", did you mean '%s'?", n.Path)
		}
	}
	return suggestion
}

func users(m *manifest.Manifest, n *manifest.Node) (edges []*manifest.Edge) {
	for _, e := range m.Edges {
		if slices.Contains(e.Inputs, n) || slices.Contains(e.OrderOnly, n) {
			edges = append(edges, e)
		}
	}
	return edges
}
