package driver

import (
	"bytes"
	"encoding/gob"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gob/compiler"
	"gob/compiler/target"
	"gob/config"
	"gob/config/sysroot"
	"gob/linker"
)

// fakeMachine has the files that a test gives it.
type fakeMachine struct{ files fstest.MapFS }

func (m fakeMachine) ReadDir(path string) ([]fs.DirEntry, error) { return m.files.ReadDir(path[1:]) }

// withSources is the disk, and some files in memory.
type withSources map[string]string

func (w withSources) ReadFile(path string) ([]byte, error) {
	text, inMemory := w[path]
	if inMemory {
		return []byte(text), nil
	}
	return os.ReadFile(path)
}

func invoke(t *testing.T, line string) *Invocation {
	system, err := sysroot.Find(sysroot.Host(), sysroot.Exists)
	if err != nil {
		t.Fatal(err)
	}
	return &Invocation{Args: strings.Fields(line), System: *system}
}

func TestSteps(t *testing.T) {
	for _, c := range []struct{ line, want string }{
		{"a.c b.S c.o -lm", "compile c, assemble assembler-with-cpp, link a.c b.S c.o -l m"},
		{"-c a.i -x assembler b.c", "compile cpp-output, assemble assembler"},
		{"a.h", "compile c-header"},
		{"-E - a.cc", "preprocess c, preprocess c++"},
		{"-nostdinc++ a.cc b.c", "compile c++, compile c, link a.cc b.c with C++"},
	} {
		steps, err := invoke(t, c.line).Steps(fakeMachine{})
		got := config.Mapped(steps, func(s *Step) string {
			words := slices.Concat([]string{string(s.Kind), s.Type.Name}, s.Operands, s.Command)
			if s.WithCXX {
				words = append(words, "with C++")
			}
			return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
		})
		if err != nil || strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %q, %v; want %s", c.line, got, err, c.want)
		}
	}
}

func TestADecodedStepGivesTheSameBytes(t *testing.T) {
	sources := withSources{"a.c": "#include <stdio.h>\nint main(void) { return puts(TEXT); }\n"}
	runBoth := func(step *Step) []byte {
		var wire bytes.Buffer
		var received Step
		err := errors.Join(gob.NewEncoder(&wire).Encode(step), gob.NewDecoder(&wire).Decode(&received))
		if err != nil {
			t.Fatal(err)
		}
		var outputs [][]byte
		for _, s := range []*Step{step, &received} {
			runner := Runner{Session: compiler.NewSession(false), Files: sources}
			result, err := runner.Run(s)
			if err != nil || len(result.Output) == 0 {
				t.Fatalf("%s: %v %v", s.Kind, err, result.Diagnostics)
			}
			outputs = append(outputs, result.Output)
		}
		if !bytes.Equal(outputs[0], outputs[1]) {
			t.Errorf("the decoded %s step gives other bytes", step.Kind)
		}
		return outputs[0]
	}
	steps, err := invoke(t, `-O2 -g -DTEXT="hello" a.c -no-pie -Wl,-z,now`).Steps(fakeMachine{})
	if err != nil {
		t.Fatal(err)
	}
	object, link := runBoth(steps[0]), steps[1]
	link.Publish, link.Compiled = false, map[string][]byte{"a.c": object}
	runBoth(link)
	runBoth(&Step{Kind: Archive, Combination: Combination{Objects: []linker.Input{{Path: "a.o", Data: object}}}})
}

func TestRefusedFlagsAreNamed(t *testing.T) {
	for _, c := range []struct {
		culprit     string
		unsupported bool
	}{
		{"-fsanitize=memory", true}, {"-Wnonsense", false}, {"-Oq", false}, {"-m32", true}, {"-std=c42", false},
		{"-Wa,-L,--bogus", true}, {"-Wl,--bogus", false}, {"-Wl,--hash-style,bogus", false},
	} {
		innocent := []string{"-Wall", "-O2", "-Wa,-L", "-Wl,--hash-style,gnu"}
		step, err := invoke(t, strings.Join(innocent, " ")+" "+c.culprit).Link("")
		if err == nil {
			_, err = step.ParseLink(withSources{})
		}
		refused, ok := errors.AsType[*FlagError](err)
		if !ok || refused.Unsupported != c.unsupported {
			t.Errorf("%s: got %#v", c.culprit, err)
			continue
		}
		for _, other := range innocent {
			if refused.Likeness(other) >= refused.Likeness(c.culprit) {
				t.Errorf("%s is blamed for %s", other, c.culprit)
			}
		}
	}
}

func TestCXXIncludes(t *testing.T) {
	for name, c := range map[string]struct{ folders, want string }{
		"Debian, with an older gcc and a removed one": {
			"c++/9/backward c++/12/backward c++/13/backward x86_64-linux-gnu/c++/9/bits x86_64-linux-gnu/c++/12/bits",
			"/i/c++/12 /i/x86_64-linux-gnu/c++/12 /i/c++/12/backward",
		},
		"Arch": {
			"c++/14.2.1/backward c++/14.2.1/x86_64-pc-linux-gnu/bits c++/v1/backward",
			"/i/c++/14.2.1 /i/c++/14.2.1/x86_64-pc-linux-gnu /i/c++/14.2.1/backward",
		},
		"another platform's": {"c++/12/backward aarch64-linux-gnu/c++/12/bits", ""},
	} {
		machine := fakeMachine{files: fstest.MapFS{}}
		for folder := range strings.FieldsSeq(c.folders) {
			machine.files["i/"+folder] = &fstest.MapFile{Mode: fs.ModeDir}
		}
		platform := sysroot.Platform{Arch: target.AMD64, Libc: sysroot.Glibc}
		v := &Invocation{System: sysroot.Sysroot{Platform: platform, Includes: []string{"/i/x86_64-linux-gnu", "/i"}}}
		err := v.FindCXXIncludes(machine)
		_, missing := errors.AsType[*MissingCXXError](err)
		if strings.Join(v.CXXIncludes, " ") != c.want || missing != (c.want == "") {
			t.Errorf("%s: got %q, %v", name, v.CXXIncludes, err)
		}
	}
}
