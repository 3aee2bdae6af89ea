package ar

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Command is one use of ar.
type Command struct {
	Operation byte // one of "dmpqrstx", or 'M' for a script on standard input
	Archive   string
	Files     []string
	Anchor    string // the member that new ones go before, or after
	After     bool
	Instance  int    // N: which of the members with a name is meant, from 1
	Folder    string // --output
	Libraries string // --record-libdeps
	Thin      bool
	FullPaths bool
	Quiet     bool
	Verbose   bool
	Stamped   bool // U: record times, owners and modes
	OnlyNewer bool // u
	KeepTimes bool // o
}

// Parse reads GNU ar's command line.
func Parse(args []string) (*Command, error) {
	c, letters := &Command{}, ""
	for len(args) > 0 && (letters == "" || strings.HasPrefix(args[0], "-")) {
		arg := args[0]
		args = args[1:]
		if arg == "--" {
			break
		} else if !strings.HasPrefix(arg, "--") {
			letters += strings.TrimPrefix(strings.TrimSuffix(arg, "-X32_64"), "-") // AIX's, which GNU ar ignores
			continue
		}
		var err error
		args, err = c.setOption(arg, args)
		if err != nil {
			return nil, err
		}
	}
	err := c.setLetters(letters)
	if err != nil || c.Operation == 'M' {
		return c, err
	}
	if strings.ContainsAny(letters, "abi") && len(args) > 0 {
		c.Anchor, args = args[0], args[1:]
	}
	if strings.Contains(letters, "N") && len(args) > 0 {
		c.Instance, _ = strconv.Atoi(args[0])
		if c.Instance < 1 || c.Operation != 'x' && c.Operation != 'd' {
			return nil, errors.New("the modifier N goes with x or d, and needs a count from 1 before the archive")
		}
		args = args[1:]
	}
	if len(args) == 0 {
		return nil, errors.New("no archive given")
	}
	c.Archive, c.Files = args[0], args[1:]
	return c, nil
}

// setOption applies a long option, and returns the arguments that it leaves.
func (c *Command) setOption(arg string, rest []string) ([]string, error) {
	name, value, joined := strings.Cut(arg, "=")
	switch {
	case arg == "--thin":
		c.Thin = true
		return rest, nil
	case !slices.Contains([]string{"--plugin", "--output", "--target", "--record-libdeps"}, name):
		return nil, fmt.Errorf("unknown option %s", arg)
	case !joined && len(rest) == 0:
		return nil, fmt.Errorf("%s needs an argument", arg)
	case !joined:
		value, rest = rest[0], rest[1:]
	}
	switch name {
	case "--output":
		c.Folder = value
	case "--record-libdeps":
		c.Libraries = value
	case "--target":
		if !strings.HasPrefix(value, "elf64-") {
			return nil, fmt.Errorf("--target=%s: gob indexes only 64-bit ELF objects", value)
		}
	}
	return rest, nil
}

func (c *Command) setLetters(letters string) error {
	for _, letter := range letters {
		isOperation := strings.ContainsRune("dmpqrtxM", letter)
		switch {
		case isOperation && c.Operation != 0 && c.Operation != byte(letter):
			return fmt.Errorf("%c and %c are different operations", c.Operation, letter)
		case isOperation:
			c.Operation = byte(letter)
		case letter == 'f' || letter == 'O':
			return fmt.Errorf("gob does not support the modifier %c", letter)
		case !strings.ContainsRune("abcDilNoPsSTuUv", letter):
			return fmt.Errorf("unknown operation or modifier %q", letter)
		}
	}
	has := func(letter string) bool { return strings.Contains(letters, letter) }
	c.Thin, c.FullPaths, c.Quiet, c.Verbose, c.After = c.Thin || has("T"), has("P"), has("c"), has("v"), has("a")
	c.Stamped = strings.LastIndex(letters, "U") > strings.LastIndex(letters, "D")
	c.OnlyNewer, c.KeepTimes = has("u"), has("o")
	if c.Operation == 0 && !has("s") {
		return errors.New("no operation given: use one of d, m, p, q, r, s, t and x")
	} else if c.Operation == 0 {
		c.Operation = 's'
	}
	return nil
}
