package importer

import (
	"path"
	"slices"
	"strings"

	"gob/config"
)

// clangTakesValue recognises the flags of clang's own that take the next word, which must not pass for an input.
func clangTakesValue(flag string) bool {
	return slices.Contains([]string{
		"-Xclang", "-mllvm", "-Xanalyzer", "-arch", "-MJ", "-ivfsoverlay", "--serialize-diagnostics",
		"-dependency-file", "-fdebug-compilation-dir", "--config", "-iframework", "-resource-dir",
	}, flag)
}

// withoutClangPairs rewrites clang's two-word flags as gcc's, and notes those that have no such form.
func (t *translation) withoutClangPairs(c command) (args, notes []string) {
	var headers []string
	for rest := unwrapFrontEndFlags(c.args); len(rest) > 0; rest = rest[1:] {
		flag := rest[0]
		switch {
		case len(rest) == 1 || flag != "-include-pch" && !clangTakesValue(flag):
			args = append(args, flag)
			continue
		case flag == "-include-pch":
			header := t.precompiledHeader(t.path(c.dir, rest[1]))
			if header != "" {
				headers = append(headers, header)
			} else if !slices.Contains(c.args, "-include") {
				notes = append(notes,
					"the flag -include-pch "+rest[1]+" is left out: add its header to force_includes")
			}
		case flag != "-MJ" && flag != "--serialize-diagnostics" && flag != "-dependency-file":
			notes = append(notes, "the flag "+flag+" "+rest[1]+" is left out: only clang takes it")
		}
		rest = rest[1:]
	}
	for _, header := range headers {
		if !slices.ContainsFunc(args, func(arg string) bool { return path.Base(arg) == path.Base(header) }) {
			args = append([]string{"-include", header}, args...)
		}
	}
	return args, notes
}

// unwrapFrontEndFlags takes the -Xclang off what CMake passes for a precompiled header.
func unwrapFrontEndFlags(args []string) (plain []string) {
	for len(args) > 0 {
		switch {
		case len(args) < 2 || args[0] != "-Xclang":
			plain = append(plain, args[0])
			args = args[1:]
		case args[1] == "-emit-pch" || args[1] == "-fno-pch-timestamp":
			args = args[2:]
		case len(args) >= 4 && args[2] == "-Xclang" && (args[1] == "-include" || args[1] == "-include-pch"):
			plain = append(plain, args[1], args[3])
			args = args[4:]
		default:
			plain = append(plain, args[:2]...)
			args = args[2:]
		}
	}
	return plain
}

// notePrecompiled remembers which header a command precompiles, if it does.
func (t *translation) notePrecompiled(c command) {
	at := slices.Index(c.args, "-o") + 1
	if c.tool != compiler || at == 0 || at == len(c.args) ||
		!slices.Contains([]string{".pch", ".gch"}, path.Ext(c.args[at])) {
		return
	}
	for _, arg := range c.args {
		if isSource(arg) && !isCompiled(arg) && !strings.HasPrefix(arg, "-") {
			t.precompiled[t.path(c.dir, c.args[at])] = t.path(c.dir, arg)
		}
	}
}

// precompiledHeader returns the absolute path of the header that a file was made of, or "".
func (t *translation) precompiledHeader(file string) string {
	header := t.precompiled[file]
	if header == "" {
		header = strings.TrimSuffix(file, path.Ext(file))
		if !isSource(header) || !t.exists(header) {
			return ""
		}
	}
	return config.Join(t.root, header)
}
