// Stepping from a frame to its caller's by the DWARF call frame information.

typedef struct frame frame;
typedef struct exception exception;
typedef int personality(int version, int actions, u64 kind, exception *, frame *);

// What a function's FDE and its CIE say.
typedef struct {
  u64 start, end, table; // the function, and its exception table
  personality *personality;
  const u8 *common, *common_end, *own, *own_end; // the instructions of the CIE and of the FDE
  u64 code_factor, return_register;
  i64 data_factor;
  u8 pointer_encoding, is_signal_frame;
} description;

struct frame {
  u64 registers[REGISTERS];
  int interrupted; // its pc is the next instruction to run, not a return address
  int described;
  description function;
};

static void describe(const u8 *fde, description *d) {
  const u8 *p = fde;
  u64 length = read_fixed(&p, 4);
  *d = (description){.own_end = p + length};
  const u8 *cie = fde + 4 - read_fixed(&p, 4);
  length = read_fixed(&cie, 4);
  d->common_end = cie + length;
  int version = cie[4], table_encoding = ENCODING_ABSENT;
  const u8 *letters = cie += 5;
  while (*cie++) {}
  d->code_factor = read_unsigned(&cie);
  d->data_factor = read_signed(&cie);
  d->return_register = version == 1 ? *cie++ : read_unsigned(&cie);
  int augmented = *letters == 'z';
  length = augmented ? read_unsigned(&cie) : 0;
  d->common = cie + length;
  for (; *letters; letters++) {
    if (*letters == 'R') {
      d->pointer_encoding = *cie++;
    } else if (*letters == 'L') {
      table_encoding = *cie++;
    } else if (*letters == 'P') {
      int encoding = *cie++;
      d->personality = (personality *)read_pointer(&cie, encoding);
    }
    d->is_signal_frame |= *letters == 'S';
  }
  d->start = read_pointer(&p, d->pointer_encoding);
  d->end = d->start + read_pointer(&p, d->pointer_encoding & ENCODING_FORMAT);
  length = augmented ? read_unsigned(&p) : 0;
  d->own = p + length;
  d->table = read_pointer(&p, table_encoding);
}

typedef struct { u64 bias; const char *name; const segment *segments; u16 segment_count; } module;
int dl_iterate_phdr(int (*visit)(module *, u64, void *), void *);

typedef struct { u64 pc; const u8 *fde; } query;

// Searches a module's .eh_frame_hdr, if the address is in that module.
static int search_module(module *m, u64 size, void *data) {
  query *q = data;
  const u8 *header = 0;
  int inside = 0;
  for (const segment *s = m->segments; s < m->segments + m->segment_count; s++) {
    inside |= s->type == SEGMENT_LOAD && q->pc - m->bias - s->address < s->memory_size;
    if (s->type == SEGMENT_EH_FRAME)
      header = (const u8 *)(m->bias + s->address);
  }
  if (!inside || !header || header[3] != 0x3b) // entries are pairs of 32-bit offsets from the header
    return inside;
  const u8 *p = header + 4;
  read_pointer(&p, header[1]);
  u64 low = 0, count = read_pointer(&p, header[2]);
  const int *table = (const int *)p;
  while (low < count) {
    u64 middle = (low + count) / 2;
    if ((u64)header + table[2 * middle] <= q->pc)
      low = middle + 1;
    else
      count = middle;
  }
  q->fde = low ? header + table[2 * low - 1] : 0;
  return 1;
}

// The tables of code made at run time. Each is a list of CIEs and FDEs that ends with a length of zero.
typedef struct table { const u8 *records; struct table *next; } table;
static table *tables;
static char tables_locked;

void *malloc(unsigned long);
void free(void *);

static void lock_tables(void) { while (__atomic_test_and_set(&tables_locked, __ATOMIC_ACQUIRE)) {} }
static void unlock_tables(void) { __atomic_clear(&tables_locked, __ATOMIC_RELEASE); }

API void __register_frame(const u8 *records) {
  table *t = malloc(sizeof *t);
  if (!t)
    __builtin_trap();
  lock_tables();
  *t = (table){records, tables};
  __atomic_store_n(&tables, t, __ATOMIC_RELAXED);
  unlock_tables();
}

API void __deregister_frame(const u8 *records) {
  lock_tables();
  table **link = &tables;
  while (*link && (*link)->records != records)
    link = &(*link)->next;
  table *t = *link;
  if (t)
    __atomic_store_n(link, t->next, __ATOMIC_RELAXED);
  unlock_tables();
  free(t);
}

static int find_registered(u64 pc, description *d) {
  if (!__atomic_load_n(&tables, __ATOMIC_RELAXED))
    return 0;
  int found = 0;
  lock_tables();
  for (table *t = tables; t && !found; t = t->next) {
    u64 length;
    for (const u8 *record = t->records, *p = record; !found && (length = read_fixed(&p, 4)); p = record += 4 + length) {
      if (read_fixed(&p, 4)) { // a CIE has zero here
        describe(record, d);
        found = d->start <= pc && pc < d->end;
      }
    }
  }
  unlock_tables();
  return found;
}

static int find_function(u64 pc, description *d) {
  query q = {pc, 0};
  dl_iterate_phdr(search_module, &q);
  if (q.fde)
    describe(q.fde, d);
  if (q.fde && pc < d->end || find_registered(pc, d))
    return 1;
  *d = (description){0};
  return 0;
}

// A call may be the last instruction of its function, so its return address is looked up one byte back.
static u64 current_instruction(const frame *f) { return f->registers[PC] - !f->interrupted; }

static void locate(frame *f) { f->described = find_function(current_instruction(f), &f->function); }

static u64 register_value(const frame *f, u64 number) {
  if (slot_of(number) >= REGISTERS)
    __builtin_trap();
  return f->registers[slot_of(number)];
}

static i64 apply_binary(int op, i64 a, i64 b) {
  switch (op) {
  case 0x1a: return a & b;
  case 0x1b: return a / b;
  case 0x1c: return (u64)a - b;
  case 0x1d: return (u64)a % b;
  case 0x1e: return (u64)a * b;
  case 0x21: return a | b;
  case 0x22: return (u64)a + b;
  case 0x24: return (u64)a << b;
  case 0x25: return (u64)a >> b;
  case 0x26: return a >> b;
  case 0x27: return a ^ b;
  case 0x29: return a == b;
  case 0x2a: return a >= b;
  case 0x2b: return a > b;
  case 0x2c: return a <= b;
  case 0x2d: return a < b;
  case 0x2e: return a != b;
  }
  __builtin_trap();
}

// Runs a DWARF expression, which starts with its length, on a stack holding one value.
static u64 evaluate(const u8 *p, const frame *f, u64 initial) {
  enum { DEPTH = 64 };
  u64 stack[DEPTH + 2] = {initial}, *top = stack, length = read_unsigned(&p), x;
  for (const u8 *end = p + length; p < end;) {
    int op = *p++;
    if (op >= 0x08 && op <= 0x0f) { // const1u to const8s
      int size = 1 << (op - 0x08) / 2;
      x = read_fixed(&p, size);
      *++top = op & 1 ? (u64)extend_sign(x, 8 * size) : x;
    } else if (op >= 0x30 && op <= 0x4f) { // lit
      *++top = op - 0x30;
    } else if (op >= 0x50 && op <= 0x6f) { // reg
      *++top = register_value(f, op - 0x50);
    } else if ((op >= 0x70 && op <= 0x8f) || op == 0x92) { // breg, bregx
      x = register_value(f, op == 0x92 ? read_unsigned(&p) : (u64)op - 0x70);
      *++top = x + read_signed(&p);
    } else switch (op) {
      case 0x03: *++top = read_fixed(&p, 8); break;                                 // addr
      case 0x06: *top = *(u64 *)*top; break;                                        // deref
      case 0x10: case 0x11: *++top = read_leb128(&p, op & 1); break;                // constu, consts
      case 0x12: x = *top; *++top = x; break;                                       // dup
      case 0x13: top--; break;                                                      // drop
      case 0x14: x = top[-1]; *++top = x; break;                                    // over
      case 0x15: x = top[-*p++]; *++top = x; break;                                 // pick
      case 0x16: x = *top, *top = top[-1], top[-1] = x; break;                      // swap
      case 0x17: x = *top, *top = top[-1], top[-1] = top[-2], top[-2] = x; break;   // rot
      case 0x19: *top = (i64)*top < 0 ? -*top : *top; break;                        // abs
      case 0x1f: *top = -*top; break;                                               // neg
      case 0x20: *top = ~*top; break;                                               // not
      case 0x23: *top += read_unsigned(&p); break;                                  // plus_uconst
      case 0x28: x = read_fixed(&p, 2); p += *top-- ? (short)x : 0; break;          // bra
      case 0x2f: x = read_fixed(&p, 2); p += (short)x; break;                       // skip
      case 0x94: { const u8 *at = (u8 *)*top; *top = read_fixed(&at, *p++); break; } // deref_size
      case 0x96: break;                                                             // nop
      default: top--; *top = apply_binary(op, top[0], top[1]);
    }
    if (top < stack || top > stack + DEPTH)
      __builtin_trap();
  }
  return *top;
}

// How to recover one of the caller's registers. CFA is its stack pointer at the call.
enum how { UNCHANGED, UNDEFINED, AT_CFA_OFFSET, IS_CFA_OFFSET, IN_REGISTER, AT_EXPRESSION, IS_EXPRESSION };
typedef struct { enum how how; i64 operand; } rule;

typedef struct {
  rule registers[REGISTERS + 1]; // the last absorbs rules for registers that are not kept
  u64 cfa_register;
  i64 cfa_offset;
  const u8 *cfa_expression;
  u64 pushed_arguments;
} rules;

static u64 rule_index(u64 number) { return slot_of(number) < REGISTERS ? slot_of(number) : REGISTERS; }

static const u8 *skip_expression(const u8 **p) {
  const u8 *start = *p;
  u64 length = read_unsigned(p);
  *p += length;
  return start;
}

// Runs call frame instructions from the address *at up to the frame's own. It calls
// itself for each remembered state, and returns where that state is restored, or 0.
static const u8 *run(const u8 *p, const u8 *end, const frame *f, u64 *at, rules *r, const rules *initial) {
  const description *d = &f->function;
  while (p && p < end && *at <= current_instruction(f)) {
    int op = *p++;
    u64 n = op & 0x3f;
    if (op >= 0x40)
      op &= 0xc0;
    else if ((op >= 0x05 && op <= 0x09) || op == 0x10 || op == 0x11 || (op >= 0x14 && op <= 0x16))
      n = read_unsigned(&p);
    rule *target = &r->registers[rule_index(n)];
    switch (op) {
    case 0x00: case 0x2d: break; // nop; negate_ra_state, since signatures are always removed
    case 0x01: *at = read_pointer(&p, d->pointer_encoding); break;
    case 0x40: *at += n * d->code_factor; break;
    case 0x02: case 0x03: case 0x04: *at += read_fixed(&p, 1 << (op - 2)) * d->code_factor; break;
    case 0x80: case 0x05: case 0x11: *target = (rule){AT_CFA_OFFSET, read_leb128(&p, op == 0x11) * d->data_factor}; break;
    case 0x14: case 0x15: *target = (rule){IS_CFA_OFFSET, read_leb128(&p, op == 0x15) * d->data_factor}; break;
    case 0xc0: case 0x06: *target = initial->registers[rule_index(n)]; break;
    case 0x07: target->how = UNDEFINED; break;
    case 0x08: target->how = UNCHANGED; break;
    case 0x09: *target = (rule){IN_REGISTER, read_unsigned(&p)}; break;
    case 0x10: case 0x16: *target = (rule){op == 0x10 ? AT_EXPRESSION : IS_EXPRESSION, (i64)skip_expression(&p)}; break;
    case 0x0a: {
      rules remembered = *r;
      if ((p = run(p, end, f, at, r, initial)))
        *r = remembered;
      break;
    }
    case 0x0b: return p;
    case 0x0c: case 0x0d: case 0x12: // def_cfa, with or without an offset
      r->cfa_register = read_unsigned(&p);
      r->cfa_expression = 0;
      if (op != 0x0d)
        r->cfa_offset = op == 0x0c ? (i64)read_unsigned(&p) : read_signed(&p) * d->data_factor;
      break;
    case 0x0e: r->cfa_offset = read_unsigned(&p); break;
    case 0x13: r->cfa_offset = read_signed(&p) * d->data_factor; break;
    case 0x0f: r->cfa_expression = skip_expression(&p); break;
    case 0x2e: r->pushed_arguments = read_unsigned(&p); break;
    default: __builtin_trap();
    }
  }
  return 0;
}

static void find_rules(const frame *f, rules *r) {
  const description *d = &f->function;
  rules initial = {0};
  u64 at = d->start;
  run(d->common, d->common_end, f, &at, &initial, &initial);
  *r = initial;
  run(d->own, d->own_end, f, &at, r, &initial);
}

// Turns a frame into its caller's, or returns 0 at the end of the stack.
static int step(frame *f) {
  // The kernel's and musl's trampolines are not described, or not in full.
  if ((!f->described || f->function.is_signal_frame) && leave_signal_frame(f->registers)) {
    f->interrupted = 1;
    locate(f);
    return 1;
  }
  if (!f->described)
    return 0;
  rules r;
  find_rules(f, &r);
  frame callee = *f;
  u64 cfa = r.cfa_expression ? evaluate(r.cfa_expression, f, 0) : register_value(f, r.cfa_register) + r.cfa_offset;
  f->registers[SP] = cfa;
  for (int i = 0; i < REGISTERS; i++) {
    u64 *value = &f->registers[i], operand = r.registers[i].operand;
    switch (r.registers[i].how) {
    case UNCHANGED: break;
    case UNDEFINED: *value = 0; break;
    case AT_CFA_OFFSET: *value = *(u64 *)(cfa + operand); break;
    case IS_CFA_OFFSET: *value = cfa + operand; break;
    case IN_REGISTER: *value = register_value(&callee, operand); break;
    case AT_EXPRESSION: *value = *(u64 *)evaluate((u8 *)operand, &callee, cfa); break;
    case IS_EXPRESSION: *value = evaluate((u8 *)operand, &callee, cfa); break;
    }
  }
  f->registers[PC] = without_signature(register_value(f, callee.function.return_register));
  f->interrupted = callee.function.is_signal_frame;
  if (f->registers[PC] == 0)
    return 0;
  locate(f);
  return 1;
}
