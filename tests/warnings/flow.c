// languages: c c++; flags: -Wall -Wextra -Wnull-dereference -Wno-unused-result
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void take(const void *), die(void), number(int), stop(void) __attribute__((noreturn));
int ask(void);
struct pair { int a, b; };
struct record { char name[8]; int values[4]; char tail[1]; };

int never_set(void) { int x; return x + 1; } // uninitialized
int member_never_set(void) { struct pair p; return p.a; } // uninitialized
int sometimes_set(int c) { int x; if (c) x = ask(); return x; } // maybe-uninitialized
int sum(const int *v, int n) {
	int total;
	for (int i = 0; i < n; i++)
		total += v[i]; // maybe-uninitialized
	return total;
}
#ifndef __cplusplus
int chain(int c) { int x; if (c == 1) x = ask(); else if (c == 2) x = ask(); return x; } // maybe-uninitialized
int no_case(int k) {
	int x;
	switch (k) { case 1: x = ask(); break; case 2: x = ask() + 1; break; }
	return x; // maybe-uninitialized
}
#endif
int correlated(int c) { int x; if (c) x = ask(); die(); if (c) return x; return 0; }
int flagged(void) { int x, ok = 0; if (ask()) { x = ask(); ok = 1; } return ok ? x : 0; }
int constrained(int n) { int x; if (n <= 0) return 0; if (n > 0) x = ask(); return x; }
int other_arm_stops(int c) { int x; if (c) x = ask(); else stop(); return x; }
int by_address(void) { int x; scanf("%d", &x); return x; }
int backwards(int c) { int x; goto set; use: return x; set: x = c; goto use; }
int later_turn(int n) { int last, r = 0; for (int i = 0; i < n; i++) { if (i > 0) r += last; last = i; } return r; }

int after_free(int *p) { free(p); return *p; } // use-after-free
void twice(int *p) { free(p); free(p); } // use-after-free
int maybe_freed(int *p, int c) { if (c) free(p); return *p; } // use-after-free
int *moved(int *p) { int *q = (int *)realloc(p, 8); *p = 1; return q; } // use-after-free
int *not_moved(int *p) { int *q = (int *)realloc(p, 8); if (!q) free(p); return q; }
char *escapes(void) { char b[4], *p = b; take(p); return p; } // return-local-addr
void renewed(int *p) { free(p); p = (int *)malloc(4); take(p); }
int freed_on_exit(int *p, int c) { if (c) { free(p); return 0; } return *p; }
struct node { struct node *next; };
void list(struct node *n) { while (n) { struct node *next = n->next; free(n); n = next; } }
void bad_list(struct node *n) { for (; n; n = n->next) free(n); } // use-after-free
void free_array(void) { char a[8]; take(a); free(a); } // free-nonheap-object
void free_middle(void) { char *p = (char *)malloc(8); take(p); free(p + 1); } // free-nonheap-object

int null(void) { int *p = NULL; return *p; } // null-dereference
int tested(struct pair *p) { if (!p) return p->b; return 0; } // null-dereference
int guarded(struct pair *p) { if (!p) die(); return p && p->b; }
int dangles(void) { int *p; { int x = ask(); p = &x; take(p); } return *p; } // dangling-pointer

int past_the_end(void) { int a[4] = {0}; take(a); return a[4]; } // array-bounds
int in_member(struct record *r) { return r->values[4] + r->tail[5]; } // array-bounds
int *end_address(void) { static int a[4]; return &a[4]; }
void off_by_one(void) { int a[4]; for (int i = 0; i <= 4; i++) a[i] = ask(); take(a); } // array-bounds
void stops_in_time(void) { int a[4]; for (int i = 0; i <= 4; i++) { if (i == 4) break; a[i] = i; } take(a); }

void copies(struct record *r, const char *s, int n) {
	char small[4], large[64];
	take(large);
	strcpy(small, "too long"); // stringop-overflow
	take(small);
	strcpy(small, "abc");
	take(small);
	memcpy(small, s, 5); // stringop-overflow
	take(small);
	memcpy(large, small, 8); // stringop-overread
	take(large);
	strcpy(r->name, "longer than 8"); // stringop-overflow
	strcpy(r->tail, "flexible");
	sprintf(small, "n = %d", n); // format-overflow
	take(small);
	sprintf(large, "n = %d", n);
	take(large);
	snprintf(small, sizeof small, "%s", large); // format-truncation
	take(small);
	number(snprintf(small, sizeof small, "%s", large));
	snprintf(small, sizeof small, "%.3s", large);
	take(small);
}
void unterminated(const char *s) { char b[8]; strncpy(b, s, sizeof b); take(b); } // stringop-truncation
void exact(char *to) { strncpy(to, "four", 4); } // stringop-truncation
void terminated(const char *s) { char b[8]; strncpy(b, s, sizeof b); b[7] = 0; take(b); }

int forever(int n) { return n * forever(n - 1); } // infinite-recursion
int ends(int n) { return n < 2 ? 1 : n * ends(n - 1); }
int unordered(int i) { return i++ + i; } // sequence-point
int ordered(int i) { return i++ && i; }

int falls(int c) {
	switch (c) {
	case 0:
	case 1:
		c++;
	case 2: // implicit-fallthrough
		c++;
		/* FALLTHRU */
	case 3:
		c++;
		__attribute__((fallthrough));
	case 4:
		c++; // falls through
	case 5:
		stop();
	case 6:
		if (ask())
			break;
		/* and then */
	case 7: // implicit-fallthrough
		c++;
	default:
		break;
	}
	return c;
}
