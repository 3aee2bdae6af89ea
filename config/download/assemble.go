package download

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sourcegraph/conc/iter"
	"github.com/sourcegraph/conc/stream"

	"gob/compiler/target"
	"gob/config"
	"gob/config/sysroot"
)

// manifest lies in each sysroot and says what it was made of.
const manifest = "packages.lock"

// A supplier only carries packages. Which ones a sysroot has, and how they are unpacked, does not depend on it.
type supplier interface {
	fmt.Stringer
	// serves reports whether all of the distribution is there for an architecture, beyond its cross packages.
	serves(arch target.Arch) (bool, error)
	// open comes before index and download, which then concern that architecture.
	open(arch target.Arch) error
	// index is trusted: it has been checked against a signature.
	index() (*index, error)
	// download saves each package as its name and ".deb" in a folder.
	download(packages []Package, dir string) error
}

// An assembly makes a sysroot of a distribution's packages.
type assembly struct {
	*Store
	ctx      context.Context
	supplier supplier
	platform *config.Platform
	dir      string
	// kept holds the versions that are settled already, when the C++ library joins a pinned sysroot.
	kept Sysroot
	// debs has the packages that have been downloaded, by name.
	debs map[string]deb
}

// build fills in pin's packages unless they are pinned, and returns the tree made of them.
func (a *assembly) build(pin *Sysroot, pinned bool) (tree string, err error) {
	if pinned {
		err = a.supplier.open(sourceOfPin(a.platform.Platform, pin).arch)
	} else {
		pin.Packages, err = a.choose(pin.Requested)
	}
	if err != nil {
		return "", err
	}
	a.Notice("downloading " + strings.Join(config.Mapped(pin.Packages, Package.String), " "))
	err = a.download(pin.Packages)
	if err != nil && (pinned || a.kept.Packages != nil) && a.ctx.Err() == nil {
		err = fmt.Errorf("%w\nif a version in %s has left the mirror, `gob sysroot update %s` pins the current ones",
			err, LockFile, a.platform.Name)
	}
	if err != nil {
		return "", err
	}
	tree = filepath.Join(a.dir, "tree")
	err = a.unpack(pin.Packages, tree)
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

// choose pins the C library, the requested packages, and those of their dependencies that a build can use.
func (a *assembly) choose(requested []string) ([]Package, error) {
	others := slices.DeleteFunc(slices.Clone(requested), func(name string) bool { return name == cxxRequest })
	source, err := sourceOf(a.platform.Platform, a.supplier, len(others) > 0)
	if a.kept.Packages != nil {
		source = sourceOfPin(a.platform.Platform, &a.kept)
	}
	if err == nil {
		err = a.supplier.open(source.arch)
	}
	if err != nil {
		return nil, err
	}
	x, err := a.supplier.index()
	if err != nil {
		return nil, err
	}
	names, err := basePackages(a.platform.Platform, source, x, len(others) < len(requested))
	if err != nil {
		return nil, err
	}
	var entries []indexEntry
	for _, name := range slices.Concat(names, others) {
		if len(x.versions[name]) == 0 {
			return nil, fmt.Errorf("there is no package %s for %s in %s", name, a.platform.Arch, a.supplier)
		}
		entries = append(entries, x.versions[name][0])
	}
	chosen, err := resolve(x, entries[:len(names)], entries[len(names):])
	if err != nil {
		return nil, err
	}
	var sure, doubtful []Package
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		// These may be empty, and stand for others.
		section := filepath.Base(chosen[name].field("Section"))
		isLibrary := section == "libs" || section == "libdevel" || strings.HasSuffix(name, "-dev")
		if isLibrary || slices.Contains(names, name) || slices.Contains(others, name) {
			sure = append(sure, chosen[name].pin())
		} else if !slices.ContainsFunc(a.kept.Packages, func(p Package) bool { return p.Name == name }) {
			doubtful = append(doubtful, chosen[name].pin())
		}
	}
	useful, err := a.withLibraries(doubtful)
	return overridden(slices.Concat(sure, useful), a.kept), err
}

// withLibraries keeps the packages that hold a library, a header or a .pc file. Nothing in the index tells: libraries
// are filed under math, net, oldlibs and many other sections.
func (a *assembly) withLibraries(packages []Package) ([]Package, error) {
	if len(packages) == 0 {
		return nil, nil
	}
	a.Notice(fmt.Sprintf("looking for libraries in the other packages that these depend on (%d)", len(packages)))
	err := a.download(packages)
	if err != nil {
		return nil, err
	}
	const library = `(usr/)?lib(64)?/(.*/)?lib[^/]*\.(a|so[.\d]*)$`
	useful := regexp.MustCompile(`^(usr/include/|` + library + `|.*/pkgconfig/.*\.pc$)`)
	kept, err := iter.MapErr(packages, func(p *Package) ([]Package, error) {
		file, err := a.debs[p.Name].find("data.tar", useful.MatchString)
		if file == nil {
			return nil, unpackError(*p, err)
		}
		return []Package{*p}, nil
	})
	return slices.Concat(kept...), err
}

func unpackError(p Package, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot unpack %s: %w", p, err)
}

// download fetches the packages that are not here yet, and checks their hashes.
func (a *assembly) download(packages []Package) error {
	packages = slices.DeleteFunc(slices.Clone(packages), func(p Package) bool { return a.debs[p.Name] != "" })
	valid := regexp.MustCompile(`^[a-z0-9][a-z0-9+.-]+=[A-Za-z0-9.+~:-]+$`)
	for _, p := range packages {
		if !valid.MatchString(p.String()) {
			return fmt.Errorf("%q is not the name and version of a package", p)
		}
	}
	dir := filepath.Join(a.dir, "debs")
	err := os.MkdirAll(dir, 0o777)
	if err == nil {
		err = a.supplier.download(packages, dir)
	}
	if err != nil {
		return err
	}
	for _, p := range packages {
		path := filepath.Join(dir, p.Name+".deb")
		err = verify(path, "the package "+p.String(), p.SHA256)
		if err != nil {
			return err
		}
		a.debs[p.Name] = deb(path)
	}
	return nil
}

// unpack decompresses several packages at once, but writes them in order, since one may replace another's file.
func (a *assembly) unpack(packages []Package, tree string) error {
	const atOnce = 4
	failure := mergeUsr(tree)
	tasks := stream.New().WithMaxGoroutines(atOnce)
	for _, p := range packages {
		tasks.Go(func() stream.Callback {
			files, err := a.debs[p.Name].files()
			return func() {
				if err == nil && failure == nil {
					err = unpackTar(bytes.NewReader(files), tree)
				}
				failure = errors.Join(failure, unpackError(p, err))
			}
		})
	}
	tasks.Wait()
	return failure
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
func (a *assembly) complete(tree string, packages []Package) error {
	var links []alternative
	for _, p := range packages {
		more, err := a.debs[p.Name].alternatives()
		if err != nil {
			return unpackError(p, err)
		}
		links = append(links, more...)
	}
	if a.platform.Libc == sysroot.Musl {
		// The kernel's headers are filed under glibc's triple.
		headers := "/usr/include/" + a.platform.Target().Triple + "/asm"
		links = append(links, alternative{link: "/usr/include/asm", target: headers})
	}
	return installAlternatives(tree, links)
}
