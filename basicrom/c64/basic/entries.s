;;; The published addresses that machine code calls.

.include "basic/basic.inc"

;; The program and the prompt
pin $A3B8, MakeRoom
pin $A3BF, MoveUp
pin $A3FB, CheckStack
pin $A408, CheckMemory
pin $A447, ReportErrorText
pin $A462, FinishError
pin $A469, ReportWhere
pin $A49C, EditLine
pin $A4A2, StoreLine
pin $A52A, ProgramChanged
pin $A533, Relink
pin $A560, ReadLine
pin $A579, Tokenise
pin $A57C, DefaultTokenise
pin $A613, FindLine
pin $A617, FindLineFrom
pin $A644, New
pin $A659, RewindAndClear
pin $A660, Clear
pin $A663, ClearVariables
pin $A677, RestoreAndResetStack
pin $A67A, ResetStack
pin $A68E, Rewind
pin $A69C, DoList
pin $A6EF, ListKeywordEnd
pin $A6F3, ListCharacter
pin $A700, ListNext
pin $A71A, DefaultListToken
pin $A724, ListKeyword

;; Statements
pin $A742, DoFor
pin $A7AE, NEWSTT
pin $A7ED, Execute
pin $A81D, DoRestore
pin $A82C, CheckBreak
pin $A831, DoEnd
pin $A857, DoCont
pin $A871, DoRun
pin $A883, DoGosub
pin $A8A0, DoGoto
pin $A8A3, GotoLine
pin $A8D2, DoReturn
pin $A8E3, UndefinedStatement
pin $A8F8, DoData
pin $A8FB, StepOver
pin $A906, MeasureStatement
pin $A928, DoIf
pin $A93B, DoRem
pin $A94B, DoOn
pin $A96B, LINGET
pin $A9A5, DoLet
pin $AA2C, AssignString
pin $AA80, DoPrintFile
pin $AA86, DoCmd
pin $AAA0, DoPrint
pin $AACA, EndLine
pin $AAD7, CRDO
pin $AB1E, STROUT
pin $AB21, STRPRT
pin $AB3B, PrintGap
pin $AB3F, PrintBlank
pin $AB47, OUTDO
pin $AB7B, DoGet
pin $ABA5, DoInputFile
pin $ABBF, DoInput
pin $ABF9, Ask
pin $AC06, DoRead
pin $AD1E, DoNext
pin $B081, DoDim
pin $B3A6, RefuseDirect
pin $B3B3, DoDef
pin $B824, DoPoke
pin $B82D, DoWait

;; Expressions, variables and strings
pin $AD9E, FRMEVL
pin $AE83, Term
pin $AE86, DefaultTerm
pin $AE8D, TermInHand
pin $AEBD, Literal
pin $AF28, ReadVariable
pin $B08B, PTRGET
pin $B0E7, SimpleVariable
pin $B113, IsLetter
pin $B245, BadSubscript
pin $B248, IllegalQuantity
pin $B37D, Fre
pin $B47D, NewString
pin $B487, MakeLiteral
pin $B48D, MakeString
pin $B4CA, PushTemporary
pin $B4F4, TakeSpace
pin $B526, Collect
pin $B688, AppendText
pin $B68C, AppendIndexed
pin $B6A3, FRESTR
pin $B6A6, FreeFac
pin $B6AA, FreeDescriptor
pin $B6DB, PopTemporary
pin $B782, MeasureString
pin $B7AD, Val
pin $B7B5, TextToNumber
pin $B7E2, StepOverString

;; Conversions
pin $B1AA, FacToWord
pin $B1BB, FacToIndex
pin $B1BF, AYINT
pin $B391, GIVAYF
pin $B3A2, FloatByte
pin $B79B, SkipAndGetByte
pin $B79E, GETBYT
pin $B7A1, FacToByte
pin $B7EB, ParseAddressAndByte
pin $B7F1, COMBYTE
pin $B7F7, GETADR
pin $BC3C, FloatSignedByte
pin $BC44, FloatWord
pin $BC49, FloatWordByCarry
pin $BC4F, FloatLong
pin $BC9B, FacToLong
pin $BCF3, ParseNumber
pin $BDC2, PrintInLine
pin $BDC9, PrintCurrentLine
pin $BDCD, LINPRT

;; Arithmetic
pin $B849, AddHalf
pin $B850, SubtractFromMemory
pin $B853, Subtract
pin $B867, AddMemory
pin $B86A, Add
pin $B8D7, Normalise
pin $B8F7, Zero
pin $B97E, Overflow
pin $B9EA, Log
pin $BA28, MultiplyMemory
pin $BA2B, Multiply
pin $BA8C, LoadArgWithSigns
pin $BAE2, TimesTen
pin $BAFE, DivideByTen
pin $BB0F, DivideMemory
pin $BBA2, MOVFM
pin $BBD0, StoreInTarget
pin $BBD4, MOVMF
pin $BBFC, ArgToFac
pin $BC0C, FacToArg
pin $BC0F, UnroundedToArg
pin $BC1B, Round
pin $BC2B, Sign
pin $BC39, Sgn
pin $BC58, Abs
pin $BCCC, Int
pin $BD7E, AddSignedByte
pin $BF71, Sqr
pin $BF78, PowerMemory
pin $BF7B, Power
pin $BFB4, Negate
pin $BFED, Exp
pin $E043, OddSeries
pin $E059, Series
pin $E097, Rnd
pin $E264, Cos
pin $E26B, Sin
pin $E2B4, Tan
pin $E30E, Atn

;; Files and starting
pin $E0F9, KernalError
pin $E10C, OUTDO
pin $E124, ReadKey
pin $E12A, DoSys
pin $E130, CallWithRegisters
pin $E156, DoSave
pin $E159, SaveProgram
pin $E165, DoVerify
pin $E168, DoLoad
pin $E16F, LoadProgram
pin $E1BE, DoOpen
pin $E1C7, DoClose
pin $E1D4, ParseLoad
pin $E200, COMBYTE
pin $E206, LeaveAtEnd
pin $E20E, CommaAndArgument
pin $E211, DemandArgument
pin $E219, ParseOpen
pin $E257, ParseFileName
pin $E37B, WarmStart
pin $E3BF, InstallMemory
pin $E422, Greet
pin $E430, SayFree
pin $E453, InstallVectors

;; Each of these lies two bytes before a pin, which leaves no room for a JMP. It runs on into that pin.

routine RaiseOutOfMemory, $A435
        ldx #kErrorOutOfMemory

routine ReportErrorInPage, $A445
        sta INDEX+1

routine NewIfAlone, $A641
done:   rts
        bne done

routine ClearIfAlone, $A65D
done:   rts
        bne done

routine QuestionMark, $AB45
        lda #'?'
