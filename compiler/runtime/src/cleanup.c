// C's personality routine. It catches nothing: it only runs the landing pad, if any, of the call in progress.

#ifdef __SEH__
static
#else
API
#endif
int __gcc_personality_v0(int version, int actions, u64 kind, exception *e, frame *f) {
  const u8 *p = (const u8 *)_Unwind_GetLanguageSpecificData(f);
  if (!(actions & CLEAN_UP) || !p)
    return CONTINUE_UNWIND;
  int encoding = *p++, interrupted;
  u64 function = _Unwind_GetRegionStart(f), offset = _Unwind_GetIPInfo(f, &interrupted) - function;
  offset -= !interrupted;
  u64 pads = encoding == ENCODING_ABSENT ? function : read_pointer(&p, encoding);
  if (*p++ != ENCODING_ABSENT)
    read_unsigned(&p); // the table of types
  encoding = *p++;
  u64 length = read_unsigned(&p);
  for (const u8 *end = p + length; p < end; read_unsigned(&p)) {
    u64 start = read_pointer(&p, encoding), size = read_pointer(&p, encoding), pad = read_pointer(&p, encoding);
    if (offset - start < size && pad) {
      _Unwind_SetGR(f, __builtin_eh_return_data_regno(0), (u64)e);
      _Unwind_SetGR(f, __builtin_eh_return_data_regno(1), 0);
      _Unwind_SetIP(f, pads + pad);
      return INSTALL_CONTEXT;
    }
  }
  return CONTINUE_UNWIND;
}

#ifdef __SEH__
API int __gcc_personality_seh0(record *r, u64 establisher, context *c, dispatcher *d) {
  return _GCC_specific_handler(r, establisher, c, d, __gcc_personality_v0);
}
#endif
