package gccflags

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"gob/compiler"
	"gob/compiler/gccflags/option"
)

// The flags that set a level of warnings, optimisation or debug information: -W, -O and -g.

func (c *Command) setWarning(flag string) error {
	name, negated := strings.CutPrefix(flag, "no-")
	name, _, _ = strings.Cut(strings.TrimPrefix(name, "error="), "=")
	switch {
	case flag == "fatal-errors":
		c.Warnings.MaxErrors = 1
		return nil
	case flag == "no-fatal-errors" && c.Warnings.MaxErrors == 1:
		c.Warnings.MaxErrors = 0
	}
	switch {
	case c.Warnings.Set(flag):
		return nil
	case negated:
		c.Warnings.Unkept = strings.ReplaceAll(c.Warnings.Unkept, " "+name+" ", "")
		return nil
	case !option.Listed(gccWarnings, name) && !option.HasPrefixIn("larger-than-", name):
		return unrecognized("-W" + flag)
	case strings.HasPrefix(flag, "error=") && !option.Listed(c.Warnings.Unkept, name):
		c.Warnings.Unkept += " " + name + " "
	}
	return nil
}

func (c *Command) setOptimization(level string) error {
	n, err := strconv.ParseUint(level, 10, 32)
	if err != nil && level != "" && !option.Listed("s z g fast", level) {
		return fmt.Errorf("the argument to '-O' should be a number, 'g', 's', 'z' or 'fast', not '%s'", level)
	}
	c.Optimize = err != nil || n > 0
	c.OptimizeSize = level == "s" || level == "z"
	c.KeepVariables = level == "g"
	c.mildLevel = n == 1 || level == "" || level == "g"
	c.FastMath = c.FastMath || level == "fast"
	return nil
}

// debugDetails only choose among ways of writing the same debug information.
const debugDetails = `as-loc describe-dies record-gcc-switches strict-dwarf column-info pubnames gnu-pubnames dwarf32
statement-frontiers variable-location-views inline-points`

func (c *Command) setDebug(flag string) error {
	level := strings.TrimPrefix(flag, "gdb")
	switch {
	case level == "0":
		c.Debug = compiler.NoDebug
	case level == "1", level == "line-tables-only":
		c.Debug = compiler.DebugLines
	case level == "", level == "2", level == "3", option.Listed("dwarf dwarf-2 dwarf-3 dwarf-4 dwarf-5", flag):
		c.Debug = compiler.DebugFull
	case flag == "z", option.Listed("z=zlib z=zstd z=none", flag):
		c.toLinker("--compress-debug-sections=" + cmp.Or(strings.TrimPrefix(flag[1:], "="), "zlib"))
	case flag == "no-split-dwarf":
	case option.HasPrefixIn(debugDetails, strings.TrimPrefix(flag, "no-")):
	default:
		return option.Unsupported("-g" + flag)
	}
	return nil
}
