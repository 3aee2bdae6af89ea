package dwarf

// Attributes and forms.
const (
	attrLocation       = 0x02
	attrName           = 0x03
	attrByteSize       = 0x0B
	attrBitSize        = 0x0D
	attrStmtList       = 0x10
	attrLowPC          = 0x11
	attrHighPC         = 0x12
	attrLanguage       = 0x13
	attrCompDir        = 0x1B
	attrConstValue     = 0x1C
	attrContainingType = 0x1D
	attrInline         = 0x20
	attrAbstractOrigin = 0x31
	attrCallFile       = 0x58
	attrCallLine       = 0x59
	attrProducer       = 0x25
	attrPrototyped     = 0x27
	attrAccessibility  = 0x32
	attrArtificial     = 0x34
	attrCount          = 0x37
	attrMemberLocation = 0x38
	attrDeclFile       = 0x3A
	attrDeclLine       = 0x3B
	attrDeclaration    = 0x3C
	attrEncoding       = 0x3E
	attrExternal       = 0x3F
	attrFrameBase      = 0x40
	attrSpecification  = 0x47
	attrType           = 0x49
	attrVirtuality     = 0x4C
	attrVTableLocation = 0x4D
	attrRanges         = 0x55
	attrEndianity      = 0x65
	attrDataBitOffset  = 0x6B
	attrEnumClass      = 0x6D
	attrLinkageName    = 0x6E
	attrExportSymbols  = 0x89
	attrGNUVector      = 0x2107

	formAddr        = 0x01
	formData2       = 0x05
	formString      = 0x08
	formData1       = 0x0B
	formFlag        = 0x0C
	formSdata       = 0x0D
	formUdata       = 0x0F
	formRefAddr     = 0x10
	formRef4        = 0x13
	formSecOffset   = 0x17
	formExprloc     = 0x18
	formFlagPresent = 0x19
)

// shape is a kind of entry: a tag and its attributes. Each has three abbreviation codes: one
// without a type, and two that start with one, in the unit or in another. Later shapes have longer codes.
type shape uint8

const (
	shapeUnit shape = iota
	shapeBareFunction
	shapeFunction
	shapeBlock
	shapeParameter
	shapeLocal
	shapeSplitBlock
	shapeInlined
	shapeSplitInlined
	shapeListedLocal
	shapeListedParameter
	shapeListedThis
	shapeLostLocal // these three are in the order of the three above
	shapeLostParameter
	shapeLostThis
	shapeStatic
	shapeBase
	shapePointer
	shapeConst
	shapeVolatile
	shapeRestrict
	shapeAtomic
	shapeTypedef
	shapeArray
	shapeVector
	shapeFixedRange
	shapeVariableRange
	shapeOpenRange
	shapeStruct
	shapeUnion
	shapeEnum
	shapeClass
	shapeUnnamedStruct // these four are in the order of the four above
	shapeUnnamedUnion
	shapeUnnamedEnum
	shapeUnnamedClass
	shapeOpaqueStruct
	shapeOpaqueUnion
	shapeOpaqueEnum
	shapeMember
	shapeBitField
	shapeEnumerator
	shapeSignature
	shapeParameterType
	shapeEllipsis
	shapeBigEndianBase
	shapeScopedEnum
	shapeOpaqueScope
	shapeNamespace
	shapeUnnamedNamespace
	shapeReference
	shapeRValueReference
	shapeMemberPointer
	shapeUnspecified
	shapeInheritance
	shapeVirtualInheritance
	shapeClassMember
	shapeTablePointer
	shapeTypeArgument
	shapeValueArgument
	shapeDeclaredVariable
	shapeDeclaredFunction
	shapeVirtualFunction
	shapeObjectType
	shapeThis
	shapeDefinedFunction
	shapeDefinedStatic
	shapeAbstractFunction
	shapeDefinedAbstractFunction
	shapeForeignAbstractFunction
	shapeCount
)

type abbreviationCode uint16

// codeSet is a set of abbreviation codes.
type codeSet [3*int(shapeCount) + 1]bool

var shapes = [shapeCount]struct {
	tag      byte
	children byte
	fields   []uint16 // attribute, form, attribute, form…
}{
	shapeUnit: {0x11, 1, []uint16{
		attrProducer, formString, attrLanguage, formData2, attrName, formString, attrCompDir, formString,
		attrLowPC, formAddr, attrRanges, formSecOffset, attrStmtList, formSecOffset,
	}},
	shapeBareFunction: {
		0x2E, 0, []uint16{attrName, formString, attrExternal, formFlag, attrLowPC, formAddr, attrHighPC, formUdata},
	},
	shapeFunction: {0x2E, 1, []uint16{
		attrName, formString, attrExternal, formFlag, attrLowPC, formAddr, attrHighPC, formUdata,
		attrDeclFile, formUdata, attrDeclLine, formUdata, attrPrototyped, formFlag, attrFrameBase, formExprloc,
	}},
	shapeBlock:         {0x0B, 1, []uint16{attrLowPC, formAddr, attrHighPC, formUdata}},
	shapeParameter:     {0x05, 0, []uint16{attrName, formString, attrLocation, formExprloc}},
	shapeLocal:         {0x34, 0, []uint16{attrName, formString, attrLocation, formExprloc}},
	shapeStatic:        {0x34, 0, []uint16{attrName, formString, attrExternal, formFlag, attrLocation, formExprloc}},
	shapeBase:          {0x24, 0, []uint16{attrName, formString, attrEncoding, formData1, attrByteSize, formData1}},
	shapePointer:       {0x0F, 0, []uint16{attrByteSize, formData1}},
	shapeConst:         {0x26, 0, nil},
	shapeVolatile:      {0x35, 0, nil},
	shapeRestrict:      {0x37, 0, nil},
	shapeAtomic:        {0x47, 0, nil},
	shapeTypedef:       {0x16, 0, []uint16{attrName, formString}},
	shapeArray:         {0x01, 1, nil},
	shapeVector:        {0x01, 1, []uint16{attrGNUVector, formFlagPresent}},
	shapeFixedRange:    {0x21, 0, []uint16{attrCount, formUdata}},
	shapeVariableRange: {0x21, 0, []uint16{attrCount, formExprloc}},
	shapeOpenRange:     {0x21, 0, nil},
	shapeStruct:        {0x13, 1, []uint16{attrName, formString, attrByteSize, formUdata}},
	shapeUnion:         {0x17, 1, []uint16{attrName, formString, attrByteSize, formUdata}},
	shapeEnum:          {0x04, 1, []uint16{attrName, formString, attrByteSize, formUdata}},
	shapeOpaqueStruct:  {0x13, 0, []uint16{attrName, formString, attrDeclaration, formFlagPresent}},
	shapeOpaqueUnion:   {0x17, 0, []uint16{attrName, formString, attrDeclaration, formFlagPresent}},
	shapeOpaqueEnum:    {0x04, 0, []uint16{attrName, formString, attrDeclaration, formFlagPresent}},
	shapeMember:        {0x0D, 0, []uint16{attrName, formString, attrMemberLocation, formUdata}},
	shapeBitField: {
		0x0D, 0, []uint16{attrName, formString, attrDataBitOffset, formUdata, attrBitSize, formData1},
	},
	shapeEnumerator:    {0x28, 0, []uint16{attrName, formString, attrConstValue, formSdata}},
	shapeSignature:     {0x15, 1, []uint16{attrPrototyped, formFlag}},
	shapeParameterType: {0x05, 0, nil},
	shapeEllipsis:      {0x18, 0, nil},
	shapeBigEndianBase: {0x24, 0, []uint16{
		attrName, formString, attrEncoding, formData1, attrByteSize, formData1, attrEndianity, formData1,
	}},

	shapeClass:         {0x02, 1, []uint16{attrName, formString, attrByteSize, formUdata}},
	shapeUnnamedStruct: {0x13, 1, []uint16{attrByteSize, formUdata}},
	shapeUnnamedUnion:  {0x17, 1, []uint16{attrByteSize, formUdata}},
	shapeUnnamedEnum:   {0x04, 1, []uint16{attrByteSize, formUdata}},
	shapeUnnamedClass:  {0x02, 1, []uint16{attrByteSize, formUdata}},
	shapeScopedEnum: {
		0x04, 1, []uint16{attrName, formString, attrByteSize, formUdata, attrEnumClass, formFlagPresent},
	},
	shapeOpaqueScope:      {0x13, 1, []uint16{attrName, formString, attrDeclaration, formFlagPresent}},
	shapeNamespace:        {0x39, 1, []uint16{attrName, formString, attrExportSymbols, formFlag}},
	shapeUnnamedNamespace: {0x39, 1, nil},
	shapeReference:        {0x10, 0, []uint16{attrByteSize, formData1}},
	shapeRValueReference:  {0x42, 0, []uint16{attrByteSize, formData1}},
	shapeMemberPointer:    {0x1F, 0, []uint16{attrContainingType, formRef4}},
	shapeUnspecified:      {0x3B, 0, []uint16{attrName, formString}},
	shapeInheritance:      {0x1C, 0, []uint16{attrMemberLocation, formUdata, attrAccessibility, formData1}},
	shapeVirtualInheritance: {
		0x1C, 0, []uint16{attrMemberLocation, formExprloc, attrAccessibility, formData1, attrVirtuality, formData1},
	},
	shapeClassMember: {
		0x0D, 0, []uint16{attrName, formString, attrMemberLocation, formUdata, attrAccessibility, formData1},
	},
	shapeTablePointer: {
		0x0D, 0, []uint16{attrName, formString, attrMemberLocation, formUdata, attrArtificial, formFlagPresent},
	},
	shapeTypeArgument:     {0x2F, 0, []uint16{attrName, formString}},
	shapeValueArgument:    {0x30, 0, []uint16{attrName, formString, attrConstValue, formSdata}},
	shapeDeclaredVariable: {0x34, 0, declarationFields},
	shapeDeclaredFunction: {0x2E, 1, declarationFields},
	shapeVirtualFunction: {0x2E, 1, []uint16{
		attrName, formString, attrExternal, formFlag, attrAccessibility, formData1, attrDeclaration, formFlagPresent,
		attrVirtuality, formData1, attrVTableLocation, formExprloc, attrContainingType, formRef4,
	}},
	shapeObjectType: {0x05, 0, []uint16{attrArtificial, formFlagPresent}},
	shapeThis: {
		0x05, 0, []uint16{attrName, formString, attrLocation, formExprloc, attrArtificial, formFlagPresent},
	},
	shapeDefinedFunction: {0x2E, 1, []uint16{
		attrLinkageName, formString, attrExternal, formFlag, attrLowPC, formAddr, attrHighPC, formUdata,
		attrDeclFile, formUdata, attrDeclLine, formUdata, attrSpecification, formRef4, attrFrameBase, formExprloc,
	}},
	shapeDefinedStatic: {
		0x34, 0, []uint16{attrSpecification, formRef4, attrLinkageName, formString, attrLocation, formExprloc},
	},

	shapeSplitBlock: {0x0B, 1, []uint16{attrRanges, formSecOffset}},
	shapeInlined: {0x1D, 1, []uint16{
		attrAbstractOrigin, formRef4, attrLowPC, formAddr, attrHighPC, formUdata,
		attrCallFile, formUdata, attrCallLine, formUdata,
	}},
	shapeSplitInlined: {0x1D, 1, []uint16{
		attrAbstractOrigin, formRef4, attrRanges, formSecOffset, attrCallFile, formUdata, attrCallLine, formUdata,
	}},
	shapeListedLocal:     {0x34, 0, []uint16{attrName, formString, attrLocation, formSecOffset}},
	shapeListedParameter: {0x05, 0, []uint16{attrName, formString, attrLocation, formSecOffset}},
	shapeListedThis: {
		0x05, 0, []uint16{attrName, formString, attrLocation, formSecOffset, attrArtificial, formFlagPresent},
	},
	shapeLostLocal:     {0x34, 0, []uint16{attrName, formString}},
	shapeLostParameter: {0x05, 0, []uint16{attrName, formString}},
	shapeLostThis:      {0x05, 0, []uint16{attrName, formString, attrArtificial, formFlagPresent}},
	shapeAbstractFunction: {0x2E, 0, []uint16{
		attrName, formString, attrDeclFile, formUdata, attrDeclLine, formUdata, attrInline, formData1,
	}},
	shapeDefinedAbstractFunction: {0x2E, 0, []uint16{
		attrSpecification, formRef4, attrLinkageName, formString, attrDeclFile, formUdata, attrDeclLine, formUdata,
		attrInline, formData1,
	}},
	shapeForeignAbstractFunction: {0x2E, 0, []uint16{
		attrSpecification, formRefAddr, attrLinkageName, formString, attrDeclFile, formUdata, attrDeclLine, formUdata,
		attrInline, formData1,
	}},
}

var declarationFields = []uint16{
	attrName, formString, attrExternal, formFlag, attrAccessibility, formData1, attrDeclaration, formFlagPresent,
}

func (s shape) code(typed bool) abbreviationCode {
	if typed {
		return 2*abbreviationCode(s) + 2
	}
	return 2*abbreviationCode(s) + 1
}

// foreignCode is the code of an entry whose type is in another unit.
func (s shape) foreignCode() abbreviationCode {
	return 2*abbreviationCode(shapeCount) + 1 + abbreviationCode(s)
}

// abbreviations gives the table for the codes that are used.
func abbreviations(w *writer, used *codeSet) []byte {
	add := func(s shape, code abbreviationCode, typeForm byte) {
		if !used[code] {
			return
		}
		w.uleb(uint64(code))
		w.bytes(shapes[s].tag, shapes[s].children)
		if typeForm != 0 {
			w.bytes(attrType, typeForm)
		}
		for _, field := range shapes[s].fields {
			w.uleb(uint64(field))
		}
		w.bytes(0, 0)
	}
	for s := range shapeCount {
		add(s, s.code(false), 0)
		add(s, s.code(true), formRef4)
	}
	for s := range shapeCount {
		add(s, s.foreignCode(), formRefAddr)
	}
	w.bytes(0)
	return w.data
}
