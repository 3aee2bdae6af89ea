package random

import (
	"fmt"
	"strings"
)

// driver gives the main function of a batch. A program that crashes or loops gets a line that says so,
// and the others still run.
func driver(seeds []Seed) string {
	var declarations, table strings.Builder
	for _, seed := range seeds {
		fmt.Fprintf(&declarations, "unsigned long long run_%d(void);\n", seed)
		fmt.Fprintf(&table, "  {%d, run_%[1]d},\n", seed)
	}
	return fmt.Sprintf(driverText, &declarations, &table)
}

const driverText = `#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
%s
static const struct { unsigned long long seed, (*run)(void); } programs[] = {
%s};

#ifdef _WIN32
int main(void) {
  for (unsigned i = 0; i < sizeof programs / sizeof *programs; i++)
    printf("%%llu %%016llx\n", programs[i].seed, programs[i].run());
}
#else
static sigjmp_buf next;
static char spare_stack[1 << 16];
static void give_up(int number) { siglongjmp(next, number); }

int main(void) {
  static const int fatal[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT, SIGVTALRM};
  sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, 0);
  for (unsigned i = 0; i < sizeof fatal / sizeof *fatal; i++)
    sigaction(fatal[i], &(struct sigaction){.sa_handler = give_up, .sa_flags = SA_ONSTACK}, 0);
  for (volatile unsigned i = 0; i < sizeof programs / sizeof *programs; i++) {
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = 1}, 0);
    if (sigsetjmp(next, 1))
      printf("%%llu crashed or looped\n", programs[i].seed);
    else
      printf("%%llu %%016llx\n", programs[i].seed, programs[i].run());
  }
}
#endif
`
