package lexer

import (
	"bytes"

	"github.com/zeebo/xxh3"
)

// Fingerprint hashes a source file so that editing, adding or removing a comment
// changes nothing unless it moves a token to another line. Files with the same
// fingerprint have the same tokens on the same lines in every dialect; where
// dialects could disagree on what is a comment, every byte counts.
//
// It says nothing about a file read by #embed, or about diagnostics, which quote comments.
func Fingerprint(contents []byte) [16]byte {
	code := bytes.NewBuffer(make([]byte, 0, len(contents)))
	text, err := Normalize(contents, false)
	if err != nil || !writeOutsideComments(code, text) {
		return xxh3.Hash128Seed(contents, 1).Bytes()
	}
	// Lines after the last token move nothing, unless a backslash splices them.
	kept := code.Bytes()
	if !endsInBackslash(kept) {
		kept = bytes.TrimRight(kept, "\n")
	}
	return xxh3.Hash128(kept).Bytes()
}

// PlainlyDiffer reports whether two versions of a file have different fingerprints, if the text around the first
// change shows it. That spares a large file's edit the scanning of the whole. A wrong yes would only cost a compile.
func PlainlyDiffer(old, new []byte) bool {
	const step, reach = 256, 8 << 10
	same := 0
	for same+step <= min(len(old), len(new)) && bytes.Equal(old[same:same+step], new[same:same+step]) {
		same += step
	}
	// No comment is open after one that ends its line.
	start := 0
	for end := same; end > 0 && start == 0; {
		end = bytes.LastIndex(old[:end], []byte("*/"))
		if end >= 0 && (at(old, end+2) == '\n' || at(old, end+2) == '\r') && at(old, end-1) != '/' {
			start = end + 2
		}
	}
	between := old[start:same]
	if !bytes.Contains(between, []byte("/*")) {
		line := bytes.LastIndexByte(between, '\n')
		if line > 0 && !endsInBackslash(between[:line]) {
			start += line
		}
	}
	var code [2]bytes.Buffer
	for i, text := range [...][]byte{old[start:], new[start:]} {
		text = text[:min(len(text), same-start+reach)]
		text = text[:bytes.LastIndexByte(text, '\n')+1]
		opened := bytes.LastIndex(text, []byte("/*"))
		if opened > bytes.LastIndex(text, []byte("*/")) {
			text = text[:bytes.LastIndexByte(text[:opened], '\n')+1]
		}
		text, err := Normalize(text, false)
		if err != nil || !writeOutsideComments(&code[i], text) {
			return false
		}
	}
	a, b := bytes.TrimRight(code[0].Bytes(), "\n"), bytes.TrimRight(code[1].Bytes(), "\n")
	return !bytes.HasPrefix(a, b) && !bytes.HasPrefix(b, a)
}

func endsInBackslash(text []byte) bool {
	return bytes.HasSuffix(bytes.TrimRight(text, " \t\v\f\x00\n"), []byte{'\\'})
}

// Normalized text holds no carriage return, so these cannot be mistaken for it.
const (
	verbatim       = "\rv"
	commentNewline = "\rn" // unlike a plain one, it does not end a directive
)

// writeOutsideComments returns false if the comments depend on the dialect.
func writeOutsideComments(code *bytes.Buffer, text []byte) bool {
	if bytes.Contains(text, []byte("??/")) || bytes.Contains(text, []byte("??'")) {
		return false
	}
	var plain Lexer
	plain.Reset(&Rules{}, text, 0)
	written, blankTo := 0, 0
	for i := nextLandmark(text, 0); i < len(text); i = nextLandmark(text, i) {
		switch text[i] {
		case '"', '\'':
			if mayContinueToken(text, i) {
				return false
			}
			_, _, i = plain.delimit(i)
		case '/':
			end, terminated := commentEnd(text, i)
			if end == i {
				i++
				continue
			}
			if !terminated || bytes.HasPrefix(text[i:], []byte("//*")) || mayBeInHeaderName(text[written:i]) {
				return false
			}
			if mayAnnounceFallthrough(text[i:end]) {
				i = end
				continue
			}
			first := startsLine(text, i, blankTo)
			for end < len(text) && isBlank(text[end]) {
				end++
			}
			writeComment(code, text[written:i], bytes.Count(text[i:end], []byte{'\n'}), first, at(text, end) == '\n')
			if first {
				blankTo = end
			}
			written, i = end, end
		default:
			i++
		}
	}
	code.Write(text[written:])
	return true
}

// mayAnnounceFallthrough reports whether -Wimplicit-fallthrough could read a comment, which then counts as code.
func mayAnnounceFallthrough(comment []byte) bool {
	_, rest, found := bytes.Cut(bytes.ToLower(comment), []byte("fall"))
	return found && bytes.Contains(rest, []byte("thr"))
}

// writeComment writes the text before a comment, and all that matters of the comment itself.
func writeComment(code *bytes.Buffer, before []byte, newlines int, firstOnLine, lastOnLine bool) {
	before = bytes.TrimRight(before, " \t")
	code.Write(before)
	// A comment keeps a backslash from splicing, and a splice before it from ending the line.
	plain := !endsInBackslash(before)
	newline := commentNewline
	if plain && (firstOnLine || lastOnLine && newlines == 0) {
		newline = "\n"
	} else {
		code.WriteString(" ")
		if !plain {
			code.WriteString(verbatim)
		}
	}
	for range newlines {
		code.WriteString(newline)
	}
}

// mayContinueToken reports whether the quote text[i] could belong to a raw string or be a digit separator.
func mayContinueToken(text []byte, i int) bool {
	start := i
	for start > 0 && (isAlphanumeric(text[start-1]) || text[start-1] == '.' || text[start-1] >= 0x80) {
		start--
	}
	splice := spliceBefore(text, start)
	if splice < start && !endsWord[at(text, splice-1)] {
		return true
	}
	word := string(text[start:i])
	if text[i] == '"' {
		return word != "" && word[len(word)-1] == 'R'
	}
	return word != "" && word != "L" && word != "u" && word != "U" && word != "u8"
}

// mayBeInHeaderName reports whether the text so far leaves a directive's <...> open.
func mayBeInHeaderName(before []byte) bool {
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return bytes.LastIndexByte(line, '<') > bytes.LastIndexByte(line, '>') &&
		(bytes.Contains(line, []byte("include")) || bytes.Contains(line, []byte("embed")) ||
			bytes.Contains(line, []byte("import")))
}
