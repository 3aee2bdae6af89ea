package ninja

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

// status prints progress as ninja does, since editors and CMake read it.
type status struct {
	out, errors    *os.File
	format         string
	verbose, quiet bool
	overwrite      bool // on a terminal each status line replaces the last
	colour         bool
	began          time.Time

	mu                       sync.Mutex
	total, started, finished int
	midLine                  bool
	held                     *bytes.Buffer // what waits while a console edge has the terminal
}

func newStatus(s *settings) *status {
	terminal := term.IsTerminal(int(s.stdout.Fd())) && os.Getenv("TERM") != "dumb"
	format, set := os.LookupEnv("NINJA_STATUS")
	if !set {
		format = "[%f/%t] "
	}
	return &status{out: s.stdout, errors: s.stderr, format: format, verbose: s.verbose,
		quiet: s.quiet, began: time.Now(),
		overwrite: terminal && !s.verbose, colour: terminal || cmp.Or(os.Getenv("CLICOLOR_FORCE"), "0") != "0"}
}

func (p *status) expect(edges int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.total += edges
}

func (p *status) busy() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.started > p.finished
}

func (p *status) write(text string) {
	if p.held != nil {
		p.held.WriteString(text)
	} else if text != "" {
		_, _ = io.WriteString(p.out, text)
	}
}

func (p *status) endLine() {
	if p.midLine {
		p.midLine = false
		p.write("\n")
	}
}

// note prints a line on standard error.
func (p *status) note(line string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.endLine()
	fmt.Fprintln(p.errors, line)
}

// close ends the last status line.
func (p *status) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.endLine()
}

func (p *status) start(s *step) time.Time {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.started++
	if isConsole(s.Edge) {
		p.printLine(s)
		p.endLine()
		p.held = &bytes.Buffer{}
	} else if p.overwrite && p.held == nil {
		p.printLine(s)
	}
	return time.Now()
}

func (p *status) finish(s *step, output []byte, failed bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.finished++
	if isConsole(s.Edge) {
		held := p.held.String()
		p.held = nil
		p.write(held)
	} else {
		p.printLine(s)
	}
	if failed {
		p.endLine()
		var names strings.Builder
		for _, n := range s.Outputs {
			names.WriteString(n.Path + " ")
		}
		p.write(fmt.Sprintf("FAILED: %s\n%s\n", &names, s.Get("command")))
	}
	text := string(output)
	if text != "" {
		p.endLine()
		if !p.colour {
			text = withoutColour(text)
		}
		p.write(strings.TrimSuffix(text, "\n") + "\n")
	}
}

func (p *status) printLine(s *step) {
	if p.quiet {
		return
	}
	line := s.Get("description")
	if p.verbose || line == "" {
		line = s.Get("command")
	}
	line = p.progress() + line
	if !p.overwrite {
		p.write(line + "\n")
		return
	}
	width, _, err := term.GetSize(int(p.out.Fd()))
	if err == nil && width > 4 {
		runes, half := []rune(line), (width-3)/2
		if len(runes) > width {
			line = string(runes[:half]) + "..." + string(runes[len(runes)-half:])
		}
	}
	p.midLine = true
	p.write("\r" + line + "\x1b[K")
}

// progress expands NINJA_STATUS.
func (p *status) progress() string {
	var out strings.Builder
	for rest := p.format; ; rest = rest[1:] {
		var before string
		before, rest, _ = strings.Cut(rest, "%")
		out.WriteString(before)
		if rest == "" {
			return out.String()
		}
		seconds := time.Since(p.began).Seconds()
		switch rest[0] {
		case 's':
			fmt.Fprint(&out, p.started)
		case 't':
			fmt.Fprint(&out, p.total)
		case 'f':
			fmt.Fprint(&out, p.finished)
		case 'r':
			fmt.Fprint(&out, max(1, p.started-p.finished))
		case 'u':
			fmt.Fprint(&out, p.total-p.started)
		case 'p', 'P':
			fmt.Fprintf(&out, "%3d%%", 100*p.finished/p.total)
		case 'o', 'c':
			fmt.Fprintf(&out, "%.1f", float64(p.finished)/seconds)
		case 'e':
			fmt.Fprintf(&out, "%.3f", seconds)
		case 'w':
			out.WriteString(clockTime(seconds))
		case 'E', 'W':
			out.WriteString(p.timeLeft(seconds, rest[0] == 'W'))
		default:
			out.WriteByte(rest[0])
		}
	}
}

// timeLeft supposes that the remaining edges finish at the rate of those so far.
func (p *status) timeLeft(elapsed float64, asClock bool) string {
	if p.finished == 0 {
		return "?"
	}
	seconds := elapsed * float64(p.total-p.finished) / float64(p.finished)
	if asClock {
		return clockTime(seconds)
	}
	return fmt.Sprintf("%.3f", seconds)
}

func clockTime(seconds float64) string {
	s := int(seconds)
	return strings.TrimPrefix(fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60), "0:")
}

// withoutColour removes the escape sequences that compilers are told to write whatever their output is.
func withoutColour(text string) string {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, "\x1b[")
		end := strings.IndexFunc(after, func(r rune) bool { return r >= '@' })
		out.WriteString(before)
		if !found || end < 0 {
			return out.String()
		}
		text = after[end+1:]
	}
}
