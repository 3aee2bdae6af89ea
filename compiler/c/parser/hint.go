package parser

import (
	"strings"

	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// standardHeaders lists, for hints, the names that people most often use without their header.
var standardHeaders = [...]struct{ header, names string }{
	{
		"stdio.h",
		" FILE EOF stdin stdout stderr printf fprintf sprintf snprintf puts fputs putchar getchar " +
			"fopen fclose fgets fread fwrite scanf sscanf perror ",
	},
	{
		"stdlib.h",
		" malloc calloc realloc free exit abort atoi strtol qsort getenv rand abs EXIT_SUCCESS EXIT_FAILURE ",
	},
	{
		"string.h",
		" memcpy memmove memset memcmp strlen strcpy strncpy strcat strcmp strncmp " +
			"strchr strrchr strstr strdup strerror ",
	},
	{"stdint.h", " int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t SIZE_MAX "},
	{"stddef.h", " NULL size_t ptrdiff_t wchar_t offsetof "},
	{"stdbool.h", " bool true false "},
	{"stdarg.h", " va_list va_start va_arg va_end "},
	{"limits.h", " CHAR_BIT INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN "},
	{"ctype.h", " isalpha isdigit isalnum isspace isupper islower toupper tolower "},
	{"math.h", " sqrt pow sin cos exp log floor ceil fabs "},
	{"assert.h", " assert static_assert "},
	{"errno.h", " errno "},
}

// suggestHeader names the standard header that declares name, or else suggests similar.
func (p *exprParser) suggestHeader(report *diag.Report, name token.Name, similar string) {
	for _, h := range &standardHeaders {
		if strings.Contains(h.names, " "+p.env.Spell(name)+" ") {
			report.Notef(source.NoPos, "'%s' comes from <%s>; is an #include missing?", p.env.Spell(name), h.header)
			return
		}
	}
	report.Suggest(similar)
}
