// Package secret keeps track of text that must be neither shown nor stored: values that a build file takes from the
// environment, and the logins and queries of URLs.
package secret

import (
	"cmp"
	"errors"
	"go/token"
	"maps"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// MinLength is the length of the shortest secret. Shorter text, such as "1" or "gcc", occurs everywhere by chance.
const MinLength = 6

// Mask stands for a secret that has no name.
const Mask = "***"

// Set is the secrets of one build. A nil Set is empty. Its methods may be called from any goroutine.
type Set struct {
	mu       sync.Mutex
	masks    map[string]string
	replacer *strings.Replacer // made when first needed
}

// Add makes value a secret that is shown as mask, in all its forms.
func (s *Set) Add(value, mask string) {
	if s == nil || len(value) < MinLength {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, form := range forms(value) {
		form = strings.TrimSpace(form)
		if len(form) < MinLength || s.masks[form] != "" {
			continue
		}
		if s.masks == nil {
			s.masks = map[string]string{}
		}
		s.masks[form] = mask
		s.replacer = nil
	}
}

// forms are the spellings and parts of a value that gob itself may make of it.
func forms(value string) []string {
	quoted := strconv.Quote(value)
	all := append(strings.Split(value, "\n"), value, quoted[1:len(quoted)-1], path.Clean(value))
	if strings.HasPrefix(value, "-Wl,") {
		all = append(all, strings.Split(value, ",")...)
	}
	name, macro, _ := strings.Cut(strings.TrimPrefix(value, "-D"), "=")
	if token.IsIdentifier(name) {
		all = append(all, macro)
	}
	return append(all, quotedTokens(value)...)
}

// quotedTokens are the pieces of a macro's value, as the compiler's messages would quote them.
func quotedTokens(value string) (quoted []string) {
	endsToken := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(value, endsToken) {
		if word != value {
			quoted = append(quoted, "'"+word+"'")
		}
		// What starts as a number has its suffix quoted, from the first character that is no digit of its base.
		for _, digits := range [...]string{"0123456789", "0123456789abcdefABCDEF"} {
			suffix := strings.TrimLeft(strings.TrimPrefix(word, "0x"), digits)
			if suffix != word && unicode.IsDigit(rune(word[0])) {
				quoted = append(quoted, "'"+suffix+"'")
			}
		}
	}
	return quoted
}

// AddURLs makes secrets of the logins and queries of the URLs in text.
func (s *Set) AddURLs(text string) {
	if !strings.Contains(text, "://") {
		return
	}
	for _, word := range strings.FieldsFunc(text, endsURL) {
		parts := split(word)
		if parts.login == "" && parts.query == "" {
			continue
		}
		user, password, hasPassword := strings.Cut(parts.login, ":")
		pieces := []string{parts.login, parts.query, password}
		if !hasPassword || len(password) < MinLength || password == "x-oauth-basic" {
			pieces = append(pieces, user) // it is the token
		}
		for _, piece := range pieces {
			decoded, _ := url.PathUnescape(piece)
			s.Add(piece, Mask)
			s.Add(decoded, Mask)
		}
		// With what surrounds them, even short ones can be told from other text.
		if parts.login != "" {
			s.Add("://"+parts.login+"@"+parts.place, "://"+Mask+"@"+parts.place)
		}
		if parts.query != "" {
			s.Add(parts.place+"?"+parts.query, parts.place+"?"+Mask)
		}
		if parts.login != "" && parts.query != "" {
			s.Add("://"+parts.login+"@"+parts.place+"?"+parts.query, "://"+Mask+"@"+parts.place+"?"+Mask)
		}
	}
}

// Empty reports whether there is no secret.
func (s *Set) Empty() bool {
	if s == nil {
		return true
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.masks) == 0
}

// In reports whether text holds a secret.
func (s *Set) In(text string) bool {
	if s == nil || len(text) < MinLength {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for value := range s.masks {
		if strings.Contains(text, value) {
			return true
		}
	}
	return false
}

// Hide replaces each secret in text by its mask.
func (s *Set) Hide(text string) string {
	if s.Empty() {
		return text
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.replacer == nil {
		longestFirst := func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) }
		var pairs []string
		for _, value := range slices.SortedFunc(maps.Keys(s.masks), longestFirst) {
			pairs = append(pairs, value, s.masks[value])
		}
		s.replacer = strings.NewReplacer(pairs...)
	}
	return s.replacer.Replace(s.replacer.Replace(text)) // the mask of a URL keeps its path, which may hold another
}

func endsURL(r rune) bool { return r <= ' ' || r == '"' || r == '\'' }

// BlotURLs overwrites the logins and queries of the URLs in a line, and moves nothing.
func BlotURLs(line string) string {
	var out strings.Builder
	for strings.Contains(line, "://") {
		start := strings.Index(line, "://")
		length := strings.IndexFunc(line[start:], endsURL)
		if length < 0 {
			length = len(line) - start
		}
		word := line[start : start+length]
		parts := split(word)
		blotted := []byte(word)
		copy(blotted[len("://"):], strings.Repeat("*", len(parts.login)))
		copy(blotted[len(word)-len(parts.query):], strings.Repeat("*", len(parts.query)))
		out.WriteString(line[:start])
		out.Write(blotted)
		line = line[start+length:]
	}
	return out.String() + line
}

// WithoutURL returns the error of an http.Client's request without its URL or a redirect's, which may be signed.
func WithoutURL(err error) error {
	failed, quotesURL := errors.AsType[*url.Error](err)
	if !quotesURL {
		return err
	}
	if strings.Contains(failed.Err.Error(), "Location header") { // net/http has no type for this one
		return errors.New("it redirects to something that is not a URL")
	}
	return failed.Err
}

// urlParts is "SCHEME://LOGIN@PLACE?QUERY".
type urlParts struct{ scheme, login, place, query string }

// split takes any text, since a URL that net/url refuses may hold a password all the same.
func split(address string) (parts urlParts) {
	scheme, rest, isURL := strings.Cut(address, "://")
	if !isURL {
		return urlParts{place: address}
	}
	parts.scheme = scheme + "://"
	authority, _, _ := strings.Cut(rest, "/")
	at := strings.LastIndexByte(authority, '@')
	_, port, hasPort := strings.Cut(authority[strings.LastIndexByte(authority, ']')+1:], ":")
	if at < 0 && hasPort && strings.Trim(port, "0123456789") != "" {
		at = strings.IndexByte(rest, '@') // a password with a slash that was not escaped
	}
	parts.login = rest[:max(at, 0)]
	parts.place, parts.query, _ = strings.Cut(rest[at+1:], "?")
	return parts
}

// PublicURL returns an address without its login and query. What is not a URL stays as it is.
func PublicURL(address string) string {
	parts := split(address)
	return parts.scheme + parts.place
}
