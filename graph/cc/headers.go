package cc

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gob/compiler/preprocessor"
)

// A precompiled header from gob is only this line, and then the path of the header itself.
const precompiledMark = "gob precompiled header\n"

func (j *job) writePrecompiled(s *sourceFile, output string) error {
	header, err := filepath.Abs(s.Source)
	if err != nil {
		return err
	}
	return j.write(output, []byte(precompiledMark+header))
}

// resolvePrecompiled follows each -include that finds only NAME.gch, as Meson's do, to the header itself.
func (j *job) resolvePrecompiled() {
	j.invocation.Aliases = map[string]string{}
	for _, name := range j.ForceIncludes {
		for _, dir := range slices.Concat([]string{""}, j.QuoteDirs, j.IncludeDirs, j.SystemDirs) {
			path := name
			if dir != "" && !filepath.IsAbs(name) {
				path = dir + "/" + name
			}
			_, err := j.Files.ReadFile(path)
			if err == nil {
				break
			}
			text, _ := j.Files.ReadFile(path + ".gch")
			header, ours := bytes.CutPrefix(text, []byte(precompiledMark))
			if ours {
				j.invocation.Aliases[name] = string(header)
				break
			}
		}
	}
}

// listHeaders gives what -H prints: each file as it is included, after a dot for each level.
func (j *job) listHeaders(s *sourceFile) (list []byte) {
	options, _ := j.invocation.Options(s.Type) // configure has read the flags
	unit := j.runner.Session.Preprocessor.Open(s.Source, &options.Options, s.files)
	defer unit.Close()
	depth, unescaper := 0, strings.NewReplacer(`\\`, `\`, `\"`, `"`)
	for line := range strings.Lines(string(unit.Text(preprocessor.TextOptions{}))) {
		first := strings.IndexByte(line, '"')
		last := strings.LastIndexByte(line, '"')
		if !strings.HasPrefix(line, "# ") || first == last {
			continue
		}
		// A line marker's flags are 1 on entering a file and 2 on returning to one.
		path, flags := unescaper.Replace(line[first+1:last]), line[last+1:]
		switch {
		case strings.HasPrefix(flags, " 2"):
			depth = max(depth-1, 0)
		case strings.HasPrefix(flags, " 1"):
			depth++
			if filepath.Base(path) != "stdc-predef.h" {
				list = fmt.Appendf(list, "%s %s\n", strings.Repeat(".", depth), path)
			}
		}
	}
	return list
}
