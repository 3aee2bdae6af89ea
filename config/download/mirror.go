package download

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/mikelolasagasti/xz"
	"github.com/sourcegraph/conc/iter"

	"gob/compiler/target"
	"gob/config"
)

// mirrorOf completes a platform's mirror from the environment, which wins: it knows what this machine can reach. The
// suites decide what is built, so there the platform wins.
func mirrorOf(p *config.Platform) config.Mirror {
	m := p.Mirror
	urls := strings.Fields(os.Getenv("GOB_MIRROR"))
	if len(urls) > 0 {
		m.URLs = urls
	}
	m.Key = cmp.Or(os.Getenv("GOB_MIRROR_KEY"), m.Key)
	if len(m.Suites) == 0 && len(m.URLs) > 0 {
		m.Suites = strings.Fields(os.Getenv("GOB_MIRROR_SUITES"))
	}
	return m
}

// mirror is the supplier that reads a Debian archive itself. Trust runs from the key to a suite's Release file, from
// its hashes to the indexes, and from theirs to the packages. Pinned packages have their own hashes, so for them an
// index only says where they lie, and no key is needed.
type mirror struct {
	*Store
	config.Mirror
	ctx      context.Context
	dir      string
	isPinned bool
	keys     keyring
	releases []*release
	arch     target.Arch
	packages index
}

func (m *mirror) String() string {
	return "the mirror " + strings.Join(config.Mapped(m.URLs, m.shown), ", ")
}

// fetch saves what an address holds. An error is fs.ErrNotExist if the server has no such file.
func (m *mirror) fetch(address, path string) error {
	err := m.save(m.ctx, address, path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		err = errors.New(m.Secrets.Hide(err.Error()))
	}
	if err != nil {
		return fmt.Errorf("cannot download %s: %w", m.shown(address), err)
	}
	return nil
}

func (m *mirror) read(address string) ([]byte, error) {
	file := filepath.Join(m.dir, "metadata")
	err := m.fetch(address, file)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}

// loadKeys leaves them nil if none are named, and none are needed.
func (m *mirror) loadKeys() (err error) {
	if m.Key != "" {
		m.keys, err = readKeyring(m.Key)
	} else if !m.isPinned {
		err = fmt.Errorf("%s needs its signing key until %s pins the packages: "+
			"name that file with mirror_key in the platform, or with GOB_MIRROR_KEY", m, LockFile)
	}
	return err
}

// findRelease reads a suite at the first address that has it.
func (m *mirror) findRelease(suite string) (r *release, err error) {
	for _, address := range m.URLs {
		r, err = m.readRelease(strings.TrimRight(address, "/")+"/", suite)
		if !errors.Is(err, fs.ErrNotExist) {
			return r, err
		}
	}
	return nil, fmt.Errorf("%s has no suite %q: name others with mirror_suites in the platform, "+
		"or with GOB_MIRROR_SUITES\n%w", m, suite, err)
}

func (m *mirror) loadReleases() error {
	if m.releases != nil {
		return nil
	}
	err := m.loadKeys()
	if err != nil {
		return err
	}
	suites := m.Suites
	if len(suites) == 0 {
		suites = []string{"stable"}
	}
	for _, suite := range suites {
		r, err := m.findRelease(suite)
		if err != nil {
			return err
		}
		m.releases = append(m.releases, r)
	}
	return nil
}

func (m *mirror) serves(arch target.Arch) (bool, error) {
	err := m.loadReleases()
	return slices.ContainsFunc(m.releases, func(r *release) bool { return len(r.indexes(arch.String())) > 0 }), err
}

func (m *mirror) open(arch target.Arch) error {
	m.arch = arch
	if m.isPinned && len(m.Suites) == 0 {
		return m.loadKeys() // download looks for the suites
	}
	isServed, err := m.serves(arch)
	if err == nil && !isServed {
		err = fmt.Errorf("%s has no packages for %s", m, arch)
	}
	for _, r := range m.releases {
		if err == nil {
			err = m.addIndexes(r)
		}
	}
	return err
}

// searchSuites reads Debian's usual suites until they list the packages, for a pin that was made through apt and so
// names none.
func (m *mirror) searchSuites(packages []Package) error {
	isUnlisted := func(p Package) bool { return m.packages.find(p) == nil }
	var absent error
	for _, suite := range []string{"stable", "oldstable", "stable-security", "oldstable-security", "testing"} {
		if !slices.ContainsFunc(packages, isUnlisted) {
			break
		}
		r, err := m.findRelease(suite)
		if err == nil {
			err = m.addIndexes(r)
		}
		if errors.Is(err, fs.ErrNotExist) {
			absent = cmp.Or(absent, err)
		} else if err != nil {
			return err
		}
	}
	if m.packages.versions == nil {
		return absent
	}
	return nil
}

func (m *mirror) addIndexes(r *release) error {
	names := r.indexes(m.arch.String())
	// Unless an archive says otherwise, each architecture's index repeats the packages that are for all.
	isApart := slices.Contains(strings.Fields(r.field("Architectures")), "all")
	if isApart && r.field("No-Support-for-Architecture-all") == "" {
		names = append(names, r.indexes("all")...)
	}
	for _, name := range slices.Compact(names) {
		text, err := m.readIndex(r, name)
		// A mirror may carry only some of the components that the Release file lists.
		if errors.Is(err, fs.ErrNotExist) && strings.Contains(name, "/") && !strings.HasPrefix(name, "main/") {
			continue
		} else if err != nil {
			return err
		}
		m.packages.add(text, r.archive)
	}
	return nil
}

// readIndex takes the first form of a Packages file that is there. gzip's is much the quickest to decompress.
func (m *mirror) readIndex(r *release, name string) (string, error) {
	var err error
	for _, extension := range []string{".gz", ".xz", ""} {
		sum := r.sums[name+extension]
		if sum == "" {
			continue
		}
		var data []byte
		address := r.folder + name + extension
		err = fs.ErrNotExist
		if r.field("Acquire-By-Hash") == "yes" { // under that name no cache or update can have another version
			data, err = m.read(r.folder + path.Join(path.Dir(name), "by-hash/SHA256", sum))
		}
		if errors.Is(err, fs.ErrNotExist) {
			data, err = m.read(address)
		}
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err == nil {
			err = verifyStream(bytes.NewReader(data), m.shown(address), sum)
		}
		if err != nil {
			return "", err
		}
		text, err := decompressIndex(data, extension)
		if err != nil {
			return "", fmt.Errorf("cannot read %s: %w", m.shown(address), err)
		}
		return text, nil
	}
	return "", err
}

func decompressIndex(data []byte, extension string) (_ string, err error) {
	var reader io.Reader = bytes.NewReader(data)
	switch extension {
	case ".gz":
		reader, err = gzip.NewReader(reader)
	case ".xz":
		reader, err = xz.NewReader(reader, maxWindow)
	}
	var text strings.Builder
	if err == nil {
		_, err = io.Copy(&text, reader)
	}
	return text.String(), err
}

func (m *mirror) index() (*index, error) { return &m.packages, nil }

func (m *mirror) download(packages []Package, dir string) error {
	if m.releases == nil {
		err := m.searchSuites(packages)
		if err != nil {
			return err
		}
	}
	const connections = 6
	failures := iter.Mapper[Package, error]{MaxGoroutines: connections}.Map(packages, func(p *Package) error {
		for _, address := range m.addresses(*p) {
			err := m.fetch(address, filepath.Join(dir, p.Name+".deb"))
			if !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
		return fmt.Errorf("%s lacks the package %s", m, p)
	})
	return cmp.Or(failures...)
}

// addresses are where a package may be. A version that no index here lists may be in the pool all the same, beside
// the current one: for another suite, or because it was replaced only lately.
func (m *mirror) addresses(p Package) []string {
	listed := m.packages.find(p)
	if listed != nil {
		return []string{listed.base + escapePath(path.Clean(listed.field("Filename")))}
	}
	guesses := map[string]bool{}
	for _, e := range m.packages.versions[p.Name] {
		withoutEpoch := p.Version[strings.IndexByte(p.Version, ':')+1:]
		file := path.Join(path.Dir(e.field("Filename")), p.Name+"_"+withoutEpoch+"_"+e.field("Architecture")+".deb")
		for _, address := range m.URLs {
			archive := strings.TrimRight(address, "/") + "/"
			guesses[archive+escapePath(file)] = true
			// The security archive has the same layout, one folder down.
			guesses[archive+escapePath(strings.Replace(file, "pool/", "pool/updates/", 1))] = true
		}
	}
	return slices.Sorted(maps.Keys(guesses))
}

// escapePath also escapes plus signs, as apt does, since some stores take them for spaces.
func escapePath(file string) string {
	return strings.ReplaceAll((&url.URL{Path: file}).EscapedPath(), "+", "%2B")
}
