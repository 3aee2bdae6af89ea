// flags: -static
// linux: it registers DWARF unwind tables
#include <string.h>
#include <sys/mman.h>
#include <unwind.h>
#include "../check.h"

void __register_frame(void *), __deregister_frame(void *);

static void *goal;
static _Unwind_Reason_Code visit(struct _Unwind_Context *frame, void *found) {
	*(int *)found |= (void *)_Unwind_GetIP(frame) == goal;
	return _URC_NO_REASON;
}

static int walk(void) {
	int found = 0;
	_Unwind_Backtrace(visit, &found);
	return found;
}

static __attribute__((noinline)) int reaches_caller(void *code) {
	goal = __builtin_return_address(0);
	return OPAQUE(((int (*)(int (*)(void)))code)(walk));
}

int main(void) {
	/* push %rax; call *%rdi; pop %rcx; ret */
	void *code = memcpy(mmap(0, 4096, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), "\x50\xff\xd7\x59\xc3", 5);
	struct {
		int cie_length, zero;
		unsigned char cie[16];
		int fde_length, back;
		void *start;
		long size;
		unsigned char fde[8];
		int end;
	} table = {20, 0, {1, 0, 1, 0x78, 16, 0x0c, 7, 8, 0x90, 1}, 28, 28, code, 5, {0x41, 0x0e, 16}};
	CHECK(!reaches_caller(code));
	__register_frame(&table);
	CHECK(reaches_caller(code));
	__deregister_frame(&table);
	CHECK(!reaches_caller(code));
}
