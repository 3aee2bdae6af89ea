// flags: -w
// linux: it reads its own output from a pipe
// Calls of the printf family print the same, whether or not they become puts and its kin.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "check.h"

static void say(const char *text) { printf("%s", text); }

static void listed(FILE *stream, ...) {
  va_list list;
  va_start(list, stream);
  vfprintf(stream, "listed\n", list);
  vprintf("%s\n", list);
  va_end(list);
}

int main(void) {
  int ends[2], effects = 0;
  const char *volatile unknown = "100%";
  CHECK(pipe(ends) == 0 && dup2(ends[1], 1) == 1);
  const char *line = "line\n";
  printf("");
  printf("a");
  printf("\n");
  printf("\xe9");
  printf("line\n");
  printf("two\nlines\n");
  printf("open");
  printf("%%\n");
  printf("cut\n\0off\n");
  printf("extra\n", effects++);
  printf("%s", "50%\n");
  printf("%s", "");
  printf("%s", unknown);
  printf("%s\n", unknown);
  printf("%c", 0x100 + 'c');
  say("inlined\n");
  fprintf(stdout, "");
  fprintf((effects++, stdout), "f");
  fprintf(stdout, "stream\n");
  fprintf(stdout, "%s", unknown);
  fprintf(stdout, "%s\n", unknown);
  fprintf(stdout, "%c", 'd');
  listed(stdout, "value");
  CHECK(printf("counted\n") == 8);
  CHECK(effects == 2 && strcmp(line, "line\n") == 0);

  static const char want[] = "a\n\xe9line\ntwo\nlines\nopen%\ncut\nextra\n50%\n100%100%\ncinlined\n"
                             "fstream\n100%100%\ndlisted\nvalue\ncounted\n";
  char got[256];
  fflush(stdout);
  CHECK(read(ends[0], got, sizeof got) == sizeof want - 1 && memcmp(got, want, sizeof want - 1) == 0);
  return 0;
}
