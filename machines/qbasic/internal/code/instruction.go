// Package code is the compiled form of a QBasic program: instructions for a register machine.
//
// Every scalar, constant and intermediate value has a slot, which holds a number and a string. A number of any kind
// is a float64, since the instruction knows the kind. Arrays, records and fixed strings are blocks of bytes laid out
// as QBasic lays them out, and their slots hold a Ref.
package code

import "github.com/ready/ready/machines/qbasic/internal/basic"

// Op is an operation. Snapshots hold these numbers, so new ones go at the end.
type Op uint8

// Unless a comment says otherwise, an operation sets slot A from slots B and C.
const (
	Move Op = iota
	ToInteger
	ToLong
	ToSingle
	ToDouble
	AddInteger
	SubInteger
	MulInteger
	AddLong
	SubLong
	MulLong
	Add
	Sub
	Mul
	Div
	Negate
	Quotient // N is the kind of the result
	Mod
	And
	Or
	Xor
	Equal
	NotEqual
	Less
	LessEqual

	// A is the address to go to.
	Jump
	JumpEqual
	JumpNotEqual
	JumpLess
	JumpLessEqual

	// B is a loop's counter, C its limit, and the slot after C its step.
	SkipLoop // goes to A if the counter is beyond the limit
	NextInteger
	NextLong
	NextSingle
	NextDouble

	// A is the value, which lies C bytes after the Ref in slot B.
	LoadInteger
	LoadLong
	LoadSingle
	LoadDouble
	StoreInteger
	StoreLong
	StoreSingle
	StoreDouble

	// A is the value, B an array of one dimension and C the subscript.
	GetInteger
	GetLong
	GetSingle
	GetDouble
	PutInteger
	PutLong
	PutSingle
	PutDouble

	// These take N arguments from Program.Args[C].
	Element // A becomes the Ref of an element of array B
	Call    // runs procedure B
	Service // calls the runtime's service B

	Leave  // with the result B, of kind N
	Gosub  // to A
	Return // to A, unless that is Absent
	Select // takes one of the C jumps that follow by the value of B, as a GOSUB if N is 1
	MoveText
	Concat
	CompareText // gives -1, 0 or 1

	// A is the value, B holds a Ref, and C is the number of bytes if that is fixed.
	LoadText
	StoreText
	LoadFixed
	StoreFixed
	StoreRecord // the value is a Ref too
)

// For gives the variant for a numeric kind of an operation on INTEGERs.
func (op Op) For(kind basic.Kind) Op { return op + Op(kind) }

// Work is emulated effort, in tenths of a microsecond of a 486.
type Work int64

// Microsecond is a microsecond of a 486.
const Microsecond Work = 10

// Work is what an operation costs. QBasic's floating point is several times slower than its integers. A thousand
// turns of a DOUBLE loop outlast a tick of TIMER, as NIBBLES divides by the time that they take.
func (op Op) Work() Work {
	switch op {
	case NextDouble:
		return 55 * Microsecond
	case NextSingle:
		return 20 * Microsecond
	case Call, Leave, MoveText, Concat, CompareText, StoreText, StoreFixed, StoreRecord:
		return 6 * Microsecond
	case Add, Sub, Mul, Div, ToInteger, ToLong, ToSingle, ToDouble, Element, Gosub, Return, Select:
		return 3 * Microsecond
	case Move, Jump, LoadInteger, LoadLong, StoreInteger, StoreLong:
		return Microsecond
	default:
		return 2 * Microsecond
	}
}

// Operand is a slot or, where the operation says so, an address or a count. The slots of the running procedure's
// frame are negative, so that finding a slot takes no branch.
type Operand int64

// Absent stands for an argument that is left out.
const Absent Operand = MaxSlots

// Global is the slot with that index.
func Global(index int32) Operand { return Operand(index) }

// Local is the slot with that index in a frame.
func Local(index int32) Operand { return Operand(index - MaxSlots) }

// Frame is where a procedure's slots are.
type Frame int

// FrameAt is the frame that starts at a slot.
func FrameAt(index int) Frame { return Frame(index + MaxSlots) }

// In gives a slot's index.
func (o Operand) In(f Frame) int { return int(o) + int(f)&int(o>>63) }

// Instruction is one step of a program.
type Instruction struct {
	Op      Op
	N       uint8
	Work    uint16
	A, B, C Operand
}

// Ref is where a variable is: a block, and in it a byte's offset or a string's index. Block 0 stands for the slots.
// A float64 holds it exactly.
type Ref int64

const offsetBits = 32

// BlockRef is the start of a block.
func BlockRef(block int) Ref { return Ref(block) << offsetBits }

// Block is the index of the block.
func (r Ref) Block() int { return int(r >> offsetBits) }

// Offset is the place in the block.
func (r Ref) Offset() int { return int(uint32(r)) }
