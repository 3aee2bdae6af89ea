/* For assembly sources built with -fcf-protection: _CET_ENDBR marks where an indirect branch may land,
   and including this header declares that the source obeys the protections in __CET__. */
#pragma once

#ifdef __ASSEMBLER__

#if defined __CET__ && __CET__ & 1
#define _CET_ENDBR endbr64
#else
#define _CET_ENDBR
#endif

#ifdef __CET__
	.pushsection .note.gnu.property, "a", @note
	.balign 8
	.long 4, 16, 5 /* the sizes of the owner and of the property; NT_GNU_PROPERTY_TYPE_0 */
	.asciz "GNU"
	.long 0xc0000002, 4, __CET__ & 3, 0 /* GNU_PROPERTY_X86_FEATURE_1_AND, its size, its bits, padding */
	.popsection
#endif

#endif
