package runtime

import (
	"gob/linker"
	"gob/linker/object"
)

// units is the index of the runtime. A test holds it to what the sources define.
func units(arch object.Arch, libc linker.Libc) []unit {
	onAMD64 := func(symbols string) string {
		if arch != object.AMD64 {
			return ""
		}
		return " " + symbols
	}
	complexUnit := func(bits, mode string) unit {
		return unit{"complex" + bits, "#define BITS " + bits + "\n", []string{"complex.c"}, "__{mul,div}" + mode + "c3 __powi" + mode + "f2"}
	}
	list := []unit{
		{"divide", "", []string{"divide.c"}, "__{,u}{div,mod}ti3 __{,u}divmodti4"},
		{"bits", "", []string{"bits.c"}, `__{popcount,parity,clz,ctz,ffs,clrsb}{di,ti}2 __bswap{si,di}2
			__{ashl,ashr,lshr,mul}ti3 __{neg,cmp,ucmp}ti2 __{add,sub,mul}v{si,di,ti}3 __{neg,abs}v{si,di,ti}2`},
		{"quad", "", []string{"float.h", "quad.c"}, "__{add,sub,mul,div}tf3 __{neg,eq,ne,lt,le,gt,ge,unord}tf2 __atomic_feraiseexcept" + onAMD64("__sfp_handle_exceptions")},
		{"convert", "", []string{"float.h", "convert.c"}, `__extend{hfsf,hfdf,hftf,sftf,dftf}2 __trunc{sfhf,dfhf,tfhf,tfsf,tfdf}2
			__float{,un}{tihf,titf,ditf,sitf} __fix{,uns}{hfti,tfti,tfdi,tfsi}` +
			onAMD64("__extend{hfxf,xftf}2 __trunc{xfhf,tfxf}2")},
		{"wide", "", []string{"wide.c"}, "__float{,un}ti{sf,df} __fix{,uns}{sf,df}ti" + onAMD64("__float{,un}tixf __fix{,uns}xfti")},
		complexUnit("32", "s"), complexUnit("64", "d"), complexUnit("128", "t"),
		{"atomic", "", []string{"atomic.h", "atomic.c"}, `__atomic_{load,store,exchange,compare_exchange}{,_16} __atomic_is_lock_free
			__atomic_fetch_{add,sub,and,or,xor,nand}_16 __atomic_{add,sub,and,or,xor,nand}_fetch_16 __sync_{val,bool}_compare_and_swap_16`},
		{"cache", "", []string{"cache.c"}, "__clear_cache"},
	}
	if arch == object.AMD64 {
		list = append(list, complexUnit("80", "x"), unit{"cpu", "", []string{"cpu.c"}, "__cpu_{model,features2,indicator_init}"})
	} else {
		const orders = "_{relax,acq,rel,acq_rel,sync}"
		list = append(list, unit{
			"outline_atomic", "", []string{"atomic.h", "outline_atomic.c"},
			"__aarch64_{cas,swp,ldadd,ldclr,ldeor,ldset}{1,2,4,8}" + orders + " __aarch64_cas16" + orders,
		})
	}
	if libc == linker.NoLibc {
		return append(list, unit{"start", "", []string{"elf.h", "start.c"}, "_start"}, unit{"memory", "", []string{"memory.c"}, "mem{cpy,move,set,cmp}"})
	}
	return append(list, unit{"unwind", "", []string{"elf.h", "dwarf.h", "registers.h", "frames.h", "unwind.c"}, `__gcc_personality_v0 __{,de}register_frame
		_Unwind_{RaiseException,ForcedUnwind,Resume,Resume_or_Rethrow,Backtrace,DeleteException,FindEnclosingFunction}
		_Unwind_Get{GR,IP,IPInfo,CFA,LanguageSpecificData,RegionStart,DataRelBase,TextRelBase} _Unwind_Set{GR,IP}`})
}
