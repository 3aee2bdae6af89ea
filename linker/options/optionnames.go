package options

import (
	"slices"
	"strings"
)

// longOptions are the long options of GNU ld 2.46 for these targets, and a few of other linkers. The list lets a name
// be abbreviated, and keeps one that gob lacks from being read as a letter and its argument.
const longOptions = `Bdynamic Bgroup Bno-symbolic Bshareable Bstatic Bsymbolic Bsymbolic-functions EB EL Map Qy
	Tbss Tdata Tldata-segment Trodata-segment Ttext Ttext-segment Ur
	accept-unknown-input-arch add-needed allow-multiple-definition allow-shlib-undefined architecture as-needed assert
	audit auxiliary build-id call_shared check-sections compress-debug-sections copy-dt-needed-entries cref
	ctf-share-types ctf-variables dT dc default-imported-symver default-script default-symver defsym demangle depaudit
	dependency-file disable-linker-version disable-multiple-abs-defs disable-new-dtags discard-all discard-locals
	discard-none discard-sframe dn dp dy dynamic-linker dynamic-list dynamic-list-cpp-new dynamic-list-cpp-typeinfo
	dynamic-list-data eh-frame-hdr embedded-relocs emit-relocs enable-linker-version enable-new-dtags
	enable-non-contiguous-regions enable-non-contiguous-regions-warnings end-group end-lib entry error-execstack
	error-handling-script error-rwx-segments error-unresolved-symbols exclude-libs execute-only export-all-symbols
	export-dynamic export-dynamic-symbol export-dynamic-symbol-list exported_symbols_list fatal-warnings filter fini
	fix-cortex-a53-835769 fix-cortex-a53-843419 flat_namespace flto flto-partition force-exe-suffix
	force-group-allocation force_load format framework fuse-ld gc-keep-exported gc-sections gnu-tls-tag gnu2-tls-tag
	gpsize
	hash-size hash-style headerpad_max_install_names help ignore-unresolved-symbol image-base init just-symbols
	ld-generated-unwind-info library library-path map-whole-files max-cache-size mri-script nmagic
	no-accept-unknown-input-arch no-add-needed no-allow-shlib-undefined no-as-needed no-check-sections
	no-copy-dt-needed-entries no-ctf-variables no-define-common no-demangle no-dynamic-linker no-eh-frame-hdr
	no-error-execstack no-error-rwx-segments no-export-dynamic no-fatal-warnings no-gc-sections
	no-gnu-tls-tag no-gnu2-tls-tag
	no-keep-memory no-ld-generated-unwind-info no-map-whole-files no-omagic no-pie no-print-gc-sections
	no-print-map-discarded no-print-map-locals no-relax no-rosegment no-stats no-strip-discarded no-undefined
	no-undefined-version no-warn-execstack no-warn-mismatch no-warn-rwx-segments no-warn-search-mismatch no-warnings
	no-whole-archive noinhibit-exec non_shared nostdlib oformat omagic orphan-handling out-implib output
	package-metadata pic-executable pic-veneer pie plugin plugin-opt plugin-save-temps pop-state print-gc-sections
	print-map print-map-discarded print-map-locals print-memory-usage print-output-format print-sysroot push-state
	qmagic reduce-memory-overheads relax relocatable remap-inputs remap-inputs-file require-defined
	retain-symbols-file rosegment rpath rpath-link script section-ordering-file section-start shared soname
	sort-common sort-section spare-dynamic-tags split-by-file split-by-reloc start-group start-lib static stats
	strip-all strip-debug strip-discarded stub-group-size sysroot target-help task-link threads trace trace-symbol
	traditional-format undefined undefined-glob undefined-version unique unresolved-symbols verbose version
	version-exports-section version-script warn-alternate-em warn-common warn-constructors warn-execstack
	warn-execstack-objects warn-multiple-gp warn-once warn-rwx-segments warn-section-align warn-textrel
	warn-unresolved-symbols whole-archive wrap
	add-stdcall-alias base-file disable-auto-image-base disable-auto-import disable-dynamicbase disable-high-entropy-va
	disable-nxcompat disable-reloc-section disable-runtime-pseudo-reloc dll dll-search-prefix dynamicbase
	enable-auto-image-base enable-auto-import enable-reloc-section enable-runtime-pseudo-reloc exclude-all-symbols
	exclude-modules-for-implib exclude-symbols file-alignment heap high-entropy-va insert-timestamp kill-at
	major-image-version major-os-version major-subsystem-version minor-image-version minor-os-version
	minor-subsystem-version no-insert-timestamp nxcompat output-def pdb section-alignment stack subsystem tsaware`

// completions returns the long options that a name may stand for: itself alone, if it is one.
func completions(name string) (names []string) {
	for option := range strings.FieldsSeq(longOptions) {
		if option == name {
			return []string{name}
		} else if strings.HasPrefix(option, name) {
			names = append(names, option)
		}
	}
	return names
}

// supportedOptions lists the long options that gob takes, for the scripts that search ld's help.
func supportedOptions() []string {
	return slices.DeleteFunc(strings.Fields(longOptions), func(name string) bool {
		var c Command
		return !c.setSwitch(name) && c.setter(name) == nil
	})
}
