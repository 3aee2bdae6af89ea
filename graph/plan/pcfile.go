package plan

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"gob/config"
)

// pcWords spells arguments for a .pc file. Quotes would not do: variables and comments are found before them.
func pcWords(words ...string) string {
	var text []byte
	for i, word := range words {
		if i > 0 {
			text = append(text, ' ')
		}
		for _, c := range []byte(strings.NewReplacer("\n", " ", "\r", " ").Replace(word)) {
			if strings.IndexByte(" \t\"#$&'()*;<>?[\\]`{|}~!", c) >= 0 {
				text = append(text, '\\')
			}
			text = append(text, c)
		}
	}
	return string(text)
}

// pcVariables are for pcText. pkg-config and pkgconf agree on no escape for a dollar sign or a last backslash.
const pcVariables = "dollar=$\nnothing=\n"

// pcText spells the text of a field that is not split into arguments.
func pcText(text string) string {
	return strings.NewReplacer("#", `\#`, "$", "${dollar}", `\`, `\${nothing}`, "\n", " ", "\r", " ").Replace(text)
}

// linkWords are the libraries that settings link with, however they are written.
func linkWords(settings config.Settings) []string {
	words := slices.DeleteFunc(slices.Concat(settings.Flags, settings.LinkFlags), func(flag string) bool {
		return flag != "-pthread" && !strings.HasPrefix(flag, "-l") && !strings.HasPrefix(flag, "-L/")
	})
	return append(words, config.Mapped(settings.Libs, libraryFlag)...)
}

func pcName(t *config.Target) string {
	if t.Found != nil {
		return t.Found.Name
	}
	return path.Base(t.OutputName)
}

func (in *installer) pkgConfigFile(u *usage) string {
	t, prefix := u.library, "${pcfiledir}/../.."+strings.Repeat("/..", strings.Count(in.libDir(), "/"))
	if in.prefix != "" {
		prefix = pcWords(in.prefix)
	}
	libs, private := linkWords(t.Public), u.privateLinks
	if in.forms(t) == config.Static {
		libs = append(libs, private...)
		private = nil
	}
	link := ""
	if u.hasCode {
		link = "-L${libdir} " + pcWords("-l"+path.Base(t.OutputName)) + " "
	}
	const folders = "prefix=%s\nincludedir=${prefix}/include\nlibdir=${prefix}/%s\n\n"
	text := fmt.Sprintf(folders, prefix, pcWords(in.installDir(t)))
	for _, field := range [][2]string{
		{"Name", pcText(path.Base(t.OutputName))},
		{"Description", pcText(cmp.Or(t.Project.Description, "The "+path.Base(t.OutputName)+" library"))},
		{"Version", pcText(cmp.Or(t.Project.Version, t.Version, "0"))},
		{"Requires", strings.Join(config.Mapped(u.requires, pcName), ", ")},
		{"Requires.private", strings.Join(config.Mapped(u.privateRequires, pcName), ", ")},
		{"Cflags", "-I${includedir} " + pcWords(u.compileFlags()...)},
		{"Libs", link + pcWords(config.Unique(libs)...)},
		{"Libs.private", pcWords(config.Unique(private)...)},
	} {
		if field[1] != "" {
			value := strings.TrimSpace(field[1])
			if strings.HasSuffix(field[1], `\ `) {
				value += " ${nothing}" // readers trim a last space, escaped or not
			}
			text += field[0] + ": " + value + "\n"
		}
	}
	if strings.Contains(text, "${dollar}") || strings.Contains(text, "${nothing}") {
		return pcVariables + text
	}
	return text
}
