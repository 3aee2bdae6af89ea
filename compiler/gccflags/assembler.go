package gccflags

import (
	"strings"

	"gob/compiler/gccflags/option"
)

// AssemblerQuery is a request for the assembler's version, by which builds choose the instructions to use.
type AssemblerQuery uint8

// The requests.
const (
	NoAssemblerQuery AssemblerQuery = iota
	AssemblerBanner                 // -Wa,-v: on standard error, and the work goes on
	AssemblerVersion                // -Wa,--version: on standard output, instead of the work
)

// neutralAssemblerFlags ask for what gob does anyway, limit the instructions that are accepted, or only tune.
const neutralAssemblerFlags = `--noexecstack --64 -EL -Qy -Qn -mabi=lp64 --compress-debug --nocompress-debug --warn
-mrelax-relocations -mx86-used-note -march= -mcpu= -mtune= -mbranches-within -malign-branch -mshared -msyntax=att
--size-check= --generate-missing-build-notes= --gdwarf-cie-version --reduce-memory-overheads`

// applyAssemblerFlags applies what -Wa and -Xassembler pass on.
func (c *Command) applyAssemblerFlags() error {
	args := c.forAssembler
	c.forAssembler = nil
	for ; len(args) > 0; args = args[1:] {
		arg := args[0]
		if arg == "-I" || arg == "--defsym" {
			if len(args) == 1 {
				return option.Invalid(arg, "missing argument to '-Wa,%s'", arg)
			}
			args = args[1:]
			arg = strings.Replace(arg, "--defsym", "--defsym=", 1) + args[0]
		}
		if !c.setAssemblerFlag(arg) {
			return blame(arg, option.Unsupported("-Wa,"+arg))
		}
	}
	return nil
}

func (c *Command) setAssemblerFlag(arg string) bool {
	o := &c.Assembler
	switch {
	case arg == "-v", arg == "-version":
		c.AskAssembler = max(c.AskAssembler, AssemblerBanner)
	case arg == "--version":
		c.AskAssembler = AssemblerVersion
	case strings.HasPrefix(arg, "-I"):
		o.IncludeDirs = append(o.IncludeDirs, arg[len("-I"):])
	case strings.HasPrefix(arg, "--defsym="):
		o.Defines = append(o.Defines, arg[len("--defsym="):])
	case arg == "-L", arg == "--keep-locals":
		o.KeepLocals = true
	case arg == "-W", arg == "--no-warn":
		o.Silent = true
	case arg == "--fatal-warnings":
		o.FatalWarnings = true
	case option.HasPrefixIn(neutralAssemblerFlags, arg):
	case arg == "-g", arg == "--gen-debug", option.HasPrefixIn("--gdwarf -gdwarf", arg):
		o.DebugLines = true
	default:
		return false
	}
	return true
}
