package plan

import (
	"bytes"
	"fmt"
	"regexp"

	"gob/config"
)

// advise says what would supply an undefined symbol: a system library that the linker found it
// in, or a library of the project whose sources seem to define it. Those may not have been compiled.
func (l *link) advise(symbol, library string) string {
	if library != "" {
		return fmt.Sprintf("add %q to libs in %s", library, l.target)
	}
	definition, err := regexp.Compile(`(?m)^(\w[\w \t*]*[ \t*])?` + regexp.QuoteMeta(symbol) + `\s*(\([^;{]*\)\s*\{|(\[[^;]*\])?\s*=)`)
	if err != nil {
		return ""
	}
	for _, t := range l.Targets {
		if t.Kind != config.Library || l.objects[t] != nil || l.libraries[t] != nil {
			continue
		}
		for _, source := range t.Sources {
			if text, err := l.build.Inputs().ReadFile(source.Path); err == nil && bytes.Contains(text, []byte(symbol)) && definition.Match(text) {
				return fmt.Sprintf("%s defines it: add library.%s to deps in %s", source.Path, t.Name, l.target)
			}
		}
	}
	return ""
}
