package download

import (
	"archive/tar"
	"bytes"
	"errors"
	"fmt"
	"io"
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
	runner
	dir      string
	platform *config.Platform
	// updateError explains a missing package. Alone it is no failure: one unreachable source of many causes it.
	updateError error
}

func (a *apt) run(program string, args ...string) (string, error) {
	return a.runner.run(program, append([]string{"-c", filepath.Join(a.dir, "apt.conf")}, args...)...)
}

func (a *apt) configure(architecture string) error {
	if strings.ContainsAny(a.dir, "\"\n") {
		return fmt.Errorf("apt cannot work in %q: set GOB_CACHE to a folder without quotes in its name", a.dir)
	}
	for _, dir := range []string{"state/lists/partial", "cache/archives/partial", "debs"} {
		err := os.MkdirAll(filepath.Join(a.dir, dir), 0o777)
		if err != nil {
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
Acquire::Retries "1";
Acquire::http::Timeout "10";
Acquire::https::Timeout "10";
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
func (a *apt) build(pin *Sysroot, pinned bool) (tree string, err error) {
	requested := slices.DeleteFunc(slices.Clone(pin.Requested), func(name string) bool { return name == cxxRequest })
	source := sourceOf(a.platform.Platform, len(requested) > 0)
	err = a.configure(source.architecture)
	if err != nil {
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
	if errors.Is(a.updateError, errSilent) {
		return "", a.updateError
	}
	if !pinned {
		base, err := a.base(source, slices.Contains(pin.Requested, cxxRequest))
		if err == nil {
			pin.Packages, err = a.resolve(base, requested)
		}
		if err != nil {
			return "", errors.Join(err, a.updateError)
		}
	}
	tree = filepath.Join(a.dir, "tree")
	a.Notice("downloading " + strings.Join(config.Mapped(pin.Packages, Package.String), " "))
	err = a.download(pin.Packages)
	if err != nil {
		if pinned && a.ctx.Err() == nil {
			err = fmt.Errorf("%w\n"+
				"if a version in %s has left the mirror, `gob sysroot update %s` pins the current ones",
				err, LockFile, a.platform.Name)
		}
		return "", errors.Join(err, a.updateError)
	}
	err = mergeUsr(tree)
	for _, p := range pin.Packages {
		if err == nil {
			err = a.unpack(p, tree)
		}
	}
	if err != nil {
		return "", err
	}
	for _, unused := range []string{"doc", "info", "lintian", "locale", "man"} { // each build checks every file
		_ = os.RemoveAll(filepath.Join(tree, "usr/share", unused))
	}
	lock := &Lock{Sysroots: []Sysroot{*pin}}
	err = a.complete(tree, pin.Packages)
	return tree, errors.Join(err, confineLinks(tree), lock.Save(filepath.Join(tree, manifest)))
}

// download passes over what it has fetched already.
func (a *apt) download(packages []Package) error {
	_, err := a.run("apt-get", append([]string{"download", "--"}, config.Mapped(packages, Package.String)...)...)
	return err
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
// is installed and depends on nothing, and of what it would install, that which no build can use is left out.
func (a *apt) resolve(base, requested []string) ([]Package, error) {
	names := slices.Concat(base, requested)
	stanzas, err := a.show(names)
	if err != nil {
		return nil, err
	}
	pin := func(name string) Package { return Package{name, stanzas[name]["Version"], stanzas[name]["SHA256"]} }
	if len(requested) > 0 {
		var status bytes.Buffer
		for _, name := range base {
			s := stanzas[name]
			fmt.Fprintf(&status, "Package: %s\nStatus: install ok installed\nVersion: %s\nArchitecture: %s\n",
				name, s["Version"], s["Architecture"])
			if s["Provides"] != "" {
				fmt.Fprintf(&status, "Provides: %s\n", s["Provides"])
			}
			status.WriteByte('\n')
		}
		installed := filepath.Join(a.dir, "state/installed")
		err := os.WriteFile(installed, status.Bytes(), 0o666)
		if err != nil {
			return nil, err
		}
		out, err := a.run("apt-get",
			append([]string{"-o", "Dir::State::status=" + installed, "install", "--simulate", "--"}, requested...)...)
		if err != nil {
			return nil, err
		}
		all := slices.Clone(names)
		for _, match := range regexp.MustCompile(`(?m)^Inst ([^ :]+)`).FindAllStringSubmatch(out, -1) {
			all = append(all, match[1])
		}
		stanzas, err = a.show(all)
		if err != nil {
			return nil, err
		}
		var doubtful []Package
		for _, name := range all {
			// These may be empty, and stand for others.
			section := filepath.Base(stanzas[name]["Section"])
			if section == "libs" || section == "libdevel" || strings.HasSuffix(name, "-dev") {
				names = append(names, name)
			} else if !slices.Contains(names, name) {
				doubtful = append(doubtful, pin(name))
			}
		}
		useful, err := a.withLibraries(doubtful)
		if err != nil {
			return nil, err
		}
		names = append(names, useful...)
	}
	return config.Mapped(slices.Compact(slices.Sorted(slices.Values(names))), pin), nil
}

// withLibraries names the packages that hold a library, a header or a .pc file. Nothing in the index tells: libraries
// are filed under math, net, oldlibs and many other sections.
func (a *apt) withLibraries(packages []Package) (names []string, err error) {
	if len(packages) == 0 {
		return nil, nil
	}
	a.Notice(fmt.Sprintf("looking for libraries in the other packages that these depend on (%d)", len(packages)))
	err = a.download(packages)
	if err != nil {
		return nil, err
	}
	const library = `(usr/)?lib(64)?/(.*/)?lib[^/]*\.(a|so[.\d]*)$`
	useful := regexp.MustCompile(`^(\./)?(usr/include/|` + library + `|.*/pkgconfig/.*\.pc$)`)
	for _, p := range packages {
		files, err := a.read(p, "--fsys-tarfile")
		if err != nil {
			return nil, err
		}
		reader := tar.NewReader(files)
		header, err := reader.Next()
		for err == nil && (header.Typeflag == tar.TypeDir || !useful.MatchString(header.Name)) {
			header, err = reader.Next()
		}
		if err == nil {
			names = append(names, p.Name)
		}
	}
	return names, nil
}

// read returns a part of a downloaded package, chosen by an option of dpkg-deb's.
func (a *apt) read(p Package, option string, more ...string) (io.Reader, error) {
	dir := filepath.Join(a.dir, "debs")
	debs, _ := os.ReadDir(dir)
	i := slices.IndexFunc(debs, func(deb os.DirEntry) bool { return strings.HasPrefix(deb.Name(), p.Name+"_") })
	if i < 0 {
		return nil, fmt.Errorf("apt-get did not download %s", p.Name)
	}
	err := verify(filepath.Join(dir, debs[i].Name()), debs[i].Name(), p.SHA256)
	if err != nil {
		return nil, err
	}
	text, err := a.runner.run("dpkg-deb", append([]string{option, debs[i].Name()}, more...)...)
	return strings.NewReader(text), err
}

func (a *apt) unpack(p Package, tree string) error {
	files, err := a.read(p, "--fsys-tarfile")
	if err != nil {
		return err
	}
	return unpackTar(files, tree)
}

// mergeUsr starts a tree in which /lib is /usr/lib. Packages and linker scripts say either for the same file.
func mergeUsr(tree string) (err error) {
	for _, dir := range []string{"lib", "lib64"} {
		made := os.MkdirAll(filepath.Join(tree, "usr", dir), 0o777)
		err = errors.Join(err, made, os.Symlink("usr/"+dir, filepath.Join(tree, dir)))
	}
	return err
}

// complete adds the links that installing would have made.
func (a *apt) complete(tree string, packages []Package) error {
	var links []alternative
	for _, p := range packages {
		script, err := a.read(p, "--info", "postinst")
		if err == nil { // most have none
			text, _ := io.ReadAll(script)
			links = append(links, alternativesIn(string(text))...)
		}
	}
	if a.platform.Libc == sysroot.Musl {
		// The kernel's headers are filed under glibc's triple.
		headers := "/usr/include/" + a.platform.Target().Triple + "/asm"
		links = append(links, alternative{link: "/usr/include/asm", target: headers})
	}
	return installAlternatives(tree, links)
}
