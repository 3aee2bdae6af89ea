package main

import (
	"errors"
	"flag"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"gob/tests/wine"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the files that failing cmp commands compare with")

// TestMain makes the test binary gob itself under any name but its own, and puts a copy on PATH.
// So scenarios run the code under test, with the race detector when it is on.
func TestMain(m *testing.M) {
	if !strings.HasSuffix(os.Args[0], ".test") {
		main()
	}
	bin, err := os.MkdirTemp("", "gob-bin")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(bin)
	self, err := os.ReadFile("/proc/self/exe")
	if err != nil {
		log.Fatal(err)
	}
	err = errors.Join(
		os.WriteFile(filepath.Join(bin, "gob"), self, 0o755),
		os.Setenv("PATH", bin+":"+os.Getenv("PATH")),
		os.Setenv("GOB", filepath.Join(bin, "gob")))
	if err != nil {
		log.Fatal(err)
	}
	wine.Use()
	m.Run()
}

// TestScripts runs tests/scripts/AREA/*.txtar; tests/scripts/README.md describes them.
func TestScripts(t *testing.T) {
	areas, err := os.ReadDir("../../tests/scripts")
	if err != nil {
		t.Fatal(err)
	}
	for _, area := range areas {
		if !area.IsDir() {
			continue
		}
		t.Run(area.Name(), func(t *testing.T) {
			runScenarios(t, "tests/scripts/"+area.Name())
		})
	}
}

// TestNewestTools runs tests/newest with the tools that .ci/install-newest-tools has put in $GOB_NEWEST_TOOLS.
func TestNewestTools(t *testing.T) {
	prefix := os.Getenv("GOB_NEWEST_TOOLS")
	if prefix == "" {
		t.Skip("GOB_NEWEST_TOOLS is not set; .ci/run sets it")
	}
	t.Setenv("PATH", prefix+"/bin:"+os.Getenv("PATH"))
	runScenarios(t, "tests/newest", "NEWEST="+prefix)
}

func runScenarios(t *testing.T, dir string, settings ...string) {
	repo, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:           filepath.Join(repo, dir),
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			home := env.T().(testing.TB).TempDir()
			env.Setenv("HOME", home)
			env.Setenv("GOB_CACHE", filepath.Join(home, "cache"))
			env.Setenv("GOB", os.Getenv("GOB"))
			env.Setenv("REPO", repo)
			env.Setenv("MIRROR_PROXY", os.Getenv("http_proxy"))
			env.Vars = append(env.Vars, settings...)
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name != "root" {
				return false, errors.New("there is no condition " + name)
			}
			return os.Geteuid() == 0, nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status":  statusCommand,
			"replace": replaceCommand,
			"rebuild": rebuildCommand,
			"copydir": copydirCommand,
			"usewine": usewineCommand,
			"serve":   serveCommand,
		},
	})
}

func usewineCommand(ts *testscript.TestScript, _ bool, _ []string) {
	ts.Check(wine.Start())
	ts.Setenv("WINEPREFIX", os.Getenv("WINEPREFIX"))
}

func serveCommand(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 1 {
		ts.Fatalf("usage: serve folder")
	}
	server := httptest.NewServer(http.FileServer(http.Dir(ts.MkAbs(args[0]))))
	ts.Defer(server.Close)
	ts.Setenv("SERVER", server.URL)
}

func statusCommand(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: status N program [arg...]")
	}
	want, err := strconv.Atoi(args[0])
	ts.Check(err)
	got := 0
	err = ts.Exec(args[1], args[2:]...)
	exit, ok := errors.AsType[*exec.ExitError](err)
	if ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if got != want {
		ts.Fatalf("exit status %d, want %d", got, want)
	}
}

func replaceCommand(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 3 {
		ts.Fatalf("usage: replace file old new")
	}
	text := ts.ReadFile(args[0])
	if !strings.Contains(text, args[1]) {
		ts.Fatalf("%s does not contain %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.ReplaceAll(text, args[1], args[2])), 0o644))
}

func copydirCommand(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 2 {
		ts.Fatalf("usage: copydir from to")
	}
	ts.Check(os.CopyFS(ts.MkAbs(args[1]), os.DirFS(ts.MkAbs(args[0]))))
	ts.Check(os.RemoveAll(filepath.Join(ts.MkAbs(args[1]), "gob-out")))
}
