package download

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gob/config"
	"gob/config/sysroot"
)

// SysrootPin starts the name under which a sysroot's archive is pinned.
const SysrootPin = "platform "

// Cached is a sysroot in the store.
type Cached struct {
	Dir string
	// Sysroot's Platform is here the name of a built-in platform.
	Sysroot
}

// Sysroots lists the sysroots in the store, newest first.
func (s *Store) Sysroots() []Cached {
	parent := filepath.Join(s.Dir, "sysroots")
	entries, _ := os.ReadDir(parent)
	age := func(entry os.DirEntry) int64 {
		info, err := entry.Info()
		if err == nil {
			return -info.ModTime().UnixNano()
		}
		return 0
	}
	slices.SortFunc(entries, func(a, b os.DirEntry) int { return int(age(a) - age(b)) })
	var all []Cached
	for _, entry := range entries {
		dir := filepath.Join(parent, entry.Name())
		lock, err := ReadLock(filepath.Join(dir, manifest), os.ReadFile)
		if err == nil && len(lock.Sysroots) == 1 {
			all = append(all, Cached{dir, lock.Sysroots[0]})
		}
	}
	return all
}

// cxxRequest stands, among the packages that a platform asks for, for those of the C++ library.
const cxxRequest = "c++"

// WithCXX returns a platform whose sysroot has the C++ library too. It is pinned beside the one without.
func WithCXX(p *config.Platform) *config.Platform {
	with := *p
	with.Packages = append(slices.Clip(p.Packages), cxxRequest)
	return &with
}

// PinsCXX reports whether Build.lock has a sysroot with the C++ library for a platform.
func (s *Store) PinsCXX(p *config.Platform) bool {
	_, pinned := s.Lock.sysroot(p.Name, requestedBy(WithCXX(p)))
	return pinned
}

func (c Cached) serves(p *config.Platform) bool {
	return c.Platform == p.String() && slices.Equal(c.Requested, requestedBy(p))
}

func requestedBy(p *config.Platform) []string {
	return slices.Compact(slices.Sorted(slices.Values(p.Packages)))
}

// RemoveSysroots deletes what was downloaded for a platform.
func (s *Store) RemoveSysroots(p *config.Platform) (removed int, err error) {
	var dirs []string
	dir := s.archiveHome(p.SysrootSHA256)
	if p.SysrootURL != "" && sysroot.Exists(dir) {
		dirs = append(dirs, dir)
	}
	for _, cached := range s.Sysroots() {
		if p.SysrootURL == "" && (cached.serves(p) || cached.serves(WithCXX(p))) {
			dirs = append(dirs, cached.Dir)
		}
	}
	for _, dir := range dirs {
		err = s.discard(dir)
		if err != nil {
			return 0, err
		}
		_ = os.Remove(dir + checksumsExtension)
	}
	return len(dirs), nil
}

// pinWithoutCXX is the pin whose versions a first one with the C++ library must keep, or else empty.
func (s *Store) pinWithoutCXX(p *config.Platform, with Sysroot) Sysroot {
	others := slices.DeleteFunc(slices.Clone(with.Requested), func(name string) bool { return name == cxxRequest })
	without, _ := s.Lock.sysroot(p.Name, others)
	if without.Suites != with.Suites {
		return Sysroot{}
	}
	return without
}

// overridden is a sorted list of packages in which a pin's are added, or take the place of their namesakes.
func overridden(packages []Package, pin Sysroot) []Package {
	all := slices.Concat(pin.Packages, packages)
	slices.SortStableFunc(all, func(a, b Package) int { return strings.Compare(a.Name, b.Name) })
	return slices.CompactFunc(all, func(a, b Package) bool { return a.Name == b.Name })
}

// CanSupply reports whether there is anywhere to get the distribution's packages for a platform from.
func (s *Store) CanSupply(p *config.Platform) bool {
	isCached := slices.ContainsFunc(s.Sysroots(), func(c Cached) bool { return c.serves(p) })
	_, pinned := s.Lock.sysroot(p.Name, requestedBy(p))
	return isCached || pinned || len(mirrorOf(p).URLs) > 0 || hasApt()
}

// Sysroot returns the platform's archive, or else a tree made of the distribution's C library and
// the platform's packages: the versions in Build.lock, or else those already in the store, or else
// the mirror's. With fresh it goes to the mirror in any case.
func (s *Store) Sysroot(ctx context.Context, p *config.Platform, fresh bool) (string, error) {
	if p.SysrootURL != "" {
		return s.Archive(ctx, SysrootPin+p.Name, p.SysrootURL, p.SysrootSHA256)
	}
	requested := requestedBy(p)
	pin, pinned := s.Lock.sysroot(p.Name, requested)
	from := mirrorOf(p)
	pinned = pinned && !fresh && (len(p.Mirror.Suites) == 0 || pin.Suites == strings.Join(p.Mirror.Suites, " "))
	if len(from.Suites) == 0 && len(from.URLs) > 0 {
		from.Suites = strings.Fields(pin.Suites)
	}
	if !pinned {
		pin.Suites = strings.Join(from.Suites, " ")
	}
	pin.Platform, pin.Requested = p.String(), requested
	var kept Sysroot
	if !pinned && !fresh {
		kept = s.pinWithoutCXX(p, pin)
	}
	home := ""
	for _, cached := range s.Sysroots() {
		suits := slices.Equal(cached.Packages, pin.Packages)
		if !pinned {
			suits = cached.Suites == pin.Suites && slices.Equal(cached.Packages, overridden(cached.Packages, kept))
		}
		if home == "" && suits && !fresh && cached.serves(p) && s.has(cached.Dir) {
			home, pin.Packages = cached.Dir, cached.Packages
		}
	}
	if home == "" {
		err := s.refuseOffline("the sysroot for " + p.Name)
		if err != nil {
			return "", err
		}
		if len(from.URLs) == 0 && (len(from.Suites) > 0 || !hasApt()) {
			return "", fmt.Errorf("the sysroot for %s needs the URL of a Debian mirror: "+
				"set GOB_MIRROR, or mirror in the platform", p.Name)
		}
		home, err = s.stage(func(scratch string) (string, string, error) {
			a := &assembly{Store: s, ctx: ctx, platform: p, dir: scratch, kept: kept, debs: map[string]deb{}}
			a.supplier = newApt(ctx, s, scratch)
			if len(from.URLs) > 0 {
				a.supplier = &mirror{Store: s, Mirror: from, ctx: ctx, dir: scratch, isPinned: pinned}
			}
			s.Notice(fmt.Sprintf("setting up a sysroot for %s from %s; nothing is installed", p.Name, a.supplier))
			tree, err := a.build(&pin, pinned)
			name := fmt.Sprintf("%s-%.8x", pin.Platform, sha256.Sum256(fmt.Append(nil, pin)))
			return tree, filepath.Join(s.Dir, "sysroots", name), err
		})
		if err != nil {
			return "", err
		}
	}
	s.Lock.unpin(p.Name, slices.Contains(requested, cxxRequest))
	pin.Platform = p.Name
	s.Lock.Sysroots = append(s.Lock.Sysroots, pin)
	return home, nil
}
