package plan

import (
	"slices"

	"gob/compiler/gccflags"
	"gob/config"
	"gob/graph/driver"
)

// EnvironmentFlags holds the words of each of the FlagVariables.
type EnvironmentFlags map[string][]string

// FlagVariables are those by which make and packagers pass flags.
func FlagVariables() []string { return []string{"CPPFLAGS", "CFLAGS", "CXXFLAGS", "LDFLAGS"} }

// extraFlags are the settings that come from outside Build.hcl.
type extraFlags struct {
	// Settings are for every compile and link, and follow those for one language.
	config.Settings
	c, cxx config.Settings
}

func readExtraFlags(p *Plan) (extra extraFlags) {
	read := func(flags []string) (settings config.Settings) {
		flags, err := gccflags.ExpandPackageNotes(flags, p.host.ReadFile, p.host.Getenv)
		p.fail(err)
		settings.AddFlags(flags, func(path string) string { return path })
		return settings
	}
	env := p.request.Environment
	extra = extraFlags{read(env["CPPFLAGS"]), read(env["CFLAGS"]), read(env["CXXFLAGS"])}
	// make gives a link the compiler's flags too, and some of them call for a library.
	for _, s := range []config.Settings{extra.c, extra.cxx} {
		runtimes := slices.DeleteFunc(slices.Clone(s.Flags), func(flag string) bool {
			return flag != "-pthread" && !driver.NeedsOwnRuntime(flag)
		})
		extra.Settings = extra.Merge(config.Settings{Link: s.Link, LinkFlags: slices.Concat(s.LinkFlags, runtimes)})
	}
	extra.c.LinkFlags, extra.cxx.LinkFlags = nil, nil
	link := read(env["LDFLAGS"])
	link = config.Settings{Link: link.Link, LinkFlags: append(link.LinkFlags, link.Flags...)}
	extra.Settings = extra.Merge(link, read(p.request.Flags))
	return extra
}

// after adds the flags to the settings of a compile. Assembly takes CFLAGS, as with automake.
func (e *extraFlags) after(settings config.Settings, language config.Language) config.Settings {
	if language == config.CPlusPlus {
		return settings.Merge(e.cxx, e.Settings)
	}
	return settings.Merge(e.c, e.Settings)
}
