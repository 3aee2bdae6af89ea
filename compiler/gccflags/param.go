package gccflags

import (
	"fmt"
	"strconv"
	"strings"

	"gob/compiler/gccflags/option"
)

// setParam applies a --param. All but these few bound the effort or the heuristics of gcc's optimiser.
func (c *Command) setParam(param string) error {
	name, value, complete := strings.Cut(param, "=")
	if !complete {
		return fmt.Errorf("'--param %s' needs NAME=VALUE", param)
	}
	n, err := strconv.ParseInt(value, 10, 32)
	const pageBits = 12
	switch name {
	case "ssp-buffer-size":
		if err != nil || n < 1 {
			return fmt.Errorf("invalid value in '--param %s'", param)
		}
		c.ProtectedBuffer = n
	case "stack-clash-protection-guard-size", "stack-clash-protection-probe-interval":
		// gob touches every page, which is at least what a larger value asks for.
		if n < pageBits {
			return option.Unsupported("--param " + param)
		}
	case "asan-stack":
		c.Sanitize.NoStack = n == 0
	case "asan-globals":
		c.Sanitize.NoGlobals = n == 0
	case "asan-use-after-return":
		c.Sanitize.NoFakeStack = n == 0
	case "destructive-interference-size", "constructive-interference-size":
		macro := "__GCC_" + strings.ToUpper(name[:strings.IndexByte(name, '-')]) + "_SIZE"
		c.predefine(macro, value)
	}
	return nil
}
