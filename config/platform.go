package config

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"gob/compiler/target"
	"gob/config/sysroot"
)

// The built-in profiles.
const (
	Debug   = "debug"
	Release = "release"
	// These two add flags to Debug, unless the project declares a profile of that name.
	Sanitize = "sanitize"
	Coverage = "coverage"
)

// Mirror is a Debian archive. Any part may be left to the environment.
type Mirror struct {
	URLs, Suites []string
	// Key is the path of the keyring that signs it.
	Key string
}

// IsSet reports whether a platform says which packages it wants, so that those of this machine will not do.
func (m Mirror) IsSet() bool { return len(m.URLs)+len(m.Suites) > 0 }

// BuiltinsOnly returns a project that declares nothing.
func BuiltinsOnly() *Project {
	p := &Project{sources: map[string][]byte{}, platforms: map[string]*Platform{}, profiles: map[string]*block{}}
	for _, builtin := range sysroot.Builtin() {
		p.platforms[builtin.String()] = &Platform{
			Name: builtin.String(), Platform: builtin,
			Static: builtin.Libc == sysroot.Musl && builtin != sysroot.Host(),
		}
	}
	return p
}

// loadPlatforms reads the root project's platforms and profiles. Those of other projects are not used.
func (p *Project) loadPlatforms() error {
	e := p.evaluation(nil)
	for _, f := range p.root.files {
		for _, b := range f.blocks {
			if (b.Type == "platform" || b.Type == "profile") && (strings.ContainsAny(b.label(), "/,") ||
				b.Type == "platform" && (b.label() == "all" || b.label() == ReleaseFolder) || b.label()[0] == '.') {
				e.fail(b.LabelRanges[0], "%q cannot be the name of a %s", b.label(), b.Type)
			} else if b.Type == "platform" {
				platform := e.scope(f).platform(b)
				p.platforms[platform.Name] = platform
			} else if b.Type == "profile" {
				p.profiles[b.label()] = b
			}
		}
	}
	for name := range p.profiles {
		e.profileChain(name)
	}
	b := p.root.block
	if b != nil {
		s := e.scope(b.file)
		for _, it := range s.list(b.Body, "architectures") {
			platform := p.platform(s.textOf(it))
			if platform != nil {
				p.Architectures = append(p.Architectures, platform.Name)
			} else {
				s.fail(it.at, "%s", p.unknownPlatform(s.textOf(it)))
			}
		}
	}
	// A wrong --var is reported even if nothing in this build uses the variable.
	variables := e.variables(p.root)
	for name := range p.root.given {
		_, diags := variables[name](p.root.variables[name].DefRange())
		if p.root.variables[name].Body.Attributes["default"] != nil {
			e.diags = append(e.diags, diags...)
		}
	}
	return p.report(e.diags)
}

// platform reads a platform block. One that is named like a built-in platform adds to it.
func (s *scope) platform(b *block) *Platform {
	s.dir = b.file.home
	platform := Platform{Name: b.label(), Platform: sysroot.Host()}
	builtin, err := sysroot.ParsePlatform(b.label())
	if err == nil {
		platform = *s.project.platforms[builtin.String()]
	}
	platform.block = b
	if b.Body.Attributes["toolchain_prefix"] != nil {
		s.outsidePlatform(b, &platform)
	} else {
		s.ownPlatform(b, &platform)
	}
	platform.Runner = s.texts(b.Body, "runner")
	if len(platform.Runner) > 0 && strings.Contains(platform.Runner[0], "/") {
		platform.Runner[0] = s.pathOf(s.list(b.Body, "runner")[0])
		if !path.IsAbs(platform.Runner[0]) {
			platform.Runner[0] = "./" + platform.Runner[0]
		}
	}
	link := s.choice(b.Body, "link", "dynamic", "static")
	platform.Static = link == "static" || link == "" && platform.Static || platform.Libc == sysroot.NoLibc
	platform.Sysroot = s.path(b.Body, "sysroot")
	platform.SysrootURL = s.text(b.Body, "sysroot_url")
	platform.SysrootSHA256 = s.text(b.Body, "sysroot_sha256")
	platform.Packages = s.texts(b.Body, "packages")
	platform.Mirror = Mirror{
		URLs: s.texts(b.Body, "mirror"), Suites: s.texts(b.Body, "mirror_suites"), Key: s.path(b.Body, "mirror_key"),
	}
	platform.OldestGlibc = s.oldestGlibc(b, &platform)

	at := func(name string) func(string) {
		return func(message string) { s.fail(b.Body.Attributes[name].NameRange, "%s", message) }
	}
	packaged := len(platform.Packages) > 0
	switch {
	case platform.Prefix != "" && link == "dynamic":
		at("link")("a platform with a toolchain_prefix links statically")
	case platform.Libc == sysroot.NoLibc && link == "dynamic":
		at("link")(`a platform with libc = "none" links statically`)
	case packaged && platform.Libc != sysroot.Glibc:
		at("packages")("the distribution's libraries are built for glibc: on this platform, " +
			"build them from source with a dependency block")
	case packaged && platform.Sysroot+platform.SysrootURL != "":
		at("packages")("packages cannot be added to a sysroot of your own")
	case platform.Mirror.IsSet() && (platform.Sysroot+platform.SysrootURL != "" || platform.Libc == sysroot.NoLibc):
		s.fail(b.DefRange(), "this platform takes no packages, so it has no use for a mirror")
	case platform.Sysroot != "" && platform.SysrootURL != "":
		at("sysroot_url")("a platform has either sysroot or sysroot_url")
	case (platform.SysrootURL == "") != (platform.SysrootSHA256 == ""):
		s.fail(b.DefRange(), "sysroot_url and sysroot_sha256 go together")
	}
	return &platform
}

func (s *scope) oldestGlibc(b *block, platform *Platform) string {
	it, isSet := s.one(b.Body, "glibc")
	if !isSet {
		return ""
	}
	version := s.textOf(it)
	_, err := platform.ParseGlibc(version)
	if err != nil {
		s.fail(it.at, "%v", err)
	}
	return version
}

// ownPlatform reads the architecture and the system of a platform that gob builds for.
func (s *scope) ownPlatform(b *block, platform *Platform) {
	name := s.text(b.Body, "arch")
	arch, isKnown := target.ParseArch(name)
	names := Unique(slices.Concat(sysroot.ArchNames()))
	switch {
	case isKnown:
		platform.Arch = arch
	case b.Body.Attributes["arch"] == nil:
	case Suggest(name, names) != "":
		s.choice(b.Body, "arch", names...)
	default:
		own, _ := sysroot.ArchNames()
		s.fail(b.Body.Attributes["arch"].Expr.Range(), `gob compiles for %s; for %q, name another compiler, as in `+
			`toolchain_prefix = "arm-none-eabi-"`, strings.Join(Unique(own), ", "), name)
	}
	libc := sysroot.Libc(s.choice(b.Body, "libc", "glibc", "musl", "none"))
	system := s.choice(b.Body, "os", "linux", "windows", "none")
	if system == "windows" || system == "" && platform.IsWindows() {
		platform.Libc = sysroot.MinGW
		if libc != "" {
			s.fail(b.Body.Attributes["libc"].NameRange, "the C library for Windows is always mingw-w64's")
		}
		if !slices.Contains(sysroot.Builtin(), platform.Platform) {
			s.fail(b.DefRange(), "gob does not build for Windows on %s", platform.Arch)
			platform.Platform = sysroot.Host()
		}
		return
	}
	if platform.IsWindows() {
		platform.Libc = sysroot.Glibc
	}
	platform.IsBare = system == "none"
	if platform.IsBare && cmp.Or(libc, sysroot.NoLibc) != sysroot.NoLibc {
		s.fail(b.Body.Attributes["libc"].NameRange, `%s needs Linux, and this platform has os = "none"`, libc)
	} else if platform.IsBare {
		libc = sysroot.NoLibc
	}
	platform.Libc = cmp.Or(libc, platform.Libc)
}

// outsidePlatform reads those of a platform that has a toolchain of its own.
func (s *scope) outsidePlatform(b *block, platform *Platform) {
	where := b.Body.Attributes["toolchain_prefix"].Expr.Range()
	platform.Prefix = s.text(b.Body, "toolchain_prefix")
	switch {
	case !strings.HasSuffix(platform.Prefix, "-"):
		s.fail(where, `toolchain_prefix is what comes before "gcc" in the compiler's name, such as "arm-none-eabi-"`)
	case platform.Name == sysroot.Host().String():
		s.fail(where, "%s is this machine, for which tools are built: give the platform another name", platform.Name)
	}
	triple := sysroot.TripleOf(platform.Prefix)
	processor, _, _ := strings.Cut(triple, "-")
	platform.Processor = cmp.Or(s.text(b.Body, "arch"), processor)
	platform.Platform = sysroot.Host()
	platform.Libc = sysroot.NoLibc
	platform.HasOwnLibc = s.choice(b.Body, "libc", "toolchain", "none") != "none"
	system := s.choice(b.Body, "os", "linux", "none")
	platform.IsBare = system == "none" || system == "" && !strings.Contains(triple, "linux")
}

func (p *Project) platform(spelling string) *Platform {
	builtin, err := sysroot.ParsePlatform(spelling)
	if err == nil {
		spelling = builtin.String()
	}
	return p.platforms[spelling]
}

// PlatformNames lists the built-in and declared platforms.
func (p *Project) PlatformNames() []string { return slices.Sorted(maps.Keys(p.platforms)) }

// ProfileNames lists the built-in and declared profiles.
func (p *Project) ProfileNames() []string {
	return Unique(append([]string{Debug, Release, Sanitize, Coverage}, slices.Sorted(maps.Keys(p.profiles))...))
}

func (p *Project) unknownPlatform(name string) string {
	return "there is no platform " + QuoteC(name) +
		cmp.Or(Suggest(name, p.PlatformNames()), "; there is "+strings.Join(p.PlatformNames(), ", "))
}

// Host is the platform of this machine, for which tools are built.
func (p *Project) Host() *Platform { return p.platforms[sysroot.Host().String()] }

// Platforms resolves the names given to --target. None means this machine.
func (p *Project) Platforms(spellings []string) ([]*Platform, error) {
	var platforms []*Platform
	for _, spelling := range spellings {
		names := []string{spelling}
		if spelling == "all" {
			names = p.Architectures
		}
		for _, name := range names {
			if p.platform(name) == nil {
				return nil, Errorf("%s", p.unknownPlatform(name))
			}
			platforms = append(platforms, p.platform(name))
		}
	}
	if len(platforms) == 0 {
		return []*Platform{p.Host()}, nil
	}
	return Unique(platforms), nil
}

// profileChain returns the blocks that make up a profile, ancestors first, and the built-in profile beneath them.
func (e *evaluation) profileChain(name string) (chain []*block, builtin string) {
	for {
		b := e.project.profiles[name]
		if b == nil {
			return chain, name
		}
		if slices.Contains(chain, b) {
			e.fail(b.DefRange(), "profile %q inherits from itself", name)
			return nil, Debug
		}
		chain = slices.Insert(chain, 0, b)
		parent := e.scope(b.file).choice(b.Body, "inherits", e.project.ProfileNames()...)
		if name == Debug || name == Release {
			if parent != "" {
				e.fail(b.Body.Attributes["inherits"].NameRange, "a built-in profile cannot inherit")
			}
			return chain, name
		}
		if parent == "" {
			return chain, Debug
		}
		name = parent
	}
}
