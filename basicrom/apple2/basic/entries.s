;;; The published addresses that machine code calls.

.include "basic/basic.inc"

;; The program and the prompt
pin $D393, MakeRoom
pin $D396, MoveUpToEnd
pin $D39A, MoveUp
pin $D3D6, CheckStack
pin $D3E3, CheckMemory
pin $D42A, FinishError
pin $D431, ReportWhere
pin $D4F2, ProgramChanged
pin $D52E, ReadLineAfter
pin $D539, EndLine
pin $D553, ReadKey
pin $D559, Tokenise
pin $D566, RunProgram
pin $D61A, FindLine
pin $D61E, FindLineFrom
pin $D64B, New
pin $D665, RewindAndClear
pin $D66C, Clear
pin $D683, ResetStack
pin $D697, Rewind
pin $D6A5, DoList

;; Statements
pin $D7D2, NEWSTT
pin $D828, Execute
pin $D849, DoRestore
pin $D858, CheckBreak
pin $D865, OutsideError
pin $D912, DoRun
pin $D921, DoGosub
pin $D93E, DoGoto
pin $D941, GotoLine
pin $D96B, DoReturn
pin $D97C, UndefinedStatement
pin $D995, DoData
pin $D998, StepOver
pin $D9A3, MeasureStatement
pin $D9A6, MeasureLine
pin $D9DC, DoRem
pin $DA0C, LINGET
pin $DA46, DoLet
pin $DA7B, AssignString
pin $DAD5, DoPrint
pin $DAFB, CRDO
pin $DB3A, STROUT
pin $DB3D, STRPRT
pin $DB57, PrintBlank
pin $DB5C, OUTDO
pin $DBE2, DoRead
pin $DFD9, DoDim
pin $E306, RefuseDirect
pin $E77E, PokeByte
pin $F1D8, CallFac
pin $F259, VtabToX
pin $F273, DoNormal
pin $F277, DoInverse
pin $F280, DoFlash
pin $F2E9, CatchError
pin $F318, DoResume
pin $F328, MendStack
pin $F390, DoGr
pin $F399, DoText

;; Expressions, variables and strings
pin $DD7B, FRMEVL
pin $DE60, Term
pin $DE81, Literal
pin $DFE3, PTRGET
pin $E07D, IsLetter
pin $E196, BadSubscript
pin $E199, IllegalQuantity
pin $E2DE, Fre
pin $E3DD, NewString
pin $E3E7, MakeLiteral
pin $E3ED, MakeString
pin $E42A, PushTemporary
pin $E452, TakeSpace
pin $E484, Collect
pin $E5D4, AppendString
pin $E5E2, AppendText
pin $E5E6, AppendIndexed
pin $E5FD, FRESTR
pin $E600, FreeFac
pin $E604, FreeDescriptor
pin $E635, PopTemporary
pin $E6DC, MeasureString
pin $E73D, StepOverString
pin $F7D9, FindArray

;; Conversions
pin $E108, FacToIndex
pin $E10C, AYINT
pin $E2F2, GIVAYF
pin $E301, FloatByte
pin $E6F5, SkipAndGetByte
pin $E6F8, GETBYT
pin $E6FB, FacToByte
pin $E6FE, IndexToByte
pin $E746, ParseAddressAndByte
pin $E74C, COMBYTE
pin $E752, GETADR
pin $EB93, FloatSignedByte
pin $EB9B, FloatWord
pin $EBA0, FloatWordByCarry
pin $EBF2, FacToLong
pin $EC4A, ParseNumber
pin $ED19, PrintInLine
pin $ED20, PrintCurrentLine
pin $ED24, LINPRT
pin $ED2E, PrintFac
pin $ED34, FOUT

;; Arithmetic
pin $E7A0, AddHalf
pin $E7A7, SubtractFromMemory
pin $E7AA, Subtract
pin $E7BE, AddMemory
pin $E7C1, Add
pin $E82E, Normalise
pin $E84E, Zero
pin $E8D5, Overflow
pin $E941, Log
pin $E97F, MultiplyMemory
pin $E982, Multiply
pin $E9E3, LoadArg
pin $EA39, TimesTen
pin $EA55, DivideByTen
pin $EA66, DivideMemory
pin $EA69, Divide
pin $EAF9, MOVFM
pin $EB27, StoreInTarget
pin $EB2B, MOVMF
pin $EB53, ArgToFac
pin $EB63, FacToArg
pin $EB66, UnroundedToArg
pin $EB72, Round
pin $EB82, Sign
pin $EB90, Sgn
pin $EBAF, Abs
pin $EBB2, Compare
pin $EC23, Int
pin $ECD5, AddSignedByte
pin $EE8D, Sqr
pin $EE97, Power
pin $EED0, Negate
pin $EF09, Exp
pin $EF5C, OddSeries
pin $EF72, Series
pin $EFAE, Rnd
pin $EFEA, Cos
pin $EFF1, Sin
pin $F03A, Tan
pin $F09E, Atn

; Programs point a hook here to do nothing.
routine Return, $D9C6
        rts

;; Each of these lies two bytes before an entry, which leaves no room for a JMP. It runs on into that entry.

routine RaiseOutOfMemory, $D410
        ldx #kErrorOutOfMemory

routine ReadUnprompted, $D52C
        ldx #kAsciiHigh

routine QuestionMark, $DB5A
        lda #'?'
