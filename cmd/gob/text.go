package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"time"

	"golang.org/x/term"
)

func printNotice(message string) { fmt.Fprintln(os.Stderr, "gob: "+message) }

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func withoutColour(text string) string {
	if !strings.Contains(text, "\x1b") {
		return text
	}
	return regexp.MustCompile("\x1b\\[[0-9;]*[mK]").ReplaceAllString(text, "")
}

func seconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1e6 }

func formatDuration(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%d ms", max(1, d.Milliseconds()))
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}

func formatSize(bytes int64) string {
	size, unit := float64(bytes), 0
	for ; size >= 1024 && unit < 4; unit++ {
		size /= 1024
	}
	return fmt.Sprintf("%.4g %s", size, []string{"B", "KiB", "MiB", "GiB", "TiB"}[unit])
}

// terminal says whether standard error is a terminal that can redraw a line, and whether to use colour there.
func terminal() (redraws, colour bool) {
	redraws = term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb"
	return redraws, redraws && os.Getenv("NO_COLOR") == ""
}
