// flags: -Wall -Wextra -Wstrict-prototypes
// Packages that build with -Werror rely on gcc's silence here.
int empty(void), old(int);
int empty() { return 0; }
int old(n) int n; { return n; }
int first() { return 0; } // 10 warning: this function declaration is not a prototype
int declared(); // 13 warning: this function declaration is not a prototype
enum mode { ON };
enum mode from_pointer(void *p) { return (enum mode)p; }
void stop(void) __attribute__((noreturn));
int asserts(void) { if (!"reason") { } else stop(); }
int asserts_strictly(void) { !"reason" ? (void)0 : stop(); }
