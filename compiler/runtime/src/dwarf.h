// Readers for the encodings in unwind and exception tables. Each advances *p.

static u64 read_fixed(const u8 **p, int size) {
  u64 value = 0;
  for (int i = 0; i < size; i++)
    value |= (u64)*(*p)++ << 8 * i;
  return value;
}

static i64 extend_sign(u64 value, int bits) { return bits >= 64 ? (i64)value : (i64)(value << (64 - bits)) >> (64 - bits); }

static u64 read_leb128(const u8 **p, int is_signed) {
  u64 value = 0;
  int bits = 0;
  do {
    value |= (u64)(**p & 0x7f) << bits;
    bits += 7;
  } while (*(*p)++ & 0x80);
  return is_signed ? (u64)extend_sign(value, bits) : value;
}

static u64 read_unsigned(const u8 **p) { return read_leb128(p, 0); }
static i64 read_signed(const u8 **p) { return read_leb128(p, 1); }

enum { ENCODING_SIGNED = 0x08, ENCODING_FORMAT = 0x0f, ENCODING_RELATIVE = 0x10, ENCODING_INDIRECT = 0x80, ENCODING_ABSENT = 0xff };

static u64 read_pointer(const u8 **p, int encoding) {
  if (encoding == ENCODING_ABSENT)
    return 0;
  u64 place = (u64)*p, value;
  int format = encoding & 7, size = format == 0 ? 8 : 1 << (format - 1);
  if (format == 1)
    value = read_leb128(p, encoding & ENCODING_SIGNED);
  else
    value = encoding & ENCODING_SIGNED ? (u64)extend_sign(read_fixed(p, size), 8 * size) : read_fixed(p, size);
  if (value && (encoding & 0x70) == ENCODING_RELATIVE)
    value += place;
  return value && encoding & ENCODING_INDIRECT ? *(u64 *)value : value;
}
