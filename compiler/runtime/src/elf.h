// An ELF program header.
typedef struct {
  u32 type, flags;
  u64 offset, address, physical_address, file_size, memory_size, alignment;
} segment;

enum { SEGMENT_LOAD = 1, SEGMENT_TLS = 7, SEGMENT_EH_FRAME = 0x6474e550 };
