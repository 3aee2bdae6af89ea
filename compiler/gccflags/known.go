package gccflags

// tuningFamilies and tuningFlags name the -f flags that only steer gcc's optimiser, its
// debug information or its messages. A correct program means the same without them.
const tuningFamilies = `align- dce debug- devirtualize diagnostics- eliminate-unused- emit- gcse graphite inline-
ipa- ira- isolate- loop- lto modulo-sched opt-info reorder- sched sel-sched split-ivs split-loops split-paths
split-wide tree- unroll- var-tracking`

const tuningFlags = `
aggressive-loop-optimizations allocation-dce allow-parameterless-variadic-functions allow-store-data-races
argument-alias argument-noalias argument-noalias-anything argument-noalias-global
auto-inc-dec bit-tests branch-count-reg branch-probabilities branch-target-load-optimize branch-target-load-optimize2
caller-saves canonical-system-headers caret-diagnostics code-hoisting color-diagnostics
combine-stack-adjustments compare-elim conserve-stack cprop-registers crossjumping cse-follow-jumps cse-skip-blocks
cx-fortran-rules cx-limited-range dce defer-pop delayed-branch delete-dead-exceptions
dwarf2-cfi-asm early-inlining eliminate-dwarf2-dups expensive-optimizations fat-lto-objects finite-loops float-store
fold-simple-inlines force-addr forward-propagate fp-contract fp-int-builtin-inexact function-cse gnu-unique
guess-branch-probability hoist-adjacent-loads ident if-conversion if-conversion2 indirect-inlining ivopts
large-source-files lifetime-dse limit-function-alignment live-range-shrinkage lra-remat
merge-all-constants merge-constants merge-debug-strings message-length move-loop-invariants move-loop-stores
openmp-simd optimize-register-move optimize-strlen partial-inlining pch-deps pch-preprocess peel-loops peephole
peephole2 predictive-commoning prefetch-loop-arrays printf-return-value profile-abs-path profile-correction
random-seed record-gcc-switches ree regmove rename-registers report-bug
rerun-cse-after-loop rerun-loop-opt reschedule-modulo-scheduled-loops save-optimization-record section-anchors see
selective-scheduling selective-scheduling2 show-column shrink-wrap shrink-wrap-separate simd-cost-model ssa-backprop
ssa-phiopt stdarg-opt strength-reduce strict-volatile-bitfields sync-libcalls tabstop
thread-jumps tracer track-macro-expansion trampolines unconstrained-commons
unsafe-loop-optimizations unswitch-loops use-linker-plugin variable-expansion-in-unroller
vect-cost-model verbose-asm version-loops-for-strides vpt web whole-program working-directory zee`

// gccWarnings names every warning of GCC 12. Those that gob lacks are accepted and never
// fire; any other name is refused, which is what configure scripts probe for.
const gccWarnings = `NSObject-attribute abi abi-tag absolute-value address address-of-packed-member aggregate-return
aggressive-loop-optimizations aligned-new all alloc-size-larger-than alloc-zero alloca alloca-larger-than
analyzer-double-fclose analyzer-double-free analyzer-exposure-through-output-file analyzer-file-leak
analyzer-free-of-non-heap analyzer-malloc-leak analyzer-mismatching-deallocation analyzer-null-argument
analyzer-null-dereference analyzer-possible-null-argument analyzer-possible-null-dereference
analyzer-shift-count-negative analyzer-shift-count-overflow analyzer-stale-setjmp-buffer
analyzer-tainted-allocation-size analyzer-tainted-array-index analyzer-tainted-divisor analyzer-tainted-offset
analyzer-tainted-size analyzer-too-complex analyzer-unsafe-call-within-signal-handler analyzer-use-after-free
analyzer-use-of-pointer-in-stale-stack-frame analyzer-use-of-uninitialized-value analyzer-write-to-const
analyzer-write-to-string-literal arith-conversion array-bounds array-compare array-parameter attribute-alias
attribute-warning attributes bad-function-cast bidi-chars bool-compare bool-operation builtin-declaration-mismatch
builtin-macro-redefined c++-compat c++0x-compat c++11-compat c++11-extensions c++14-compat c++14-extensions
c++17-compat c++17-extensions c++1z-compat c++20-compat c++20-extensions c++23-extensions c++2a-compat
c11-c2x-compat c90-c99-compat c99-c11-compat cannot-profile cast-align cast-function-type cast-qual catch-value
char-subscripts chkp class-conversion class-memaccess clobbered comma-subscript comment comments
conditionally-supported conversion conversion-null coverage-invalid-line-number coverage-mismatch cpp
ctad-maybe-unsupported ctor-dtor-privacy dangling-else dangling-pointer date-time declaration-after-statement
delete-incomplete delete-non-virtual-dtor deprecated deprecated-copy deprecated-copy-dtor deprecated-declarations
deprecated-enum-enum-conversion deprecated-enum-float-conversion designated-init disabled-optimization
discarded-array-qualifiers discarded-qualifiers div-by-zero double-promotion duplicate-decl-specifier
duplicated-branches duplicated-cond effc++ empty-body endif-labels enum-compare enum-conversion
error-implicit-function-declaration exceptions expansion-to-defined extra extra-semi float-conversion float-equal
format format-contains-nul format-diag format-extra-args format-nonliteral format-overflow format-security
format-signedness format-truncation format-y2k format-zero-length frame-address frame-larger-than
free-nonheap-object hsa if-not-aligned ignored-attributes ignored-qualifiers implicit implicit-fallthrough import
implicit-function-declaration implicit-int inaccessible-base incompatible-pointer-types infinite-recursion
inherited-variadic-ctor init-list-lifetime init-self inline int-conversion int-in-bool-context int-to-pointer-cast
interference-size invalid-imported-macros invalid-memory-model invalid-offsetof invalid-pch jump-misses-init
larger-than larger-than- literal-suffix logical-not-parentheses logical-op long-long lto-type-mismatch main
maybe-uninitialized memset-elt-size memset-transposed-args misleading-indentation mismatched-dealloc
mismatched-new-delete mismatched-tags missing-attributes missing-braces missing-declarations
missing-field-initializers missing-format-attribute missing-include-dirs missing-noreturn missing-parameter-type
missing-profile missing-prototypes missing-requires missing-template-keyword multichar multiple-inheritance
multistatement-macros namespaces nested-externs noexcept noexcept-type non-template-friend
non-virtual-dtor nonnull nonnull-compare normalized null-dereference odr old-style-cast old-style-declaration
old-style-definition openacc-parallelism openmp-simd overflow overlength-strings overloaded-virtual override-init
override-init-side-effects packed packed-bitfield-compat packed-not-aligned padded parentheses pedantic
pessimizing-move placement-new pmf-conversions pointer-arith pointer-compare pointer-sign pointer-to-int-cast
pragmas prio-ctor-dtor psabi range-loop-construct redundant-decls redundant-move redundant-tags register reorder
restrict return-local-addr return-type scalar-storage-order sequence-point shadow shadow-compatible-local
shadow-local shift-count-negative shift-count-overflow shift-negative-value shift-overflow sign-compare
sign-conversion sign-promo sized-deallocation sizeof-array-argument sizeof-array-div sizeof-pointer-div
sizeof-pointer-memaccess stack-protector stack-usage strict-aliasing strict-null-sentinel strict-overflow
strict-prototypes string-compare stringop-overflow stringop-overread stringop-truncation subobject-linkage
suggest-attribute suggest-final-methods suggest-final-types suggest-override switch switch-bool switch-default
switch-enum switch-outside-range switch-unreachable sync-nand synth system-headers tautological-compare templates
terminate traditional traditional-conversion trampolines trigraphs trivial-auto-var-init tsan type-limits undef
uninitialized unknown-pragmas unreachable-code unsafe-loop-optimizations unsuffixed-float-constants unused
unused-but-set-parameter unused-but-set-variable unused-const-variable unused-function unused-label
unused-local-typedefs unused-macros unused-result unused-value unused-variable use-after-free useless-cast varargs
variadic-macros vector-operation-performance vexing-parse virtual-inheritance virtual-move-assign vla
vla-larger-than vla-parameter volatile volatile-register-var write-strings zero-as-null-pointer-constant
zero-length-bounds`
