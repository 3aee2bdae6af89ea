package main

import (
	"regexp"
	"strconv"
	"strings"
)

// operand holds Go expressions for what a table operand accepts, where it is
// encoded and how wide it is.
type operand struct {
	accept, role, width string
	memory              string // its size there, if that is known
	length              int    // of the vector that it names, in bytes
}

const (
	general       = "isAcc|isGPR"
	immediate     = "isOne|isImm8|isImm32"
	operationSize = "operationSize"
)

func fixedOperand(name string) (operand, bool) {
	if name == "si" || name == "di" {
		return operand{"isMem", "implied" + strings.ToUpper(name), "wAny", operationSize, 0}, true
	}
	parts, known := map[string][3]string{
		"addr": {"isMem", "inRM", "wAny"},
		"moff": {"isMem", "inOffset", "wAny"},
		"bx":   {"isMem", "impliedTable", "wAny"},
		"a":    {"isAcc", "implied", "wOp"},
		"ax":   {"isAcc", "implied", "w16"},
		"eax":  {"isAcc", "implied", "w32"},
		"rax":  {"isAcc", "implied", "w64"},
		"a*":   {"isAcc", "implied", "wLong"},
		"cl":   {"isGPR", "impliedCX", "w8"},
		"ecx":  {"isGPR", "impliedCX", "w32"},
		"c*":   {"isGPR", "impliedCX", "wLong"},
		"dx":   {"isGPR", "impliedDX", "w16"},
		"edx":  {"isGPR", "impliedDX", "w32"},
		"d*":   {"isGPR", "impliedDX", "wLong"},
		"b*":   {"isGPR", "impliedBX", "wLong"},
		"fs":   {"isSegment", "impliedFS", "wAny"},
		"gs":   {"isSegment", "impliedGS", "wAny"},
		"x0":   {"isXMM", "impliedXMM0", "wAny"},
		"st":   {"isST0", "implied", "wAny"},
		"sti":  {"isST0|isST", "inRM", "wAny"},
		"o":    {general, "inOpcode", "wOp"},
		"o64":  {general, "inOpcode", "w64"},
		"both": {general, "inRegAndRM", "wOp"},
		"seg":  {"isSegment", "inReg", "wAny"},
		"cr":   {"isSpecial", "inReg", "wControl"},
		"dr":   {"isSpecial", "inReg", "wDebug"},
		"1":    {"isOne", "implied", "wAny"},
		"i8":   {"isOne|isImm8", "inImmediate", "w8"},
		"ib":   {immediate, "inImmediate", "w8"},
		"iw":   {immediate, "inImmediate", "w16"},
		"id":   {immediate, "inImmediate", "w32"},
		"iz":   {immediate, "inImmediate", "wOp"},
		"iq":   {immediate + "|isImm64", "inImmediate", "w64"},
		"rel":  {"isTarget", "inImmediate", "w32"},
		"rel8": {"isTarget", "inImmediate", "w8"},
	}[name]
	return operand{accept: parts[0], role: parts[1], width: parts[2]}, known
}

var (
	memoryName   = regexp.MustCompile(`^m(?:([xyz])|(\d*))$`)
	registerName = regexp.MustCompile(`^([rxyzpkt])([mravi]?)(\*?)(\d*)$`)
	partName     = regexp.MustCompile(`^(m?)([VHQE])([mrav]?)$`)
)

func vectorLength(letter string) int { return map[string]int{"x": 16, "y": 32, "z": 64}[letter] }

// bytesIn turns a number of bits into one of bytes, and leaves "" alone.
func bytesIn(bits string) string {
	n, err := strconv.Atoi(bits)
	if err != nil {
		return ""
	}
	return strconv.Itoa(n / 8)
}

func parseOperand(name string) (operand, bool) {
	o, known := fixedOperand(name)
	if known {
		return o, true
	}
	m := memoryName.FindStringSubmatch(name)
	switch {
	case m == nil:
		return parseRegister(name)
	case m[1] != "":
		return operand{"isMem", "inRM", "wIndex" + strings.ToUpper(m[1]), "", vectorLength(m[1])}, true
	case m[2] == "":
		return operand{"isMem", "inRM", "wAny", operationSize, 0}, true
	}
	return operand{"isMem", "inRM", "wAny", bytesIn(m[2]), 0}, true
}

func parseRegister(name string) (operand, bool) {
	m := registerName.FindStringSubmatch(name)
	if m == nil {
		return operand{}, false
	}
	file, place, isLong, bits := m[1], m[2], m[3] != "", m[4]
	o := map[string]operand{
		"r": {accept: general, width: "wOp", memory: operationSize},
		"x": {accept: "isXMM", width: "wAny", memory: "16"},
		"y": {accept: "isYMM", width: "wAny", memory: "32"},
		"z": {accept: "isSpecial", width: "wZMM", memory: "64"},
		"p": {accept: "isMMX", width: "wAny", memory: "8"},
		"k": {accept: "isSpecial", width: "wMask"},
		"t": {accept: "isSpecial", width: "wTile"},
	}[file]
	o.length = vectorLength(file)
	o.role = map[string]string{
		"": "inReg", "m": "inRM", "r": "inRM", "a": "inRM", "v": "inVEX", "i": "inImmediate",
	}[place]
	if bits != "" {
		o.memory = bytesIn(bits)
	}
	switch {
	case isLong:
		o.width = "wLong"
	case file == "r" && bits != "":
		o.width = "w" + bits
	}
	switch place {
	case "m":
		o.accept += "|isMem"
	case "a":
		o.accept, o.width = "isMem", "wAny"
	default:
		o.memory = ""
	}
	return o, true
}

// atLength spells an operand such as Hm for vectors of the given length.
func atLength(name string, length int) string {
	m := partName.FindStringSubmatch(name)
	if m == nil {
		return name
	}
	size := length >> strings.Index("VHQE", m[2])
	name = m[1] + map[int]string{0: "x", 1: "y", 2: "z"}[size/32] + m[3]
	if m[3] == "m" {
		name += strconv.Itoa(8 * size)
	}
	return name
}
