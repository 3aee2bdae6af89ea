// A plugin for qemu-user that appends to $COUNTS how many instructions a single-threaded program executed. Debian
// does not package qemu-plugin.h, so this declares what it needs of the interface's first version, which qemu 7 has.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef uint64_t plugin_id;
enum { INLINE_ADD_U64 };

size_t qemu_plugin_tb_n_insns(void *block);
void qemu_plugin_register_vcpu_tb_exec_inline(void *block, int operation, void *counter, uint64_t amount);
void qemu_plugin_register_vcpu_tb_trans_cb(plugin_id, void (*)(plugin_id, void *block));
void qemu_plugin_register_atexit_cb(plugin_id, void (*)(plugin_id, void *), void *);

int qemu_plugin_version = 1;
static uint64_t executed;

static void translated(plugin_id id, void *block) {
  qemu_plugin_register_vcpu_tb_exec_inline(block, INLINE_ADD_U64, &executed, qemu_plugin_tb_n_insns(block));
}

static void finished(plugin_id id, void *unused) {
  FILE *counts = fopen(getenv("COUNTS"), "a");
  if (!counts || fprintf(counts, "%" PRIu64 "\n", executed) < 0 || fclose(counts) != 0)
    abort();
}

int qemu_plugin_install(plugin_id id, void *info, int count, char **arguments) {
  qemu_plugin_register_vcpu_tb_trans_cb(id, translated);
  qemu_plugin_register_atexit_cb(id, finished, NULL);
  return 0;
}
