package download

import (
	"bytes"
	"context"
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

// manifest lies in each sysroot and says what it was made of.
const manifest = "packages.lock"

// SysrootPin starts the name under which a sysroot's archive is pinned.
const SysrootPin = "platform "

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
		links["usr/include/asm"] = a.platform.Arch.GNUName() + "-linux-gnu/asm"
	}
	for name, target := range links {
		link := filepath.Join(tree, name)
		if _, err := os.Lstat(link); err != nil && sysroot.Exists(filepath.Join(filepath.Dir(link), target)) {
			if err := os.Symlink(target, link); err != nil {
				return err
			}
		}
	}
	return nil
}
