package elf

import (
	"debug/elf"

	"gob/linker/object"
)

// Relocations on arm64, named and numbered as in ELF for the Arm 64-bit Architecture (AAELF64).
const (
	R_AARCH64_ABS64                       RelocType = 257
	R_AARCH64_ABS32                       RelocType = 258
	R_AARCH64_ABS16                       RelocType = 259
	R_AARCH64_PREL64                      RelocType = 260
	R_AARCH64_PREL32                      RelocType = 261
	R_AARCH64_PREL16                      RelocType = 262
	R_AARCH64_MOVW_UABS_G0                RelocType = 263
	R_AARCH64_MOVW_UABS_G0_NC             RelocType = 264
	R_AARCH64_MOVW_UABS_G1                RelocType = 265
	R_AARCH64_MOVW_UABS_G1_NC             RelocType = 266
	R_AARCH64_MOVW_UABS_G2                RelocType = 267
	R_AARCH64_MOVW_UABS_G2_NC             RelocType = 268
	R_AARCH64_MOVW_UABS_G3                RelocType = 269
	R_AARCH64_MOVW_SABS_G0                RelocType = 270
	R_AARCH64_MOVW_SABS_G1                RelocType = 271
	R_AARCH64_MOVW_SABS_G2                RelocType = 272
	R_AARCH64_LD_PREL_LO19                RelocType = 273
	R_AARCH64_ADR_PREL_LO21               RelocType = 274
	R_AARCH64_ADR_PREL_PG_HI21            RelocType = 275
	R_AARCH64_ADR_PREL_PG_HI21_NC         RelocType = 276
	R_AARCH64_ADD_ABS_LO12_NC             RelocType = 277
	R_AARCH64_LDST8_ABS_LO12_NC           RelocType = 278
	R_AARCH64_TSTBR14                     RelocType = 279
	R_AARCH64_CONDBR19                    RelocType = 280
	R_AARCH64_JUMP26                      RelocType = 282
	R_AARCH64_CALL26                      RelocType = 283
	R_AARCH64_LDST16_ABS_LO12_NC          RelocType = 284
	R_AARCH64_LDST32_ABS_LO12_NC          RelocType = 285
	R_AARCH64_LDST64_ABS_LO12_NC          RelocType = 286
	R_AARCH64_LDST128_ABS_LO12_NC         RelocType = 299
	R_AARCH64_GOT_LD_PREL19               RelocType = 309
	R_AARCH64_ADR_GOT_PAGE                RelocType = 311
	R_AARCH64_LD64_GOT_LO12_NC            RelocType = 312
	R_AARCH64_LD64_GOTPAGE_LO15           RelocType = 313
	R_AARCH64_PLT32                       RelocType = 314
	R_AARCH64_GOTPCREL32                  RelocType = 315
	R_AARCH64_TLSGD_ADR_PAGE21            RelocType = 513
	R_AARCH64_TLSGD_ADD_LO12_NC           RelocType = 514
	R_AARCH64_TLSLD_ADR_PAGE21            RelocType = 518
	R_AARCH64_TLSLD_ADD_LO12_NC           RelocType = 519
	R_AARCH64_TLSLD_ADD_DTPREL_HI12       RelocType = 528
	R_AARCH64_TLSLD_ADD_DTPREL_LO12       RelocType = 529
	R_AARCH64_TLSLD_ADD_DTPREL_LO12_NC    RelocType = 530
	R_AARCH64_TLSIE_ADR_GOTTPREL_PAGE21   RelocType = 541
	R_AARCH64_TLSIE_LD64_GOTTPREL_LO12_NC RelocType = 542
	R_AARCH64_TLSIE_LD_GOTTPREL_PREL19    RelocType = 543
	R_AARCH64_TLSLE_MOVW_TPREL_G2         RelocType = 544
	R_AARCH64_TLSLE_MOVW_TPREL_G1         RelocType = 545
	R_AARCH64_TLSLE_MOVW_TPREL_G1_NC      RelocType = 546
	R_AARCH64_TLSLE_MOVW_TPREL_G0         RelocType = 547
	R_AARCH64_TLSLE_MOVW_TPREL_G0_NC      RelocType = 548
	R_AARCH64_TLSLE_ADD_TPREL_HI12        RelocType = 549
	R_AARCH64_TLSLE_ADD_TPREL_LO12        RelocType = 550
	R_AARCH64_TLSLE_ADD_TPREL_LO12_NC     RelocType = 551
	R_AARCH64_TLSLE_LDST8_TPREL_LO12      RelocType = 552
	R_AARCH64_TLSLE_LDST8_TPREL_LO12_NC   RelocType = 553
	R_AARCH64_TLSLE_LDST16_TPREL_LO12     RelocType = 554
	R_AARCH64_TLSLE_LDST16_TPREL_LO12_NC  RelocType = 555
	R_AARCH64_TLSLE_LDST32_TPREL_LO12     RelocType = 556
	R_AARCH64_TLSLE_LDST32_TPREL_LO12_NC  RelocType = 557
	R_AARCH64_TLSLE_LDST64_TPREL_LO12     RelocType = 558
	R_AARCH64_TLSLE_LDST64_TPREL_LO12_NC  RelocType = 559
	R_AARCH64_TLSDESC_ADR_PAGE21          RelocType = 562
	R_AARCH64_TLSDESC_LD64_LO12_NC        RelocType = 563
	R_AARCH64_TLSDESC_ADD_LO12_NC         RelocType = 564
	R_AARCH64_TLSDESC_CALL                RelocType = 569
	R_AARCH64_TLSLE_LDST128_TPREL_LO12    RelocType = 570
	R_AARCH64_TLSLE_LDST128_TPREL_LO12_NC RelocType = 571
	R_AARCH64_COPY                        RelocType = 1024
	R_AARCH64_GLOB_DAT                    RelocType = 1025
	R_AARCH64_JUMP_SLOT                   RelocType = 1026
	R_AARCH64_RELATIVE                    RelocType = 1027
	R_AARCH64_TLS_DTPMOD64                RelocType = 1028
	R_AARCH64_TLS_DTPREL64                RelocType = 1029
	R_AARCH64_TLS_TPREL64                 RelocType = 1030
	R_AARCH64_TLSDESC                     RelocType = 1031
	R_AARCH64_IRELATIVE                   RelocType = 1032
)

var arm64Relocs = RelocTypes{
	name: func(number RelocType) string { return elf.R_AARCH64(number).String() },
	byKind: [object.RelocLimit]RelocType{
		object.Abs64:                  R_AARCH64_ABS64,
		object.Abs32:                  R_AARCH64_ABS32,
		object.Abs16:                  R_AARCH64_ABS16,
		object.PC64:                   R_AARCH64_PREL64,
		object.PC32:                   R_AARCH64_PREL32,
		object.PC16:                   R_AARCH64_PREL16,
		object.ARM64MovwG0:            R_AARCH64_MOVW_UABS_G0,
		object.ARM64MovwG0NC:          R_AARCH64_MOVW_UABS_G0_NC,
		object.ARM64MovwG1:            R_AARCH64_MOVW_UABS_G1,
		object.ARM64MovwG1NC:          R_AARCH64_MOVW_UABS_G1_NC,
		object.ARM64MovwG2:            R_AARCH64_MOVW_UABS_G2,
		object.ARM64MovwG2NC:          R_AARCH64_MOVW_UABS_G2_NC,
		object.ARM64MovwG3:            R_AARCH64_MOVW_UABS_G3,
		object.ARM64MovwSignedG0:      R_AARCH64_MOVW_SABS_G0,
		object.ARM64MovwSignedG1:      R_AARCH64_MOVW_SABS_G1,
		object.ARM64MovwSignedG2:      R_AARCH64_MOVW_SABS_G2,
		object.ARM64LoadLiteral19:     R_AARCH64_LD_PREL_LO19,
		object.ARM64Adr21:             R_AARCH64_ADR_PREL_LO21,
		object.ARM64Page21:            R_AARCH64_ADR_PREL_PG_HI21,
		object.ARM64AddLo12:           R_AARCH64_ADD_ABS_LO12_NC,
		object.ARM64Load8Lo12:         R_AARCH64_LDST8_ABS_LO12_NC,
		object.ARM64TestBranch14:      R_AARCH64_TSTBR14,
		object.ARM64CondBranch19:      R_AARCH64_CONDBR19,
		object.ARM64Jump26:            R_AARCH64_JUMP26,
		object.ARM64Call26:            R_AARCH64_CALL26,
		object.ARM64Load16Lo12:        R_AARCH64_LDST16_ABS_LO12_NC,
		object.ARM64Load32Lo12:        R_AARCH64_LDST32_ABS_LO12_NC,
		object.ARM64Load64Lo12:        R_AARCH64_LDST64_ABS_LO12_NC,
		object.ARM64Load128Lo12:       R_AARCH64_LDST128_ABS_LO12_NC,
		object.ARM64GOTLiteral19:      R_AARCH64_GOT_LD_PREL19,
		object.ARM64GOTPage21:         R_AARCH64_ADR_GOT_PAGE,
		object.ARM64GOTLo12:           R_AARCH64_LD64_GOT_LO12_NC,
		object.ARM64GOTPageLo15:       R_AARCH64_LD64_GOTPAGE_LO15,
		object.ARM64TLSGDPage21:       R_AARCH64_TLSGD_ADR_PAGE21,
		object.ARM64TLSGDAddLo12:      R_AARCH64_TLSGD_ADD_LO12_NC,
		object.ARM64DTPRelAddHi12:     R_AARCH64_TLSLD_ADD_DTPREL_HI12,
		object.ARM64DTPRelAddLo12:     R_AARCH64_TLSLD_ADD_DTPREL_LO12,
		object.ARM64DTPRelAddLo12NC:   R_AARCH64_TLSLD_ADD_DTPREL_LO12_NC,
		object.ARM64GOTTPRelPage21:    R_AARCH64_TLSIE_ADR_GOTTPREL_PAGE21,
		object.ARM64GOTTPRelLo12:      R_AARCH64_TLSIE_LD64_GOTTPREL_LO12_NC,
		object.ARM64GOTTPRelLiteral19: R_AARCH64_TLSIE_LD_GOTTPREL_PREL19,
		object.ARM64TPRelMovwG2:       R_AARCH64_TLSLE_MOVW_TPREL_G2,
		object.ARM64TPRelMovwG1:       R_AARCH64_TLSLE_MOVW_TPREL_G1,
		object.ARM64TPRelMovwG1NC:     R_AARCH64_TLSLE_MOVW_TPREL_G1_NC,
		object.ARM64TPRelMovwG0:       R_AARCH64_TLSLE_MOVW_TPREL_G0,
		object.ARM64TPRelMovwG0NC:     R_AARCH64_TLSLE_MOVW_TPREL_G0_NC,
		object.ARM64TPRelAddHi12:      R_AARCH64_TLSLE_ADD_TPREL_HI12,
		object.ARM64TPRelAddLo12:      R_AARCH64_TLSLE_ADD_TPREL_LO12,
		object.ARM64TPRelAddLo12NC:    R_AARCH64_TLSLE_ADD_TPREL_LO12_NC,
		object.ARM64TPRelLoad8Lo12:    R_AARCH64_TLSLE_LDST8_TPREL_LO12,
		object.ARM64TPRelLoad8Lo12NC:  R_AARCH64_TLSLE_LDST8_TPREL_LO12_NC,
		object.ARM64TPRelLoad16Lo12:   R_AARCH64_TLSLE_LDST16_TPREL_LO12,
		object.ARM64TPRelLoad16Lo12NC: R_AARCH64_TLSLE_LDST16_TPREL_LO12_NC,
		object.ARM64TPRelLoad32Lo12:   R_AARCH64_TLSLE_LDST32_TPREL_LO12,
		object.ARM64TPRelLoad32Lo12NC: R_AARCH64_TLSLE_LDST32_TPREL_LO12_NC,
		object.ARM64TPRelLoad64Lo12:   R_AARCH64_TLSLE_LDST64_TPREL_LO12,
		object.ARM64TPRelLoad64Lo12NC: R_AARCH64_TLSLE_LDST64_TPREL_LO12_NC,
		object.ARM64TLSDescPage21:     R_AARCH64_TLSDESC_ADR_PAGE21,
		object.ARM64TLSDescLoadLo12:   R_AARCH64_TLSDESC_LD64_LO12_NC,
		object.ARM64TLSDescAddLo12:    R_AARCH64_TLSDESC_ADD_LO12_NC,
		object.ARM64TLSDescCall:       R_AARCH64_TLSDESC_CALL,
	},
}
