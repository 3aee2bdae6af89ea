package plan

import (
	"gob/compiler/gccflags"
	"gob/config"
)

// EnvironmentFlags holds the words of each of the FlagVariables.
type EnvironmentFlags map[string][]string

// FlagVariables are those by which make and packagers pass flags.
func FlagVariables() []string { return []string{"CPPFLAGS", "CFLAGS", "CXXFLAGS", "LDFLAGS"} }

// readExtraFlags sorts out the flags that come from outside Build.hcl.
func (b *builder) readExtraFlags() {
	read := func(flags []string) (settings config.Settings) {
		flags, err := gccflags.ExpandPackageNotes(flags, b.host.ReadFile, b.host.Getenv)
		b.fail(err)
		settings.AddFlags(flags, func(path string) string { return path })
		return settings
	}
	env := b.request.Environment
	b.extraC, b.extraCXX = read(env["CFLAGS"]), read(env["CXXFLAGS"])
	// make gives a link the compiler's flags too.
	link := read(env["LDFLAGS"])
	b.extra = read(env["CPPFLAGS"])
	for _, s := range []*config.Settings{&b.extraC, &b.extraCXX} {
		b.extra = b.extra.Merge(config.Settings{Link: s.Link, LinkFlags: s.LinkFlags})
		s.LinkFlags = nil
	}
	link = config.Settings{Link: link.Link, LinkFlags: append(link.LinkFlags, link.Flags...)}
	b.extra = b.extra.Merge(link, read(b.request.Flags))
}

// withExtra adds those flags to the settings of a compile. Assembly takes CFLAGS, as with automake.
func (b *builder) withExtra(settings config.Settings, language config.Language) config.Settings {
	if language == config.CPlusPlus {
		return settings.Merge(b.extraCXX, b.extra)
	}
	return settings.Merge(b.extraC, b.extra)
}
