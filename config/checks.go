package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
)

// Prober answers questions about the platform of a variant.
type Prober interface {
	// Check answers a batch of checks, in order.
	Check([]Check) ([]int64, error)
	// Package finds a pkg-config package whose version meets a constraint such as ">= 1.2".
	Package(name, constraint string) (*PackageInfo, error)
	// Convert configures a CMake or Meson project.
	Convert(*Conversion) (*Converted, error)
}

// ErrConstraint is a Prober's error for a version constraint that cannot be read.
var ErrConstraint = errors.New(`a version constraint looks like ">= 1.2, < 2"`)

// PackageInfo is what pkg-config files say about a package and those that it requires.
type PackageInfo struct {
	Name, Version            string
	Cflags, Libs, StaticLibs []string
}

// CheckKind is how a check's answer is found.
type CheckKind uint8

// The answer to Compiles and Links is 1 or 0. That to Measures is the size of the array
// MeasuredSymbol, or 0 if the source does not compile; so nothing is ever run on the target.
const (
	Compiles CheckKind = iota
	Links
	Measures
)

// MeasuredSymbol is the array that the source of a Measures check defines.
const MeasuredSymbol = "gob_measured"

// Check is a small C program whose fate answers a question.
type Check struct {
	Kind     CheckKind
	Source   string
	Settings Settings
}

// A question is a check as a build file asks it.
type question struct {
	kind   CheckKind
	source string
	flags  string
	module *module
}

// ask returns the answer if an earlier pass asked too. Otherwise it notes the question and answers
// 0, and Evaluate goes round again: that lets all the checks of a pass run at once.
func (s *scope) ask(kind CheckKind, source string, flags []string) int64 {
	q := question{kind, restore(source), restore(strings.Join(flags, "\x00")), s.file.module}
	answer, known := s.answers[q]
	if !known {
		s.unanswered = append(s.unanswered, q)
	}
	return answer
}

// checkFunctions take, after their own arguments, headers to include and flags such as "-lm".
func (s *scope) checkFunctions(at hcl.Range) map[string]function.Function {
	check := func(required int, kind CheckKind, program func(args []string, headers bool) string) function.Function {
		return textFunction(required, -1, func(args []string) (cty.Value, error) {
			if s.variant == nil {
				return cty.NilVal, errors.New("a check cannot be used here: this value is the same for every platform")
			}
			var prelude string
			var flags []string
			for _, extra := range args[required:] {
				if strings.HasPrefix(extra, "-") {
					flags = append(flags, s.textOf(item{cty.StringVal(extra), at}))
				} else {
					prelude += includeLine(extra)
				}
			}
			answer := s.ask(kind, prelude+program(args, prelude != "")+"\n", flags)
			if kind == Measures {
				return cty.NumberIntVal(answer), nil
			}
			return cty.BoolVal(answer != 0), nil
		})
	}
	return map[string]function.Function{
		"has_header": check(1, Compiles, func(args []string, _ bool) string {
			return includeLine(args[0]) + "typedef int gob_not_empty;"
		}),
		"has_function": check(1, Links, functionProgram),
		"has_member": check(2, Compiles, func(args []string, _ bool) string {
			// The comma lets a bit-field be named.
			return fmt.Sprintf("int gob_check(%s *p) { return sizeof(((void)0, p->%s)); }", args[0], args[1])
		}),
		"has_type": check(1, Compiles, func(args []string, _ bool) string {
			return fmt.Sprintf("void gob_check(__typeof__(%s) *p);\nint gob_size = sizeof(%[1]s);", args[0])
		}),
		"size_of": check(1, Measures, func(args []string, headers bool) string {
			prelude := "#include <stddef.h>\n#include <stdint.h>\n"
			if !headers {
				prelude += "#if __has_include(<sys/types.h>)\n#include <sys/types.h>\n#endif\n"
			}
			return fmt.Sprintf("%schar %s[sizeof(%s)] = {0};", prelude, MeasuredSymbol, args[0])
		}),
		"compiles": check(1, Compiles, func(args []string, _ bool) string { return args[0] }),
		"links":    check(1, Links, func(args []string, _ bool) string { return args[0] }),
	}
}

// includeLine fails for a header of glibc's that is newer than the platform's oldest, though the sysroot has it.
func includeLine(header string) string {
	header = strings.Trim(header, "<>")
	line := "#include <" + header + ">\n"
	// The guard tells glibc's header from a project's own.
	recent, isRecent := map[string]struct {
		guard string
		minor int
	}{
		"proc_service.h": {"_PROC_SERVICE_H", 25}, "sys/random.h": {"_SYS_RANDOM_H", 25},
		"threads.h": {"_THREADS_H", 28}, "sys/single_threaded.h": {"_SYS_SINGLE_THREADED_H", 32},
		"sys/platform/x86.h": {"_SYS_PLATFORM_X86_H", 33}, "sys/rseq.h": {"_SYS_RSEQ_H", 35},
		"sys/pidfd.h": {"_PIDFD_H", 36}, "stdbit.h": {"_STDBIT_H", 39},
	}[header]
	if isRecent {
		line += fmt.Sprintf("#if defined %s && defined __GLIBC__ && __GLIBC_MINOR__ < %d\n#error too new\n#endif\n",
			recent.guard, recent.minor)
	}
	return line
}

// functionProgram links only if the function is declared by the headers, where there are any, and
// is defined. glibc marks functions that exist but always fail with a __stub_ macro.
func functionProgram(args []string, headers bool) string {
	declaration := ""
	if !headers {
		declaration = "#if __has_include(<gnu/stubs.h>)\n#include <gnu/stubs.h>\n#endif\n" +
			"#ifdef __cplusplus\nextern \"C\"\n#endif\nchar " + args[0] + "(void);\n"
	}
	return declaration + strings.ReplaceAll(`#if defined __stub_NAME || defined __stub___NAME
#error stub
#endif
int main(void) {
#ifndef NAME
	void *volatile address = (void *)&NAME;
	return !address;
#else
	return 0;
#endif
}`, "NAME", args[0])
}

// answer runs the questions of a pass. They see the project, platform and profile settings in bases.
func (e *evaluation) answer(bases map[*module]Settings) error {
	questions := Unique(e.unanswered)
	checks := Mapped(questions, func(q question) Check {
		var extra Settings
		flags := slices.DeleteFunc(strings.Split(q.flags, "\x00"), func(flag string) bool { return flag == "" })
		extra.AddFlags(flags, func(path string) string { return Join(q.module.files[0].dir, path) })
		_, ok := bases[q.module]
		if !ok {
			bases[q.module] = e.base(q.module)
		}
		return Check{q.kind, q.source, bases[q.module].Merge(extra)}
	})
	answers, err := e.prober.Check(checks)
	for i, answer := range answers {
		e.answers[questions[i]] = answer
	}
	return err
}
