// Package netrc finds logins in a .netrc file, as curl and git do.
//
// Many programs share that file, each with its own additions. The libraries for it refuse a whole file for one quoted
// password or one keyword that they do not know.
package netrc

import (
	"cmp"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"strings"
)

// Path is $NETRC, or else .netrc in the home folder.
func Path() string { return cmp.Or(os.Getenv("NETRC"), os.Getenv("HOME")+"/.netrc") }

// Complete returns the login for a host: that of its URL if it has a password, or else the file's first entry for the
// host and that user, or else, with orDefault, its default entry. It is nil if there is none. The file need not exist.
func Complete(path, host string, given *url.Userinfo, orDefault bool) (*url.Userinfo, error) {
	_, hasPassword := given.Password()
	if hasPassword {
		return given, nil
	}
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return given, nil
	}
	user := given.Username()
	found := given
	for _, e := range parse(string(text)) {
		if user != "" && e.login != "" && e.login != user || e.login+e.password == "" {
			continue
		}
		login := url.UserPassword(cmp.Or(e.login, user), e.password)
		if strings.EqualFold(e.machine, host) {
			return login, nil
		}
		if e.isDefault && orDefault && found == given {
			found = login
		}
	}
	return found, err
}

type entry struct {
	machine, login, password string
	isDefault                bool
}

func parse(text string) []entry {
	s := scanner{strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")}
	entries := []entry{{}} // takes what comes before the first machine
	for s.rest != "" {
		last := &entries[len(entries)-1]
		keyword := strings.ToLower(s.token())
		switch keyword {
		case "machine":
			entries = append(entries, entry{machine: s.token()})
		case "default":
			entries = append(entries, entry{isDefault: true})
		case "login", "user":
			last.login = s.token()
		case "password", "passwd":
			last.password = s.token()
		case "account", "port", "protocol":
			s.token()
		case "macdef":
			_, s.rest, _ = strings.Cut(s.rest, "\n\n")
		default:
			if strings.HasPrefix(keyword, "#") {
				_, s.rest, _ = strings.Cut(s.rest, "\n")
			}
		}
	}
	return entries[1:]
}

type scanner struct{ rest string }

// token returns the next word, or the text between double quotes, in which a backslash escapes.
func (s *scanner) token() string {
	const blanks = " \t\r\n"
	s.rest = strings.TrimLeft(s.rest, blanks)
	if !strings.HasPrefix(s.rest, `"`) {
		end := strings.IndexAny(s.rest, blanks)
		if end < 0 {
			end = len(s.rest)
		}
		word := s.rest[:end]
		s.rest = s.rest[end:]
		return word
	}
	var word []byte
	at := 1
	for ; at < len(s.rest) && s.rest[at] != '"' && s.rest[at] != '\n'; at++ {
		c := s.rest[at]
		if c == '\\' && at+1 < len(s.rest) {
			at++
			c = cmp.Or(map[byte]byte{'n': '\n', 'r': '\r', 't': '\t'}[s.rest[at]], s.rest[at])
		}
		word = append(word, c)
	}
	s.rest = s.rest[min(at+1, len(s.rest)):]
	return string(word)
}
