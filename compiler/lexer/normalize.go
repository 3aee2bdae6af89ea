package lexer

import (
	"bytes"
	"errors"
	"strings"
)

// ErrWideEncoding refuses a file saved as UTF-16 or UTF-32.
var ErrWideEncoding = errors.New("the file is saved as UTF-16 or UTF-32; save it as UTF-8")

// Normalize performs translation phase 1: it drops a byte-order mark, makes every
// line end "\n" and, if asked, replaces trigraphs. It copies data only to change it.
func Normalize(data []byte, trigraphs bool) ([]byte, error) {
	if isWide(data) {
		return nil, ErrWideEncoding
	}
	data = bytes.TrimPrefix(data, []byte("\xef\xbb\xbf"))
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	if trigraphs && bytes.Contains(data, []byte("??")) {
		replacer := strings.NewReplacer("??=", "#", "??(", "[", "??/", `\`, "??)", "]", "??'",
			"^", "??<", "{", "??!", "|", "??>", "}", "??-", "~")
		data = []byte(replacer.Replace(string(data)))
	}
	return data, nil
}

// isWide looks for a byte-order mark, or for the zero bytes of two wide ASCII characters.
func isWide(data []byte) bool {
	if bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) {
		return true
	}
	return len(data) >= 4 && bytes.Count(data[:4], []byte{0}) >= 2
}

// Unsplice performs translation phase 2 on normalized text. It copies text only to change it.
func Unsplice(text []byte) []byte {
	var joined []byte
	done := 0
	for at := nextSplice(text, 0, len(text)); at < len(text); at = nextSplice(text, done, len(text)) {
		joined = append(joined, text[done:at]...)
		done = skipSplices(text, at)
	}
	if done == 0 {
		return text
	}
	return append(joined, text[done:]...)
}
