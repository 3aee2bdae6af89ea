package runtime

import (
	"gob/compiler/target"
	"gob/linker"
)

// addition is what one architecture's runtime has beyond the common units.
type addition struct {
	symbols map[string]string // more that a common unit defines, by its name
	units   []unit
}

const memoryOrders = "_{relax,acq,rel,acq_rel,sync}"

func additions() target.PerArch[addition] {
	return target.PerArch[addition]{
		target.AMD64: {
			symbols: map[string]string{
				"quad":    "__sfp_handle_exceptions",
				"convert": "__extend{hfxf,xftf}2 __trunc{xfhf,tfxf}2",
				"wide":    "__float{,un}tixf __fix{,uns}xfti",
			},
			units: []unit{
				complexUnit("80", "x"),
				{"cpu", "", []string{"cpu.c"}, "__cpu_{model,features2,indicator_init}"},
			},
		},
		target.ARM64: {
			units: []unit{{
				"outline_atomic", "", []string{"atomic.h", "outline_atomic.c"},
				"__aarch64_{cas,swp,ldadd,ldclr,ldeor,ldset}{1,2,4,8}" + memoryOrders +
					" __aarch64_cas16" + memoryOrders,
			}},
		},
		target.RISCV64: {
			units: []unit{{
				"narrow_atomic", "", []string{"narrow_atomic.c"},
				`__atomic_{exchange,compare_exchange}_{1,2} __atomic_fetch_{add,sub,and,or,xor,nand}_{1,2}
				__atomic_{add,sub,and,or,xor,nand}_fetch_{1,2} __sync_{val,bool}_compare_and_swap_{1,2}
				__sync_fetch_and_{add,sub,and,or,xor,nand}_{1,2} __sync_{add,sub,and,or,xor,nand}_and_fetch_{1,2}
				__sync_lock_test_and_set_{1,2}`,
			}},
		},
	}
}

func complexUnit(bits, mode string) unit {
	symbols := "__{mul,div}" + mode + "c3 __powi" + mode + "f2"
	return unit{"complex" + bits, "#define BITS " + bits + "\n", []string{"complex.c"}, symbols}
}

func commonUnits() []unit {
	return []unit{
		{"divide", "", []string{"divide.c"}, "__{,u}{div,mod}ti3 __{,u}divmodti4"},
		{"bits", "", []string{"bits.c"}, `__{popcount,parity,clz,ctz,ffs,clrsb}{di,ti}2 __bswap{si,di}2
			__{ashl,ashr,lshr,mul}ti3 __{neg,cmp,ucmp}ti2 __{add,sub,mul}v{si,di,ti}3 __{neg,abs}v{si,di,ti}2`},
		{"quad", "", []string{"float.h", "quad.c"}, `__{add,sub,mul,div}tf3 __{neg,eq,ne,lt,le,gt,ge,unord}tf2
			__atomic_feraiseexcept`},
		{"convert", "", []string{"float.h", "convert.c"}, `__extend{hfsf,hfdf,hftf,sftf,dftf}2
			__trunc{sfhf,dfhf,tfhf,tfsf,tfdf}2 __float{,un}{tihf,titf,ditf,sitf} __fix{,uns}{hfti,tfti,tfdi,tfsi}`},
		{"wide", "", []string{"wide.c"}, "__float{,un}ti{sf,df} __fix{,uns}{sf,df}ti"},
		complexUnit("32", "s"),
		complexUnit("64", "d"),
		complexUnit("128", "t"),
		{"atomic", "", []string{"atomic.h", "atomic.c"}, `__atomic_{load,store,exchange,compare_exchange}{,_16}
			__atomic_is_lock_free __atomic_fetch_{add,sub,and,or,xor,nand}_16
			__atomic_{add,sub,and,or,xor,nand}_fetch_16 __sync_{val,bool}_compare_and_swap_16`},
		{"cache", "", []string{"cache.c"}, "__clear_cache"},
	}
}

// windowsUnits are what gcc's libgcc and libssp add to mingw-w64's own libraries.
func windowsUnits() []unit {
	return []unit{
		{"probe", "", []string{"probe.c"}, "___chkstk_ms"},
		{"emutls", "", []string{"emutls.c"}, "__emutls_get_address"},
		{"protect", "", []string{"protect.c"},
			"__stack_chk_{fail,guard} __chk_fail __{mem{cpy,move,pcpy,set},str{,n}{cpy,cat},stpcpy}_chk"},
		{"seh", "", []string{"dwarf.h", "unwind.h", "seh.c", "cleanup.c"},
			`_GCC_specific_handler __gcc_personality_seh0
			_Unwind_{RaiseException,Resume,Resume_or_Rethrow,Backtrace,DeleteException} _Unwind_Set{GR,IP}
			_Unwind_Get{GR,IP,IPInfo,CFA,LanguageSpecificData,RegionStart,DataRelBase,TextRelBase}`},
	}
}

// units is the index of the runtime. A test holds it to what the sources define.
func units(arch target.Arch, libc linker.Libc) []unit {
	list := commonUnits()
	own := additions().Of(arch)
	for i := range list {
		more := own.symbols[list[i].name]
		if more != "" {
			list[i].symbols += " " + more
		}
	}
	list = append(list, own.units...)
	if libc == linker.NoLibc {
		return append(list,
			unit{"start", "", []string{"elf.h", "start.c"}, "_start"},
			unit{"memory", "", []string{"memory.c"}, "mem{cpy,move,set,cmp}"})
	}
	if libc == linker.MinGW {
		return append(list, windowsUnits()...)
	}
	list = append(list, unit{"gcov", "", []string{"gcov.c"}, "__gcov_{init,exit,dump,reset,merge_add,modules}"})
	return append(list, unit{
		"unwind", "", []string{"elf.h", "dwarf.h", "registers.h", "frames.h", "unwind.h", "unwind.c", "cleanup.c"},
		`__gcc_personality_v0 __{,de}register_frame
		_Unwind_{RaiseException,ForcedUnwind,Resume,Resume_or_Rethrow,Backtrace,DeleteException,FindEnclosingFunction}
		_Unwind_Get{GR,IP,IPInfo,CFA,LanguageSpecificData,RegionStart,DataRelBase,TextRelBase} _Unwind_Set{GR,IP}`,
	})
}
