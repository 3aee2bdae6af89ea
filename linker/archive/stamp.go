package archive

import (
	"fmt"
	"io/fs"
	"strconv"
	"strings"
)

// Stamp is the time, owner, group and mode of a member, as its header spells them. The zero value is the fixed stamp
// of a reproducible archive.
type Stamp string

const (
	fixedStamp Stamp = "0           0     0     644     "
	indexStamp Stamp = "0           0     0     0       "
	maxID            = 999_999
)

// NewStamp describes a file. An owner that does not fit its field is recorded as root.
func NewStamp(seconds int64, owner, group uint32, mode fs.FileMode) Stamp {
	if owner > maxID || group > maxID {
		owner, group = 0, 0
	}
	const regularFile = 0o100000
	return Stamp(fmt.Sprintf("%-12d%-6d%-6d%-8o", max(seconds, 0), owner, group, regularFile|uint32(mode.Perm())))
}

// number reads a field, which some tools leave blank.
func (s Stamp) number(start, end, base int) int64 {
	if s == "" {
		s = fixedStamp
	}
	n, _ := strconv.ParseInt(strings.TrimSpace(string(s[start:end])), base, 64)
	return n
}

// Seconds is the time of modification, since 1970.
func (s Stamp) Seconds() int64 { return s.number(0, 12, 10) }

// Owners are the numbers of the user and the group.
func (s Stamp) Owners() (user, group int64) { return s.number(12, 18, 10), s.number(18, 24, 10) }

// Mode is the permissions.
func (s Stamp) Mode() fs.FileMode { return fs.FileMode(s.number(24, 32, 8)).Perm() }
