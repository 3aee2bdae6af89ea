package download

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"gob/config"
	"gob/config/sysroot"
)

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
		suits := !fresh && cached.serves(p) && (!pinned || slices.Equal(cached.Packages, pin.Packages))
		if home == "" && suits && s.has(cached.Dir) {
			home, pin = cached.Dir, cached.Sysroot
		}
	}
	if home == "" {
		err := s.refuseOffline("the sysroot for " + p.Name)
		if err != nil {
			return "", err
		}
		if !HasApt() {
			return "",
				fmt.Errorf("packages need apt, which this machine lacks: "+
					"set sysroot or sysroot_url in platform %q instead", p.Name)
		}
		home, err = s.stage(func(scratch string) (string, string, error) {
			s.Notice(fmt.Sprintf("setting up a sysroot for %s from this machine's apt mirror; nothing is installed",
				p.Name))
			a := &apt{runner: runner{s, ctx, scratch + "/debs", []string{scratch}}, dir: scratch, platform: p}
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
