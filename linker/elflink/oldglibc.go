package elflink

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gob/linker/elf"
	"gob/linker/options"
)

// glibc keeps every version of every symbol, so a new one holds the interface of each older release. A link for an
// older release sees each of glibc's libraries through a view: later versions are withheld, and a bare name means the
// newest that is left. Functions that have since moved into libc.so.6 are offered by further views, named after the
// libraries that had them, since loaders before 2.30 insist on finding a symbol in the file that its version names.

const (
	// librariesMerged is the release from which libc.so.6 has all of libpthread, libdl and their kin.
	librariesMerged options.GlibcRelease = 34
	// firstMove is the release in which functions began to move there under new versions.
	firstMove options.GlibcRelease = 32
	// lastAudited is the newest release whose new versions are all known to keep the old ones' types and constants.
	lastAudited options.GlibcRelease = 41
	// never is later than every release.
	never options.GlibcRelease = 1 << 16

	libcSoname    = "libc.so.6"
	threadsSoname = "libpthread.so.0"
)

// formerHomes gives the prefixes of the names that moved out of each library.
var formerHomes = [...]struct{ soname, prefixes string }{
	{threadsSoname, "pthread_ _pthread_ __pthread_ sem_ thrd_ mtx_ cnd_ tss_ call_once"},
	{"libdl.so.2", "dl"},
	{"librt.so.1", "aio_ lio_ mq_ __mq_ shm_ timer_"},
	{"libutil.so.1", "forkpty openpty login logout logwtmp"},
	{"libanl.so.1", "gai_ getaddrinfo_a"},
	{"libresolv.so.2", "ns_name_ __res_ __dn_"},
	{"libm.so.6", "__isnanf128"},
}

// versionsOfName are the definitions of one name in a library, as indices of its symbols, oldest first.
type versionsOfName struct {
	*elf.Library
	name    string
	indices []uint32
}

// narrowToOldGlibc hides from a library what the oldest glibc lacks, and adds the views that go with it.
func (set *inputSet) narrowToOldGlibc(lib *library) {
	isGlibcs := func(version string) bool { return options.ReleaseOfVersion(version) != 0 }
	if lib.Soname != "libgcc_s.so.1" && !slices.ContainsFunc(lib.Versions(), isGlibcs) {
		return
	}
	offers := map[string][]elf.Offer{lib.Soname: make([]elf.Offer, len(lib.Syms))}
	for _, v := range versionsByName(lib.Library) {
		home := v.home(set.OldestGlibc)
		if offers[home] == nil {
			offers[home] = make([]elf.Offer, len(lib.Syms))
		}
		firstUsable := v.offer(set.OldestGlibc, offers[home], home != lib.Soname)
		if firstUsable > set.OldestGlibc && firstUsable != never {
			set.tooNew[v.name] = firstUsable
		}
	}
	whole := lib.Library
	lib.Library = whole.Offering(lib.Soname, offers[lib.Soname])
	for _, home := range formerHomes {
		if home.soname == lib.Soname || offers[home.soname] == nil {
			continue
		}
		set.libraries = append(set.libraries, &library{
			Library: whole.Offering(home.soname, offers[home.soname]), path: lib.path, position: lib.position,
			// Without it, an old libc.so.6 has locks that do nothing and a pthread_self that gives zero.
			asNeeded: home.soname != threadsSoname, indirect: lib.indirect, isFormerHome: true,
		})
	}
}

func versionsByName(lib *elf.Library) (all []versionsOfName) {
	places := make(map[string]int, len(lib.Syms))
	for i := range uint32(len(lib.Syms)) {
		if !lib.Syms[i].Defined() {
			continue
		}
		name := lib.SymName(i)
		place, isKnown := places[name]
		if !isKnown {
			place = len(all)
			places[name] = place
			all = append(all, versionsOfName{Library: lib, name: name})
		}
		all[place].indices = append(all[place].indices, i)
	}
	for _, v := range all {
		slices.SortFunc(v.indices, func(a, b uint32) int {
			return cmp.Or(cmp.Compare(v.release(a), v.release(b)), cmp.Compare(v.VersionName(a), v.VersionName(b)))
		})
	}
	return all
}

// release is the first glibc whose systems can be relied on to have a definition, or zero for any.
func (v versionsOfName) release(index uint32) options.GlibcRelease {
	const gccOfOldestGlibc = 4
	version := v.VersionName(index)
	gcc, isGCCs := strings.CutPrefix(version, "GCC_")
	switch {
	case isGCCs:
		digits, _, _ := strings.Cut(gcc, ".")
		major, _ := strconv.Atoi(digits)
		if major > gccOfOldestGlibc {
			return never // the runtime supplies it instead
		}
	case strings.HasPrefix(version, "XCRYPT_") && len(v.indices) > 1:
		return never // libxcrypt has replaced glibc's libcrypt, whose versions it keeps
	}
	return options.ReleaseOfVersion(version)
}

// home is the soname of the library that had the name in a release.
func (v versionsOfName) home(oldest options.GlibcRelease) string {
	if v.Soname != libcSoname || oldest >= librariesMerged {
		return v.Soname
	}
	newest := v.indices[len(v.indices)-1]
	hasMoved := v.release(newest) > oldest && v.release(newest) >= firstMove && v.release(newest) <= librariesMerged
	// The resolver's functions lost their underscores as they moved, which left the old names with no default.
	isResolvers := !v.IsDefault(newest) && (strings.HasPrefix(v.name, "__res_") || strings.HasPrefix(v.name, "__dn_"))
	if !hasMoved && !isResolvers {
		return v.Soname
	}
	for _, home := range formerHomes {
		for prefix := range strings.FieldsSeq(home.prefixes) {
			if strings.HasPrefix(v.name, prefix) {
				return home.soname
			}
		}
	}
	return v.Soname
}

// offer marks what a release has of the name. If its bare name has a meaning now, the result is the first release
// that gives it the same.
func (v versionsOfName) offer(oldest options.GlibcRelease, offers []elf.Offer, hasMoved bool) options.GlibcRelease {
	current := v.indices[len(v.indices)-1]
	hasDefault := hasMoved
	for _, i := range v.indices {
		if v.IsDefault(i) {
			current, hasDefault = i, true
		}
	}
	var chosen uint32
	var first options.GlibcRelease
	for _, i := range v.indices {
		isUsable := hasDefault && v.standsFor(i, current)
		if isUsable {
			first = cmp.Or(first, v.release(i))
		}
		if v.release(i) > oldest {
			continue
		}
		offers[i] = elf.ByVersion
		if isUsable && chosen != current {
			chosen = i
		}
	}
	if chosen != 0 {
		offers[chosen] = elf.ByDefault
		return 0
	}
	return first
}

// standsFor reports whether code that was compiled for the current definition may call an older one.
func (v versionsOfName) standsFor(old, current uint32) bool {
	hasPrefix := func(prefix string) bool { return strings.HasPrefix(v.name, prefix) }
	switch {
	case old == current:
		return true
	case v.name == "__libc_start_main":
		return false // it ran no constructors, which the runtime's stand-in sees to
	case v.Syms[old].Value == v.Syms[current].Value:
		return true
	case v.Soname == "libm.so.6":
		// These changed their types. The rest only stopped calling matherr.
		return !slices.ContainsFunc([]string{"totalorder", "fromfp", "ufromfp"}, hasPrefix)
	}
	return v.Soname != libcSoname || v.release(current) <= lastAudited
}

// lackingInOldGlibc explains an undefined name that a later glibc has, or gives "".
func (sn *session) lackingInOldGlibc(name string) string {
	first := sn.tooNew[name]
	if first == 0 {
		return ""
	}
	return fmt.Sprintf("glibc has it from version %s, and this must run on %s", first, sn.OldestGlibc)
}

// privateStandIn is the runtime's name for a function that is too new, if gcc's own libraries are what wants it, or
// else "". They were configured for the new glibc. To any other code, and so to a configure check, it stays missing.
func (sn *session) privateStandIn(user *objectFile, name string) string {
	wanted := []string{
		"__cxa_thread_atexit_impl", "__isoc23_strtoul", "_dl_find_object", "arc4random", "getentropy", "strfromf128",
	}
	libraries := []string{"libgcc_eh.a", "libstdc++.a", "libsupc++.a"}
	isGCCs := slices.Contains(libraries, filepath.Base(user.path))
	if !isGCCs || sn.tooNew[name] == 0 || !slices.Contains(wanted, name) {
		return ""
	}
	return "__gob_" + strings.TrimLeft(name, "_")
}
