package download

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gob/config"
	"gob/config/sysroot"
)

// HasApt reports whether this machine can fetch a distribution's packages.
func HasApt() bool {
	_, err := exec.LookPath("apt-get")
	return err == nil
}

// Cached is a sysroot in the store.
type Cached struct {
	Dir string
	// Sysroot's Platform is here the name of a built-in platform.
	Sysroot
}

// manifest lies in each sysroot and says what it was made of.
const manifest = "packages.lock"

// Sysroots lists the sysroots in the store, newest first.
func (s *Store) Sysroots() []Cached {
	parent := filepath.Join(s.Dir, "sysroots")
	entries, _ := os.ReadDir(parent)
	age := func(entry os.DirEntry) int64 {
		if info, err := entry.Info(); err == nil {
			return -info.ModTime().UnixNano()
		}
		return 0
	}
	slices.SortFunc(entries, func(a, b os.DirEntry) int { return int(age(a) - age(b)) })
	var all []Cached
	for _, entry := range entries {
		dir := filepath.Join(parent, entry.Name())
		if lock, err := ReadLock(filepath.Join(dir, manifest), os.ReadFile); err == nil && len(lock.Sysroots) == 1 {
			all = append(all, Cached{dir, lock.Sysroots[0]})
		}
	}
	return all
}

func (c Cached) serves(p *config.Platform) bool {
	return c.Platform == p.String() && slices.Equal(c.Requested, requestedBy(p))
}

func requestedBy(p *config.Platform) []string {
	return slices.Compact(slices.Sorted(slices.Values(p.Packages)))
}

// RemoveSysroots deletes what was downloaded for a platform, first moving it out of sight so that no build finds half of it.
func (s *Store) RemoveSysroots(p *config.Platform) (removed int, err error) {
	var dirs []string
	if dir := s.archiveHome(p.SysrootSHA256); p.SysrootURL != "" && exists(dir) {
		dirs = append(dirs, dir)
	}
	for _, cached := range s.Sysroots() {
		if p.SysrootURL == "" && cached.serves(p) {
			dirs = append(dirs, cached.Dir)
		}
	}
	for _, dir := range dirs {
		scratch, err := os.MkdirTemp(s.Dir, "partial-")
		if err != nil {
			return 0, err
		}
		if err := errors.Join(os.Rename(dir, filepath.Join(scratch, "tree")), os.RemoveAll(scratch)); err != nil {
			return 0, err
		}
	}
	return len(dirs), nil
}

// SysrootPin starts the name under which a sysroot's archive is pinned.
const SysrootPin = "platform "

// Sysroot returns the platform's archive, or else a tree made of the distribution's C library and
// the platform's packages: the versions in Build.lock, or else those already in the store, or else
// the mirror's. With fresh it goes to the mirror in any case.
func (s *Store) Sysroot(ctx context.Context, p *config.Platform, fresh bool) (string, error) {
	if p.SysrootURL != "" {
		return s.Archive(ctx, SysrootPin+p.Name, p.SysrootURL, p.SysrootSHA256)
	}
	requested := requestedBy(p)
	pin, pinned := s.Lock.sysroot(p.Name, requested)
	pinned = pinned && !fresh
	pin.Platform, pin.Requested = p.String(), requested
	home := ""
	for _, cached := range s.Sysroots() {
		if home == "" && !fresh && cached.serves(p) && (!pinned || slices.Equal(cached.Packages, pin.Packages)) {
			home, pin = cached.Dir, cached.Sysroot
		}
	}
	if home == "" {
		if err := s.refuseOffline("the sysroot for " + p.Name); err != nil {
			return "", err
		}
		if !HasApt() {
			return "", fmt.Errorf("packages need apt, which this machine lacks: set sysroot or sysroot_url in platform %q instead", p.Name)
		}
		var err error
		home, err = s.stage(func(scratch string) (string, string, error) {
			s.Notice(fmt.Sprintf("setting up a sysroot for %s from this machine's apt mirror; nothing is installed", p.Name))
			a := &apt{ctx: ctx, dir: scratch, platform: p}
			tree, err := a.build(&pin, pinned, s.Notice)
			name := fmt.Sprintf("%s-%.8x", pin.Platform, sha256.Sum256(fmt.Append(nil, pin)))
			return tree, filepath.Join(s.Dir, "sysroots", name), err
		})
		if err != nil {
			return "", err
		}
	}
	s.Lock.unpin(p.Name)
	pin.Platform = p.Name
	s.Lock.Sysroots = append(s.Lock.Sysroots, pin)
	return home, nil
}

// apt runs apt with the machine's sources and keys but with state of its own, so it needs no root.
type apt struct {
	ctx      context.Context
	dir      string
	platform *config.Platform
	// updateError explains a missing package. Alone it is no failure: one unreachable source of many causes it.
	updateError error
}

func (a *apt) run(program string, args ...string) (string, error) {
	return run(a.ctx, filepath.Join(a.dir, "debs"), program, append([]string{"-c", filepath.Join(a.dir, "apt.conf")}, args...)...)
}

// base returns the packages of the C library, and the architecture whose index lists them.
// They are named one by one because their dependencies would drag in gcc.
func (a *apt) base() (packages []string, architecture string) {
	p := a.platform
	if p.Libc == sysroot.Musl {
		return []string{"linux-libc-dev", "musl", "musl-dev"}, p.Arch.String()
	}
	packages = []string{"libc6", "libc6-dev", "libgcc-s1", "linux-libc-dev"}
	release, _ := os.ReadFile("/etc/os-release")
	ubuntu := regexp.MustCompile(`(?m)^ID(_LIKE)?=.*ubuntu`).Match(release)
	if host := sysroot.Host().Arch; ubuntu && p.Arch != host && len(p.Packages) == 0 {
		// Ubuntu serves other architectures from an archive that the machine's sources do not name.
		for i := range packages {
			packages[i] += "-" + p.Arch.String() + "-cross"
		}
		return packages, host.String()
	}
	return packages, p.Arch.String()
}

func (a *apt) configure(architecture string) error {
	if strings.ContainsAny(a.dir, "\"\n") {
		return fmt.Errorf("apt cannot work in %q: set GOB_CACHE to a folder without quotes in its name", a.dir)
	}
	for _, dir := range []string{"state/lists/partial", "cache/archives/partial", "debs"} {
		if err := os.MkdirAll(filepath.Join(a.dir, dir), 0o777); err != nil {
			return err
		}
	}
	// The machine's hooks would act on the system, and only #clear removes them.
	configuration := fmt.Sprintf(`#clear APT::Architectures;
#clear APT::Update;
#clear AptCli::Hooks;
#clear DPkg;
#clear Acquire::IndexTargets::deb::Translations;
#clear Acquire::IndexTargets::deb::DEP-11;
#clear Acquire::IndexTargets::deb::DEP-11-icons-small;
#clear Acquire::IndexTargets::deb::DEP-11-icons;
#clear Acquire::IndexTargets::deb::CNF;
#clear Acquire::IndexTargets::deb::Contents-deb;
APT::Architecture "%[2]s";
APT::Architectures { "%[2]s"; };
APT::Install-Recommends "false";
APT::Sandbox::User "root";
Acquire::Languages "none";
Dir::State "%[1]s/state";
Dir::State::Lists "%[1]s/state/lists";
Dir::State::status "%[1]s/state/status";
Dir::Cache "%[1]s/cache";
Dir::Cache::pkgcache "pkgcache.bin";
Dir::Cache::srcpkgcache "srcpkgcache.bin";
Dir::Log "%[1]s";
`, a.dir, architecture)
	return errors.Join(
		os.WriteFile(filepath.Join(a.dir, "apt.conf"), []byte(configuration), 0o666),
		os.WriteFile(filepath.Join(a.dir, "state/status"), nil, 0o666))
}

// build fills in pin's packages unless they are pinned, and returns the tree made of them.
func (a *apt) build(pin *Sysroot, pinned bool, notice func(string)) (tree string, err error) {
	base, architecture := a.base()
	if err := a.configure(architecture); err != nil {
		return "", err
	}
	names := slices.Clone(pin.Requested)
	for _, p := range pin.Packages {
		names = append(names, p.Name)
	}
	for _, name := range names {
		if !regexp.MustCompile(`^[a-z0-9][a-z0-9+.-]+$`).MatchString(name) {
			return "", fmt.Errorf("%q is not the name of a package", name)
		}
	}
	_, a.updateError = a.run("apt-get", "update", "--error-on=any")
	if !pinned {
		if pin.Packages, err = a.resolve(base, pin.Requested); err != nil {
			return "", errors.Join(err, a.updateError)
		}
	}
	tree = filepath.Join(a.dir, "tree")
	var versions []string
	for _, p := range pin.Packages {
		versions = append(versions, p.Name+"="+p.Version)
	}
	notice("downloading " + strings.Join(versions, " "))
	if _, err := a.run("apt-get", append([]string{"download", "--"}, versions...)...); err != nil {
		if pinned && a.ctx.Err() == nil {
			err = fmt.Errorf("%w\nif a version in %s has left the mirror, `gob sysroot update %s` pins the current ones", err, LockFile, a.platform.Name)
		}
		return "", errors.Join(err, a.updateError)
	}
	for _, p := range pin.Packages {
		if err := a.unpack(p, tree); err != nil {
			return "", err
		}
	}
	return tree, errors.Join(a.complete(tree), confineLinks(tree), (&Lock{Sysroots: []Sysroot{*pin}}).Save(filepath.Join(tree, manifest)))
}

// A stanza is a package's entry in the index.
type stanza map[string]string

func parseStanzas(text string) (stanzas []stanza) {
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		fields := stanza{}
		for line := range strings.Lines(paragraph) {
			name, value, _ := strings.Cut(line, ":")
			fields[name] = strings.TrimSpace(value)
		}
		stanzas = append(stanzas, fields)
	}
	return stanzas
}

func (a *apt) show(names []string) (map[string]stanza, error) {
	out, _ := a.run("apt-cache", append([]string{"show", "--no-all-versions", "--"}, names...)...)
	stanzas := map[string]stanza{}
	for _, fields := range parseStanzas(out) {
		stanzas[fields["Package"]] = fields
	}
	for _, name := range names {
		if stanzas[name]["SHA256"] == "" {
			return nil, fmt.Errorf("this machine's apt sources have no package %s for %s", name, a.platform.Arch)
		}
	}
	return stanzas, nil
}

// resolve adds the libraries that the requested packages depend on. apt is told that the C library
// is installed and depends on nothing, and the programs among what it would install are left out.
func (a *apt) resolve(base, requested []string) ([]Package, error) {
	names := slices.Concat(base, requested)
	stanzas, err := a.show(names)
	if err != nil {
		return nil, err
	}
	if len(requested) > 0 {
		var status bytes.Buffer
		for _, name := range base {
			s := stanzas[name]
			fmt.Fprintf(&status, "Package: %s\nStatus: install ok installed\nVersion: %s\nArchitecture: %s\n", name, s["Version"], s["Architecture"])
			if s["Provides"] != "" {
				fmt.Fprintf(&status, "Provides: %s\n", s["Provides"])
			}
			status.WriteByte('\n')
		}
		installed := filepath.Join(a.dir, "state/installed")
		if err := os.WriteFile(installed, status.Bytes(), 0o666); err != nil {
			return nil, err
		}
		out, err := a.run("apt-get", append([]string{"-o", "Dir::State::status=" + installed, "install", "--simulate", "--"}, requested...)...)
		if err != nil {
			return nil, err
		}
		all := slices.Clone(names)
		for _, match := range regexp.MustCompile(`(?m)^Inst ([^ :]+)`).FindAllStringSubmatch(out, -1) {
			all = append(all, match[1])
		}
		if stanzas, err = a.show(all); err != nil {
			return nil, err
		}
		for _, name := range all {
			if section := filepath.Base(stanzas[name]["Section"]); section == "libs" || section == "libdevel" || strings.HasSuffix(name, "-dev") {
				names = append(names, name)
			}
		}
	}
	var packages []Package
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		packages = append(packages, Package{name, stanzas[name]["Version"], stanzas[name]["SHA256"]})
	}
	return packages, nil
}

func (a *apt) unpack(p Package, tree string) error {
	dir := filepath.Join(a.dir, "debs")
	debs, _ := os.ReadDir(dir)
	i := slices.IndexFunc(debs, func(deb os.DirEntry) bool { return strings.HasPrefix(deb.Name(), p.Name+"_") })
	if i < 0 {
		return fmt.Errorf("apt-get did not download %s", p.Name)
	}
	if err := verify(filepath.Join(dir, debs[i].Name()), debs[i].Name(), p.SHA256); err != nil {
		return err
	}
	files, err := run(a.ctx, dir, "dpkg-deb", "--fsys-tarfile", debs[i].Name())
	if err != nil {
		return err
	}
	return unpackTar(strings.NewReader(files), tree)
}

// complete adds the links that other packages would have made.
func (a *apt) complete(tree string) error {
	links := map[string]string{"lib": "usr/lib", "lib64": "usr/lib64"}
	if a.platform.Libc == sysroot.Musl {
		// The kernel's headers are filed under glibc's triple.
		links["usr/include/asm"] = a.platform.Machine() + "-linux-gnu/asm"
	}
	for name, target := range links {
		link := filepath.Join(tree, name)
		if _, err := os.Lstat(link); err != nil && exists(filepath.Join(filepath.Dir(link), target)) {
			if err := os.Symlink(target, link); err != nil {
				return err
			}
		}
	}
	return nil
}
