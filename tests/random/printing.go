package random

import (
	"fmt"
	"strings"
)

// Printing calls the printf family with formats that the optimiser turns into puts, fputs, putchar or fputc, and with
// near misses that it must leave. A program's result is a hash of what reached each stream.
var Printing = Generator{
	Name: "printing", Level: "-O0", Batch: 250, layout: oneFile(printingPrelude), write: writePrinting,
}

// glibc lets a program assign to stdout. The fortified functions are named outright, as its headers would call them.
const printingPrelude = `
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
int __printf_chk(int, const char *, ...), __fprintf_chk(FILE *, int, const char *, ...);
int __vprintf_chk(int, const char *, va_list), __vfprintf_chk(FILE *, int, const char *, va_list);
FILE *other;
u64 effects;
static inline void say(const char *format, const char *text) { printf(format, text); }
static inline int tell(FILE *stream, const char *format, const char *text) { return fprintf(stream, format, text); }
NOINLINE u64 capture(u64 (*function)(int, const char *)) {
  static const char *const texts[] = {"", "x", "100%d\n", "\377\n\n"};
  FILE *real = stdout;
  char *printed[2];
  size_t length[2];
  u64 h = effects = 0;
  stdout = open_memstream(&printed[0], &length[0]);
  other = open_memstream(&printed[1], &length[1]);
  for (int i = 0; i < 4; i++) MIX(function(i * 107, texts[i]));
  fclose(stdout), fclose(other);
  stdout = real;
  for (int i = 0; i < 2; i++) {
    for (size_t at = 0; at < length[i]; at++) MIX(printed[i][at] & 255);
    MIX(length[i]), free(printed[i]);
  }
  return h + effects;
}
`

// printer is the function being written, which has an int n and a string s.
type printer struct {
	*program
	helpers int
}

func writePrinting(p *program) {
	w := printer{program: p}
	var body []string
	for range p.between(2, 8) {
		body = append(body, w.statement())
	}
	p.line(onlyFile, "NOINLINE u64 print$(int n, const char *s) {\n  u64 h = 0;")
	p.line(onlyFile, "  "+strings.Join(body, "\n  ")+"\n  return h;\n}")
	p.line(onlyFile, "u64 run$(void) { return capture(print$); }")
}

func (w *printer) statement() string {
	switch w.IntN(10) {
	case 0:
		return fmt.Sprintf("if (n & 1) %s; else %s;", w.call(), w.call())
	case 1:
		return fmt.Sprintf("for (int i = 0; i < %s; i++) %s;", pick(w.program, "2", "(n & 3)"), w.call())
	case 2:
		return "MIX(" + w.call() + ");"
	case 3: // the result dies only once this is folded
		return fmt.Sprintf("{ int count = %s; if (%s) MIX(count); }", w.call(), pick(w.program, "n < n", "n & 2"))
	case 4:
		wrapper := pick(w.program, "say(", "tell(other, ", "tell(stdout, ")
		return fmt.Sprintf("%s%s, %s);", wrapper, pick(w.program, `"%s"`, `"%s\n"`, w.literal()), w.text())
	}
	return w.call() + ";"
}

// call gives a call of one of the family, or of a function that makes one with a va_list.
func (w *printer) call() string {
	name, leading := "printf", ""
	if w.oneIn(2) {
		name, leading = "fprintf", pick(w.program, "other, ", "stdout, ", "n & 2 ? other : stdout, ")
	}
	takesList := w.oneIn(4)
	if takesList {
		name = "v" + name
	}
	if w.oneIn(3) {
		name, leading = "__"+name+"_chk", leading+"1, "
	}
	format, values := w.format()
	if !takesList {
		return fmt.Sprintf("%s(%s%s%s)", name, leading, format, values)
	}
	helper := w.helperName()
	w.line(onlyFile, fmt.Sprintf("static int %s(int n, ...) {\n  va_list list;\n  va_start(list, n);", helper))
	w.line(onlyFile, fmt.Sprintf("  %s%s(%s%s, list);", pick(w.program, "", "", "n = "), name, leading, format))
	w.line(onlyFile, "  va_end(list);\n  return n;\n}")
	return fmt.Sprintf("%s(n%s)", helper, values)
}

// format gives a format and the arguments that follow it. Spare arguments must still be evaluated (C17 7.21.6.1p2).
func (w *printer) format() (format, values string) {
	spare := pick(w.program, "", "", "", ", effects++", ", 1.5", ", 1, 2, 3, 4, 5, 6, 7, 8, ++effects")
	switch w.IntN(8) {
	case 0, 1:
		return pick(w.program, `"%s"`, `"%s\n"`), ", " + w.text() + spare
	case 2:
		return `"%c"`, ", " + pick(w.program, "n", "'a'", "0", "-1", "0x141", "*s", "'%'") + spare
	case 3:
		return pick(w.program, `"%s\n\n"`, `"\n%s"`, `"%.1s"`, `"%3s\n"`, `"%s\0\n"`, `"%s%%"`), ", " + w.text()
	case 4:
		return pick(w.program, `"%c\n"`, `"%d"`, `"%%"`, `"%%\n"`, `"%%s"`, `"%2c"`), ", n"
	}
	return w.constantText(), spare
}

// text gives the value for a %s.
func (w *printer) text() string {
	if w.oneIn(2) {
		return pick(w.program, "s", "s", `"%"`, `"%s\n"`, `"50%\n"`)
	}
	return w.constantText()
}

// constantText gives a string with no % in it, which is not always a whole literal.
func (w *printer) constantText() string {
	switch w.IntN(10) {
	case 0:
		return fmt.Sprintf(`&"ab" %s[%d]`, w.literal(), w.between(0, 2))
	case 1:
		return fmt.Sprintf("(n & 1 ? %s : %s)", w.literal(), w.literal())
	case 2:
		name := w.helperName()
		w.line(onlyFile, fmt.Sprintf("static const char %s[] = %s;", name, w.literal()))
		return name
	case 3: // it changes between calls
		name := w.helperName()
		w.line(onlyFile, fmt.Sprintf(`static char %s[] = "a" %s;`, name, w.literal()))
		return fmt.Sprintf("(%s[0] ^= 1, %[1]s)", name)
	}
	return w.literal()
}

func (w *printer) literal() string {
	var text strings.Builder
	for range w.IntN(4) {
		text.WriteString(pick(w.program, "a", "word ", `\n`, `\n`, `\377`, `\000`))
	}
	return `"` + text.String() + pick(w.program, "", `\n`) + `"`
}

func (w *printer) helperName() string {
	w.helpers++
	return fmt.Sprintf("helper%d$", w.helpers)
}
