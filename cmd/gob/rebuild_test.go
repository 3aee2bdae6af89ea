package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// project is a folder that tests build with the real command.
type project struct {
	dir   string
	env   []string
	flags []string
}

func (p project) command(flags ...string) *exec.Cmd {
	cmd := exec.Command(os.Getenv("GOB"), slices.Concat([]string{"build"}, p.flags, flags)...)
	cmd.Dir, cmd.Env = p.dir, p.env
	return cmd
}

// build returns the counts of the summary, as in "compiled=1", and all that was printed.
func (p project) build() (counts []string, output string, err error) {
	var stdout, stderr bytes.Buffer
	cmd := p.command("--json", "--explain")
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err = cmd.Run()
	output = stderr.String() + stdout.String()
	lines := strings.Split(strings.TrimSpace(stdout.String()), "\n")
	var summary map[string]json.RawMessage
	err = errors.Join(err, json.Unmarshal([]byte(lines[len(lines)-1]), &summary))
	if err != nil {
		return nil, output, fmt.Errorf("%w\n%s", err, output)
	}
	for _, name := range []string{"preprocessed", "compiled", "functions", "assembled", "linked", "commands"} {
		counts = append(counts, name+"="+string(summary[name]))
	}
	return counts, output, nil
}

// checkBuilt requires that another build does nothing, and that a cold build elsewhere makes the same files.
func (p project) checkBuilt() error {
	counts, output, err := p.build()
	if err != nil || slices.ContainsFunc(counts, func(count string) bool { return !strings.HasSuffix(count, "=0") }) {
		return errors.Join(err, fmt.Errorf("the second build was not idle:\n%s", output))
	}
	scratch, err := os.MkdirTemp("", "cold")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	cold := project{scratch + "/project", append(slices.Clip(p.env), "GOB_CACHE="+scratch+"/cache"), p.flags}
	err = errors.Join(exec.Command("cp", "-a", p.dir, cold.dir).Run(), os.RemoveAll(cold.dir+"/gob-out"))
	if err != nil {
		return err
	}
	_, _, err = cold.build()
	if err != nil {
		return fmt.Errorf("a cold build fails: %w", err)
	}
	return fs.WalkDir(os.DirFS(cold.dir), "gob-out", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(path, "gob-out/.gob/") ||
			entry.Name() == "compile_commands.json" {
			return err
		}
		want, _ := os.ReadFile(cold.dir + "/" + path)
		got, err := os.ReadFile(p.dir + "/" + path)
		if err != nil || !bytes.Equal(got, want) {
			return fmt.Errorf("%s differs from a cold build's", path)
		}
		return nil
	})
}

func rebuildCommand(ts *testscript.TestScript, negated bool, args []string) {
	if negated {
		ts.Fatalf("usage: rebuild [count=n...] [flag...]")
	}
	p := project{dir: ts.MkAbs(".")}
	for _, name := range []string{"PATH", "HOME", "GOB_CACHE", "SOURCE_DATE_EPOCH", "PKG_CONFIG_PATH", "CPATH"} {
		value := ts.Getenv(name)
		if value != "" {
			p.env = append(p.env, name+"="+value)
		}
	}
	first := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-") })
	if first >= 0 {
		args, p.flags = args[:first], args[first:]
	}
	counts, output, err := p.build()
	ts.Check(err)
	fmt.Fprint(ts.Stdout(), output)
	for _, want := range args {
		if !slices.Contains(counts, want) {
			ts.Fatalf("want %s, got %v", want, counts)
		}
	}
	ts.Check(p.checkBuilt())
}

var steps = flag.Int("steps", 40, "how many random changes TestRandomRebuilds makes")

// TestRandomRebuilds edits, renames and reconfigures a project, and kills a build of each change at a random moment.
func TestRandomRebuilds(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 0))
	p := project{dir: t.TempDir(), env: []string{"GOB_CACHE=" + t.TempDir()}}
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	write := func(path, text string) {
		path = filepath.Join(p.dir, path)
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666))
		if err != nil {
			t.Fatal(err)
		}
	}
	comment := func() string { return pick("", "", "/* one */", "/* two */", "/*\n*/") }
	source := func() string { return pick("app", "lib", "lib/deep") + "/" + pick("a", "b", "c") + ".c" }
	header := func(dir, name string) {
		write(dir+"/"+name+".h",
			fmt.Sprintf("%s enum { %s = %s };\n", comment(), name, pick("1", "2", "FLAG", "__LINE__")))
	}
	configure := func() {
		settings := fmt.Sprintf("includes = [%s, \"base\"]\ndefines = { FLAG = %s }\n",
			pick(`"x", "y"`, `"y", "x"`), pick("1", "2"))
		write("Build.hcl",
			fmt.Sprintf("library \"core\" {\nkind = %q\nsources = [\"lib/**/*.c\"]\n%s}\n",
				pick("static", "shared"), settings)+
				fmt.Sprintf("executable \"app\" {\nsources = [\"app/*.c\"]\ndeps = [library.core]\n%s}\n", settings))
	}
	configure()
	header("base", "p")
	header("base", "q")
	write("app/main.c", "int core(void);\nint main(void) { return core(); }\n")
	write("lib/core.c", "#include \"p.h\"\nint core(void) { return p; }\n")
	took, killed := 20*time.Millisecond, 0
	for step := range *steps {
		for range 1 + random.IntN(3) {
			switch random.IntN(9) {
			case 0:
				configure()
			case 1:
				_ = os.Rename(p.dir+"/"+source(), p.dir+"/"+source())
			case 2:
				_ = os.RemoveAll(p.dir + "/" + pick(source(), "x", "y/p.h", "lib/q.h", "gob-out"))
			case 3:
				p.flags = strings.Fields(pick("", "", "--release"))
			case 4, 5:
				header(pick("base", "x", "y", "lib"), pick("p", "q"))
			default:
				write(source(),
					fmt.Sprintf("#include <stdio.h>\n#include \"%s.h\"\n"+
						"%s __attribute__((used)) static int f(void) { return puts(__FILE__) + %[1]s + %[3]s; }\n",
						pick("p", "q"), comment(), pick("1", "2", "__LINE__")))
			}
		}
		victim := p.command()
		began := time.Now()
		err := victim.Start()
		if err != nil {
			t.Fatal(err)
		}
		timer := time.AfterFunc(time.Duration(random.Float64()*float64(took)), func() { _ = victim.Process.Kill() })
		if victim.Wait() == nil {
			took = time.Since(began)
		} else {
			took, killed = took*11/10, killed+1
		}
		timer.Stop()
		_, _, err = p.build()
		err = errors.Join(err, p.checkBuilt())
		if err != nil {
			t.Fatalf("step %d: %v", step, err)
		}
	}
	t.Logf("%d of %d builds were killed", killed, *steps)
}
